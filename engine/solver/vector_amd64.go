//go:build !purego

package solver

import "golang.org/x/sys/cpu"

// The three routines that a search spends its time in have twins in AVX2, which give
// the very same answers.

var hasAVX2 = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2 && cpu.X86.HasPOPCNT

func place(n, child *node, piece, cell int) {
	if hasAVX2 {
		placeAVX2(n, child, piece, cell)
	} else {
		placePortable(n, child, piece, cell)
	}
}

func rankCells(n *node, piece int, weights *cellWeights, cells *ranking) {
	if hasAVX2 {
		rankCellsAVX2(n, piece, weights, cells)
	} else {
		rankCellsPortable(n, piece, weights, cells)
	}
}

func lastFive(n *node, piece, cell int, attacking bool) bool {
	if hasAVX2 {
		return lastFiveAVX2(n, piece, cell, attacking)
	}
	return lastFivePortable(n, piece, cell, attacking)
}

//go:noescape
func placeAVX2(n, child *node, piece, cell int)

//go:noescape
func rankCellsAVX2(n *node, piece int, weights *cellWeights, cells *ranking)

//go:noescape
func lastFiveAVX2(n *node, piece, cell int, attacking bool) bool
