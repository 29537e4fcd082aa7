package games

import (
	"context"
	"errors"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/delivery"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/engine/solver"
	"github.com/quarto-bot/quartobot/store"
)

// hintTime is how long a player is kept waiting for a hint.
const hintTime = 10 * time.Second

// ErrNoHintYet refuses a hint that couldn't be proven in time.
var ErrNoHintYet = errors.New("the position could not be solved in time")

// Hint is the best thing to do: call the Quartos if there are any, and
// otherwise play the Solution.
type Hint struct {
	Quartos []engine.Pattern
	solver.Solution
}

// Hint advises who in a game against the computer. The first hint marks the game as
// assisted, and leaves its board to the schedule. The others change nothing.
func (s *Service) Hint(ctx context.Context, who Person, seen *store.Game) (Hint, error) {
	seat, playing := seen.Seat(who.User)
	if !playing {
		return Hint{}, ErrSpectator
	}
	asking := match.Action{Kind: match.Hint, Seat: seat}
	if _, err := seen.Match.Apply(asking, s.Clock.Now()); err != nil {
		return Hint{}, err
	}
	if err := s.guard(ctx, who, seen.Match.Setup, seen.Match.Position); err != nil {
		return Hint{}, err
	}
	hint, err := s.advise(ctx, seen.Match)
	if err != nil {
		return Hint{}, err
	}
	_, err = s.update(ctx, byID(seen.ID), func(c *change) error {
		switch {
		case c.Match.Step != seen.Match.Step:
			return ErrStale
		case c.Match.Assisted:
			return errUnchanged
		}
		c.makeUpForOutages()
		c.board(delivery.Outdated{})
		return c.apply(asking)
	})
	return hint, ignoring(err, errUnchanged)
}

func (s *Service) advise(ctx context.Context, m match.Match) (hint Hint, err error) {
	if last, placed := m.Last(); placed && (m.MayCall() || m.Phase == match.Showing) {
		hint.Quartos = m.Position.QuartosThrough(last)
		if len(hint.Quartos) > 0 {
			return hint, nil
		}
	}
	ctx, cancel := context.WithTimeout(ctx, hintTime)
	defer cancel()
	hint.Solution, err = s.Computer.Solve(ctx, m.Position)
	if errors.Is(err, context.DeadlineExceeded) {
		return hint, ErrNoHintYet
	}
	return hint, err
}
