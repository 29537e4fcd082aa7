package engine

import "errors"

// The ways in which a move can be illegal.
var (
	ErrMustPlace = errors.New("the piece in hand must be placed first")
	ErrMustGive  = errors.New("there is no piece in hand to place")
	ErrPieceUsed = errors.New("that piece is not in the pool")
	ErrCellTaken = errors.New("that cell is not free")
)

// Position is a board, a pool, perhaps a piece in hand, and the rules. Get one
// from [Start] or [ParsePosition].
type Position struct {
	board   [16]Piece
	free    Set[Cell]
	pool    Set[Piece]
	hand    Piece
	holding bool
	rules   Rules
}

// Start returns the empty board, with every piece in the pool.
func Start(rules Rules) Position {
	return Position{free: 0xffff, pool: 0xffff, rules: rules}
}

// Rules returns the rules in force.
func (p Position) Rules() Rules { return p.rules }

// Free returns the cells that hold no piece.
func (p Position) Free() Set[Cell] { return p.free }

// Pool returns the pieces that are neither on the board nor in hand.
func (p Position) Pool() Set[Piece] { return p.pool }

// Hand returns the piece to place, or false when the mover must give one.
func (p Position) Hand() (Piece, bool) { return p.hand, p.holding }

// At returns the piece on cell, or false when the cell is free.
func (p Position) At(cell Cell) (Piece, bool) {
	if cell > 15 || p.free.Has(cell) {
		return 0, false
	}
	return p.board[cell], true
}

// Give takes piece from the pool into the hand. It fails with ErrMustPlace or
// ErrPieceUsed.
func (p Position) Give(piece Piece) (Position, error) {
	if p.holding {
		return p, ErrMustPlace
	}
	if !p.pool.Has(piece) {
		return p, ErrPieceUsed
	}
	p.pool &^= SetOf(piece)
	p.hand, p.holding = piece, true
	return p, nil
}

// Place puts the piece in hand on cell. It fails with ErrMustGive or ErrCellTaken.
func (p Position) Place(cell Cell) (Position, error) {
	if !p.holding {
		return p, ErrMustGive
	}
	if !p.free.Has(cell) {
		return p, ErrCellTaken
	}
	p.free &^= SetOf(cell)
	p.board[cell] = p.hand
	p.hand, p.holding = 0, false
	return p, nil
}
