//go:build !amd64 || purego

package solver

func place(n, child *node, piece, cell int) { placePortable(n, child, piece, cell) }

func rankCells(n *node, piece int, weights *cellWeights, cells *ranking) {
	rankCellsPortable(n, piece, weights, cells)
}

func lastFive(n *node, piece, cell int, attacking bool) bool {
	return lastFivePortable(n, piece, cell, attacking)
}
