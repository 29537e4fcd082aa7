//go:build !amd64 || purego

package solver

func place(n, child *node, piece, cell int, moves *moveList) {
	placePortable(n, child, piece, cell, moves)
}

func lastSix(sets *cellSets, piece, cell int, pool uint16, attacking bool) bool {
	return lastSixPortable(sets, piece, cell, pool, attacking)
}
