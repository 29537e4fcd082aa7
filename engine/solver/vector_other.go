//go:build !amd64 || purego

package solver

func place(n *node, piece int, cells uint16, t *turn) {
	placePortable(n, piece, cells, t)
}

func (l *moveList) after(previous move) move { return afterPortable(l, previous) }

func lastSeven(n *node, piece int, attacking bool) bool {
	return lastSevenPortable(n, piece, attacking)
}
