package match

import "github.com/quarto-bot/quartobot/engine"

// Move is a piece's way from the pool to the board.
type Move struct {
	// Giver chose the Piece, and the other seat placed it on Cell.
	Giver Seat
	Piece engine.Piece
	Cell  engine.Cell
	// Placed is false for a last piece that is still in hand.
	Placed bool
}

// Moves returns the moves that stand, in order: without those taken back or
// undone, and with those that played themselves. A piece that was in hand at the start is
// listed once it is placed.
func (m Match) Moves() []Move {
	var moves []Move
	giver := m.Starter
	for _, cell := range m.order[:m.placed()] {
		piece, _ := m.Position.At(cell)
		moves = append(moves, Move{Giver: giver, Piece: piece, Cell: cell, Placed: true})
		giver = giver.Other()
	}
	if hand, holding := m.Position.Hand(); holding && m.Position != m.start {
		moves = append(moves, Move{Giver: giver, Piece: hand})
	}
	return moves
}

// placed counts the placements since the start.
func (m *Match) placed() int {
	start, _ := m.Start()
	return start.Free().Len() - m.Position.Free().Len()
}
