package games

import (
	"context"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// CoachError holds back a mistake in a coached game, until its player answers with
// [Service.AnswerCoach].
type CoachError struct {
	Action match.Action
	// Missed lists the Quartos that the action would leave uncalled. If there are none,
	// the action is a gift that the opponent wins with on WinningCell.
	Missed      []engine.Pattern
	WinningCell engine.Cell
}

func (CoachError) Error() string { return "the coach asks before this move" }

// AnswerCoach takes the action that who chose after a [CoachError], unless the game has
// left the step at which they were asked.
func (s *Service) AnswerCoach(ctx context.Context, who Person, id store.GameID, step int, action match.Action) (*store.Game, error) {
	return s.update(ctx, inChannel(who.Channel, id), func(c *change) error {
		switch {
		case !c.Live():
			return match.ErrOver
		case c.Match.Step != step:
			return ErrStale
		}
		return c.act(who, action)
	})
}

// actWithCoach is act, with the coach's question first. It only asks about an action
// that the match has taken, so never about one that is illegal or too late.
func (c *change) actWithCoach(who Person, action match.Action) error {
	before := c.Match
	if err := c.act(who, action); err != nil || !before.Coach {
		return err
	}
	taken := c.newActions()
	if warning, found := mistakeIn(before, taken[len(taken)-1]); found {
		c.Match = before
		return warning
	}
	return nil
}

func mistakeIn(m match.Match, action match.Action) (CoachError, bool) {
	if action.Kind != match.Give && action.Kind != match.Place && action.Kind != match.Pass {
		return CoachError{}, false
	}
	if last, placed := m.Last(); placed && m.MayCall() {
		if missed := m.Position.QuartosThrough(last); len(missed) > 0 {
			return CoachError{Action: action, Missed: missed}, true
		}
	}
	if action.Kind == match.Give && m.Position.SafeGifts() != 0 {
		for cell := range m.Position.WinningCells(action.Piece).All() {
			return CoachError{Action: action, WinningCell: cell}, true
		}
	}
	return CoachError{}, false
}
