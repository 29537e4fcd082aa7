package match_test

import (
	"slices"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
)

// model is a naive referee of moves and calls. It has no clock, and works out
// who may call from what was done since the last placement.
type model struct {
	match.Setup
	board   map[engine.Cell]engine.Piece
	placed  []engine.Cell
	hand    []engine.Piece
	mover   match.Seat
	wrong   [2]int
	spent   [2]bool // the seat has had its chance on the last piece
	showing bool
	outcome match.Outcome
}

func newModel(setup match.Setup) *model {
	return &model{Setup: setup, board: map[engine.Cell]engine.Piece{}, mover: setup.Starter}
}

// placer is the seat that placed last: the starter places the even pieces.
func (n *model) placer() match.Seat { return n.Starter ^ match.Seat(len(n.placed)%2) }

func (n *model) boardFull() bool { return len(n.placed) == 16 }

func (n *model) callable() (patterns []engine.Pattern) {
	for pattern := range n.Rules.Patterns() {
		cells := pattern.Cells()
		gap := slices.ContainsFunc(cells[:], func(cell engine.Cell) bool { return !slices.Contains(n.placed, cell) })
		if !gap && slices.Contains(cells[:], n.placed[len(n.placed)-1]) {
			patterns = append(patterns, pattern)
		}
	}
	return patterns
}

func (n *model) isQuarto(pattern engine.Pattern) bool {
	all, none := engine.Piece(15), engine.Piece(15)
	for _, cell := range pattern.Cells() {
		all, none = all&n.board[cell], none&^n.board[cell]
	}
	return engine.Traits(all|none)&n.Rules.Traits != 0
}

func (n *model) used(piece engine.Piece) bool {
	return slices.ContainsFunc(n.placed, func(cell engine.Cell) bool { return n.board[cell] == piece })
}

// allows judges a move, a call or a pass.
func (n *model) allows(action match.Action) bool {
	shows := action.Kind == match.Show && slices.Contains(n.callable(), action.Pattern)
	if action.Seat != n.mover {
		return false
	} else if n.showing {
		return shows
	}
	holding := len(n.hand) > 0
	switch action.Kind {
	case match.Give:
		return !holding && !n.used(action.Piece)
	case match.Place:
		return holding && !slices.Contains(n.placed, action.Cell)
	case match.TakeBack:
		return !holding && len(n.placed) > 0 && !n.boardFull() && !n.spent[n.mover]
	case match.Pass:
		return n.boardFull()
	default:
		mayCall := !n.AutoClaims && !n.spent[n.mover] && (n.mover == n.placer() || n.wrong[n.mover] < 2)
		return mayCall && (shows || action.Kind == match.Call && len(n.callable()) > 0)
	}
}

// follow plays an action that the match accepted.
func (n *model) follow(action match.Action) {
	switch action.Kind {
	case match.Give:
		n.hand, n.mover = []engine.Piece{action.Piece}, n.mover.Other()
	case match.Place:
		n.place(action.Cell)
	case match.TakeBack:
		last := len(n.placed) - 1
		n.hand, n.placed = []engine.Piece{n.board[n.placed[last]]}, n.placed[:last]
		n.spent[n.mover] = true
	case match.Call:
		if n.showing = len(n.callable()) > 1; !n.showing {
			n.show(n.callable()[0])
		}
	case match.Show:
		n.show(action.Pattern)
	case match.Pass:
		n.pass()
	case match.CloseWindow:
		n.spent[n.mover] = true
	case match.Timeout:
		if n.showing {
			n.miss()
		} else if n.boardFull() {
			n.pass()
		}
	default:
	}
}

func (n *model) place(cell engine.Cell) {
	n.board[cell], n.placed = n.hand[0], append(n.placed, cell)
	n.hand, n.spent = nil, [2]bool{}
	if !n.AutoClaims {
		return
	}
	switch quarto := slices.IndexFunc(n.callable(), n.isQuarto); {
	case quarto >= 0:
		n.show(n.callable()[quarto])
	case n.boardFull():
		n.outcome.Ending = match.FullBoard
	case len(n.placed) == 15:
		// What is left of 0 + 1 + … + 15.
		cell, piece := engine.Cell(120), engine.Piece(120)
		for _, taken := range n.placed {
			cell, piece = cell-taken, piece-n.board[taken]
		}
		n.follow(match.Action{Kind: match.Give, Piece: piece})
		n.place(cell)
	}
}

func (n *model) show(pattern engine.Pattern) {
	switch {
	case !n.isQuarto(pattern):
		n.miss()
	case n.mover == n.placer():
		n.outcome = match.Outcome{Ending: match.Quarto, Winner: n.mover, Pattern: pattern}
	default:
		n.outcome = match.Outcome{Ending: match.Stolen, Winner: n.mover, Pattern: pattern}
	}
}

func (n *model) miss() {
	n.wrong[n.mover]++
	n.spent[n.mover], n.showing = true, false
	if n.boardFull() {
		n.pass()
	}
}

func (n *model) pass() {
	if n.mover == n.placer() {
		n.mover = n.mover.Other()
	} else {
		n.outcome.Ending = match.FullBoard
	}
}
