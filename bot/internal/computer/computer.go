// Package computer chooses the bot's moves.
package computer

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/engine/solver"
)

// player is one level's way of playing.
type player interface {
	// notices reports whether the player sees a Quarto that is there to call.
	notices(stealing bool) bool
	place(ctx context.Context, position engine.Position) (engine.Cell, error)
	give(ctx context.Context, position engine.Position) (engine.Piece, error)
}

// Mind holds what the computer needs to choose a turn.
type Mind struct {
	Solver *solver.Solver
	Random *rand.Rand
	// Deadline, if set, ends the choice among moves already proven best. Without
	// it, only a fixed amount of work does, and Random alone decides the choice.
	Deadline time.Time
}

// Turn returns the actions with which the mover, playing at level, finishes
// its turn. It fails only when ctx ends.
func (mind Mind) Turn(ctx context.Context, m match.Match, level match.Level) ([]match.Action, error) {
	player := mind.player(level)
	var actions []match.Action
	for seat := m.Mover; m.Playing() && m.Mover == seat; {
		action, err := next(ctx, m, player)
		if err != nil {
			return nil, err
		}
		action.Seat = seat
		if m, err = m.Apply(action, m.Changed()); err != nil {
			return nil, err
		}
		actions = append(actions, action)
	}
	return actions, nil
}

func (mind Mind) player(level match.Level) player {
	switch level {
	case match.Easy:
		return easy{mind.Random}
	case match.Hard:
		return hard{medium{mind.Random}, mind.Solver}
	case match.Perfect:
		return &perfect{Mind: mind}
	default:
		return medium{mind.Random}
	}
}

func next(ctx context.Context, m match.Match, player player) (match.Action, error) {
	if last, placed := m.Last(); placed && m.MayCall() {
		if quartos := m.Position.QuartosThrough(last); len(quartos) > 0 && player.notices(m.Stealing()) {
			return match.Action{Kind: match.Show, Pattern: quartos[0]}, nil
		}
	}
	switch m.Phase {
	case match.Placing:
		cell, err := player.place(ctx, m.Position)
		return match.Action{Kind: match.Place, Cell: cell}, err
	case match.Giving:
		piece, err := player.give(ctx, m.Position)
		return match.Action{Kind: match.Give, Piece: piece}, err
	default:
		return match.Action{Kind: match.Pass}, nil
	}
}
