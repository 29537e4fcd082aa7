//go:build !purego

package solver

import "golang.org/x/sys/cpu"

// The routines that a search spends its time in have twins in AVX2, which give
// the very same answers.

var hasAVX2 = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2 && cpu.X86.HasPOPCNT

func place(n *node, piece int, cells uint16, t *turn) {
	if hasAVX2 {
		placeAVX2(n, piece, cells, t)
	} else {
		placePortable(n, piece, cells, t)
	}
}

func (l *moveList) after(previous move) move {
	if hasAVX2 {
		return afterAVX2(l, previous)
	}
	return afterPortable(l, previous)
}

func lastSeven(n *node, piece int, attacking bool) bool {
	if hasAVX2 {
		return lastSevenAVX2(n, piece, attacking)
	}
	return lastSevenPortable(n, piece, attacking)
}

//go:noescape
func placeAVX2(n *node, piece int, cells uint16, t *turn)

//go:noescape
func afterAVX2(l *moveList, previous move) move

//go:noescape
func lastSevenAVX2(n *node, piece int, attacking bool) bool
