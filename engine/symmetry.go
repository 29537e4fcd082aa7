package engine

import (
	"math/bits"
	"slices"
	"sync"
)

// Canonical returns the position that stands for p's symmetry class: two
// positions are the same game in disguise if their Canonical is equal.
//
// A disguise may move the cells in any way that keeps the patterns, swap the two
// values of a trait, exchange traits, and change what doesn't count. So the
// result counts the lowest traits: "lines:5" becomes "lines:3". Which member
// stands for a class may change between releases.
func (p Position) Canonical() Position {
	var free Set[Cell]
	var columns traitColumns
	for index, order := range cellOrders(p.rules) {
		seen := p.freeIn(order)
		if seen < free {
			continue
		}
		if read := p.columnsIn(order); index == 0 || seen > free || slices.Compare(read[:], columns[:]) < 0 {
			free, columns = seen, read
		}
	}

	counted := bits.OnesCount8(uint8(p.rules.Traits))
	canonical := Start(Rules{Squares: p.rules.Squares, Traits: 1<<counted - 1})
	canonical.free, canonical.holding = free, p.holding
	row := 0
	next := func() Piece {
		piece := columns.piece(row)
		// Of the pieces that differ only in what doesn't count, take the first left.
		for !canonical.pool.Has(piece) {
			piece += 1 << counted
		}
		canonical.pool &^= SetOf(piece)
		row++
		return piece
	}
	for cell := range (^free).All() {
		canonical.board[cell] = next()
	}
	if p.holding {
		canonical.hand = next()
	}
	return canonical
}

// cellOrder is a way to read the board that keeps every pattern.
type cellOrder [16]Cell

func (p Position) freeIn(order *cellOrder) Set[Cell] {
	var free Set[Cell]
	for index, cell := range order {
		free |= p.free >> cell & 1 << index
	}
	return free
}

// traitColumns describes a list of pieces without naming traits or their
// values. A column has bit n set if piece n differs from piece 0 in its trait.
// The greatest column comes first, and a trait that doesn't count has none.
type traitColumns [4]uint16

// columnsIn describes the pieces on the board, and then the one in hand.
func (p Position) columnsIn(order *cellOrder) traitColumns {
	pieces := make([]Piece, 0, 16)
	for _, cell := range order {
		if !p.free.Has(cell) {
			pieces = append(pieces, p.board[cell])
		}
	}
	if p.holding {
		pieces = append(pieces, p.hand)
	}
	var columns traitColumns
	for row, piece := range pieces {
		differing := Traits(piece^pieces[0]) & p.rules.Traits
		for trait := range columns {
			columns[trait] |= uint16(differing>>trait&1) << row
		}
	}
	slices.Sort(columns[:])
	slices.Reverse(columns[:])
	return columns
}

func (c traitColumns) piece(row int) Piece {
	var piece Piece
	for trait, column := range c {
		piece |= Piece(column>>row&1) << trait
	}
	return piece
}

var (
	lineOrders   = sync.OnceValue(func() []*cellOrder { return findOrders(Rules{}) })
	squareOrders = sync.OnceValue(func() []*cellOrder { return findOrders(Rules{Squares: true}) })
)

// cellOrders returns the board's symmetries: 32 with lines, 8 with squares.
func cellOrders(rules Rules) []*cellOrder {
	if rules.Squares {
		return squareOrders()
	}
	return lineOrders()
}

func findOrders(rules Rules) []*cellOrder {
	// The diagonals survive only if opposite rows, and columns, stay opposite.
	shuffles := [][4]Cell{
		{0, 1, 2, 3}, {0, 2, 1, 3}, {1, 0, 3, 2}, {1, 3, 0, 2},
		{2, 0, 3, 1}, {2, 3, 0, 1}, {3, 1, 2, 0}, {3, 2, 1, 0},
	}
	var orders []*cellOrder
	for _, rows := range shuffles {
		for _, columns := range shuffles {
			var straight, transposed cellOrder
			for cell := range Cell(16) {
				straight[cell] = rows[cell.Row()]*4 + columns[cell.Column()]
				transposed[cell] = rows[cell.Column()]*4 + columns[cell.Row()]
			}
			if straight.keeps(rules) {
				orders = append(orders, &straight, &transposed)
			}
		}
	}
	return orders
}

func (o *cellOrder) keeps(rules Rules) bool {
	patterns := slices.Collect(rules.Patterns())
	for _, pattern := range patterns {
		var image Set[Cell]
		for _, cell := range pattern.Cells() {
			image |= SetOf(o[cell])
		}
		if !slices.ContainsFunc(patterns, func(other Pattern) bool { return other.cellSet() == image }) {
			return false
		}
	}
	return true
}
