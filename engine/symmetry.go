package engine

import (
	"math/bits"
	"slices"

	"github.com/quarto-bot/quartobot/engine/internal/symmetry"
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

func cellOrders(rules Rules) []symmetry.Order { return symmetry.Orders(rules.Squares) }

func (p Position) freeIn(order symmetry.Order) Set[Cell] {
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
func (p Position) columnsIn(order symmetry.Order) traitColumns {
	pieces := make([]Piece, 0, 16)
	for _, cell := range order {
		if !p.free.Has(Cell(cell)) {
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
