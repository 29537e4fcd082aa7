package games

import (
	"context"
	"slices"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/delivery"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// Tap says which board a button was on.
type Tap struct {
	Game    store.GameID
	Step    int
	Message store.MessageID
	// Written is when that message was posted, or last edited.
	Written time.Time
}

// Tap takes the action of a button on a board.
func (s *Service) Tap(ctx context.Context, who Person, tap Tap, action match.Action) (*store.Game, error) {
	return s.update(ctx, tapped(who, tap), func(c *change) error {
		_, playing := c.Seat(who.User)
		switch {
		case !c.Live():
			return match.ErrOver
		case !playing && c.Match.Playing():
			return ErrSpectator
		case c.Match.Step != tap.Step:
			return ErrStale
		}
		c.board(delivery.Tapped{Message: tap.Message})
		if action.Kind == match.Accept && action.Level == match.Human {
			c.board(delivery.Quoted{Message: tap.Message})
		}
		return c.actWithCoach(who, action)
	})
}

// Type takes a typed action in who's game, and asks for a fresh board.
func (s *Service) Type(ctx context.Context, who Person, action match.Action) (*store.Game, error) {
	return s.update(ctx, seated(who), func(c *change) error {
		c.board(delivery.WantFresh{})
		if action.Kind == match.Resign && c.Match.Phase == match.Challenged {
			// Resigning from a challenge cancels it, so that it can be withdrawn without its board.
			return c.act(who, match.Action{Kind: match.Cancel})
		}
		return c.actWithCoach(who, action)
	})
}

// Choose takes an action from a private menu, which may have been open for a while.
func (s *Service) Choose(ctx context.Context, who Person, id store.GameID, action match.Action) (*store.Game, error) {
	return s.update(ctx, inChannel(who.Channel, id), func(c *change) error {
		// If the opponent has offered a draw meanwhile, the match would take this offer as
		// accepting it, and end the game. The button promised only an offer.
		if seat, playing := c.Seat(who.User); playing && action.Kind == match.OfferDraw && c.Match.Offering[seat.Other()] {
			return ErrDrawOffered
		}
		return c.act(who, action)
	})
}

// React calls Quarto on the game that message shows.
func (s *Service) React(ctx context.Context, who Person, message store.MessageID) (*store.Game, error) {
	return s.update(ctx, shownIn(message), func(c *change) error { return c.act(who, match.Action{Kind: match.Call}) })
}

// Summon asks for a fresh copy of who's board, or of a challenge that awaits them.
func (s *Service) Summon(ctx context.Context, who Person) (*store.Game, error) {
	return s.summon(ctx, who, seatedOrInvited(who))
}

// SummonGame asks for a fresh copy of one game's board. Once it has started, only its players may.
func (s *Service) SummonGame(ctx context.Context, who Person, id store.GameID) (*store.Game, error) {
	return s.summon(ctx, who, inChannel(who.Channel, id))
}

func (s *Service) summon(ctx context.Context, who Person, find finder) (*store.Game, error) {
	game, err := s.update(ctx, find, func(c *change) error {
		if _, playing := c.Seat(who.User); !playing && c.Match.Started() {
			return ErrSpectator
		}
		c.board(delivery.WantFresh{})
		if !delivery.MustPost(c.Board) || !s.allowances.maySummon(who, c.now) {
			return ErrTooManyBoards
		}
		c.beginPlaying()
		return nil
	})
	if err == nil {
		s.allowances.spendSummons(who, s.Clock.Now())
	}
	return game, err
}

// beginPlaying gives back the time lost to outages, now that a player is here,
// and begins the paint that answers them.
func (c *change) beginPlaying() {
	c.makeUpForOutages()
	c.board(delivery.Seen{})
	c.board(delivery.Changed{})
}

func (c *change) act(who Person, action match.Action) (err error) {
	c.beginPlaying()
	if action.Kind == match.Accept && c.Match.Phase == match.Challenged {
		return c.accept(who, action.Level)
	}
	seat, playing := c.Seat(who.User)
	switch {
	case !playing && action.Kind == match.Cancel:
		return match.ErrNotChallenger
	case !playing && c.Match.Phase == match.Challenged:
		return ErrNotInvited
	case !playing:
		return ErrSpectator
	case !action.Kind.ByPlayer():
		return match.ErrInvalid
	case action.Kind == match.AskUndo && CheckUndo(c.Game) != nil:
		return CheckUndo(c.Game)
	case slices.Contains([]match.Kind{match.TakeBack, match.Undo, match.AskUndo}, action.Kind) && c.storedActions >= maxActions:
		return ErrTooManyTakeBacks
	}
	if err := c.refreshName(who, seat); err != nil {
		return err
	}
	action.Seat = seat
	c.Match, err = c.Match.Apply(action, c.timeOfAction(who))
	return err
}

// timeOfAction stops a bank when its owner tapped, and not when the tap was handled.
func (c *change) timeOfAction(who Person) time.Time {
	switch earliest := c.now.Add(-match.MaxTapDelay); {
	case !c.Match.Pace().HasBanks() || who.At.IsZero() || who.At.After(c.now):
		return c.now
	case who.At.Before(earliest):
		return earliest
	default:
		return who.At
	}
}
