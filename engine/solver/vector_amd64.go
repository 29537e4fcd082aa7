//go:build !purego

package solver

import "golang.org/x/sys/cpu"

// The two routines that a search spends its time in have twins in AVX2, which give
// the very same answers.

var hasAVX2 = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2 && cpu.X86.HasPOPCNT

func place(n, child *node, piece, cell int, moves *moveList) {
	if hasAVX2 {
		placeAVX2(n, child, piece, cell, moves)
	} else {
		placePortable(n, child, piece, cell, moves)
	}
}

func lastSix(sets *cellSets, piece, cell int, pool uint16, attacking bool) bool {
	if hasAVX2 {
		return lastSixAVX2(sets, piece, cell, pool, attacking)
	}
	return lastSixPortable(sets, piece, cell, pool, attacking)
}

//go:noescape
func placeAVX2(n, child *node, piece, cell int, moves *moveList)

//go:noescape
func lastSixAVX2(sets *cellSets, piece, cell int, pool uint16, attacking bool) bool
