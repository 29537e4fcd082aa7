package engine

import "slices"

// IsFull reports whether all four cells of pattern hold a piece.
func (p Position) IsFull(pattern Pattern) bool { return pattern.cellSet()&p.free == 0 }

// Shared returns the counted traits that the four pieces of pattern have in
// common: none unless the pattern is a Quarto.
func (p Position) Shared(pattern Pattern) Traits {
	if !p.rules.Counts(pattern) || !p.IsFull(pattern) {
		return 0
	}
	cells := pattern.Cells()
	var differing Piece
	for _, cell := range cells[1:] {
		differing |= p.board[cell] ^ p.board[cells[0]]
	}
	return p.rules.Traits &^ Traits(differing)
}

// FullThrough returns the full patterns through cell, Quartos or not.
func (p Position) FullThrough(cell Cell) []Pattern {
	var full []Pattern
	for pattern := range p.rules.Patterns() {
		if pattern.Has(cell) && p.IsFull(pattern) {
			full = append(full, pattern)
		}
	}
	return full
}

// QuartosThrough returns the Quartos through cell. Those through the piece
// placed last are the only ones that can be called.
func (p Position) QuartosThrough(cell Cell) []Pattern {
	return slices.DeleteFunc(p.FullThrough(cell), func(pattern Pattern) bool { return p.Shared(pattern) == 0 })
}

// WinningCells returns the free cells on which piece would make a Quarto.
func (p Position) WinningCells(piece Piece) Set[Cell] {
	var winning Set[Cell]
	for pattern := range p.rules.Patterns() {
		gap := pattern.cellSet() & p.free
		if gap.Len() != 1 {
			continue
		}
		var differing Piece
		for _, cell := range pattern.Cells() {
			if !gap.Has(cell) {
				differing |= p.board[cell] ^ piece
			}
		}
		if p.rules.Traits&^Traits(differing) != 0 {
			winning |= gap
		}
	}
	return winning
}

// SafeGifts returns the pieces of the pool that make no Quarto on any free cell.
func (p Position) SafeGifts() Set[Piece] {
	var safe Set[Piece]
	for piece := range p.pool.All() {
		if p.WinningCells(piece) == 0 {
			safe |= SetOf(piece)
		}
	}
	return safe
}
