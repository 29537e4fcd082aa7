package arena

import (
	"context"
	"slices"
	"time"

	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// DoubleTap is how soon a second tap on a spot counts as an accident.
const DoubleTap = 700 * time.Millisecond

// Tap says which board a button was on.
type Tap struct {
	Game    store.GameID
	Step    int
	Message store.MessageID
}

// Tap takes the action of a button on a board. That message is to be rewritten,
// unless the action is a person's Accept, which is to be shown in a fresh one.
func (a *Arena) Tap(ctx context.Context, who Person, tap Tap, action match.Action) (*store.Game, error) {
	return a.update(ctx, inChannel(who.Channel, tap.Game), func(c *change) error {
		_, playing := c.Seat(who.User)
		switch {
		case !c.Live():
			return match.ErrOver
		case !playing && c.Match.Playing():
			return ErrSpectator
		case c.Match.Step != tap.Step:
			return ErrStale
		case c.isDoubleTap(who, action):
			return ErrDoubleTap
		}
		c.adoptTapped(tap.Message)
		return a.act(c, who, action)
	})
}

// isDoubleTap catches a gift on the very spot of the grid where who just placed.
func (c *change) isDoubleTap(who Person, action match.Action) bool {
	if action.Kind != match.Give || c.Match.Phase != match.Giving {
		return false
	}
	for _, done := range slices.Backward(c.Match.Actions()) {
		if done.Kind == match.Place {
			return c.Players[done.Seat] == who.User && int(done.Cell) == int(action.Piece) && c.now.Sub(done.At) < DoubleTap
		}
	}
	return false
}

// Type takes a typed action in who's game. It is to be shown in a fresh message.
func (a *Arena) Type(ctx context.Context, who Person, action match.Action) (*store.Game, error) {
	return a.update(ctx, seated(who), func(c *change) error {
		if action.Kind == match.Resign && c.Match.Phase == match.Challenged {
			// Leaving needs no board, even before the start.
			action.Kind = match.Cancel
		}
		c.oweFreshBoard()
		return a.act(c, who, action)
	})
}

// Choose takes an action from a private menu. The board is to be repainted.
func (a *Arena) Choose(ctx context.Context, who Person, id store.GameID, action match.Action) (*store.Game, error) {
	return a.update(ctx, inChannel(who.Channel, id), func(c *change) error { return a.act(c, who, action) })
}

// React calls Quarto on the game that message shows. The board is to be repainted.
func (a *Arena) React(ctx context.Context, who Person, message store.MessageID) (*store.Game, error) {
	return a.update(ctx,
		func(tx *store.Tx) (*store.Game, error) { return tx.GameShownIn(message) },
		func(c *change) error { return a.act(c, who, match.Action{Kind: match.Call}) })
}

// Summon asks for who's board, or for a challenge that awaits them. It is to be
// shown in a fresh message.
func (a *Arena) Summon(ctx context.Context, who Person) (*store.Game, error) {
	return a.update(ctx, seatedOrInvited(who), func(c *change) error {
		a.makeUpForOutages(c)
		c.makeUpForDelivery()
		c.oweFreshBoard()
		c.beginPaint()
		return nil
	})
}

func (a *Arena) act(c *change, who Person, action match.Action) error {
	a.makeUpForOutages(c)
	c.makeUpForDelivery()
	c.beginPaint()
	if action.Kind == match.Accept && c.Match.Phase == match.Challenged {
		return a.accept(c, who, action.Level)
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
	case (action.Kind == match.TakeBack || action.Kind == match.Undo) && c.known >= maxActions:
		return ErrTooManyTakeBacks
	}
	action.Seat = seat
	return c.apply(action)
}

// Game returns a game of who's channel.
func (a *Arena) Game(ctx context.Context, who Person, id store.GameID) (*store.Game, error) {
	return a.view(ctx, inChannel(who.Channel, id))
}

// Seated returns the live game that holds who's seat.
func (a *Arena) Seated(ctx context.Context, who Person) (*store.Game, error) {
	return a.view(ctx, seated(who))
}

// Latest returns the latest game of who's channel.
func (a *Arena) Latest(ctx context.Context, who Person) (*store.Game, error) {
	return a.view(ctx, func(tx *store.Tx) (*store.Game, error) { return tx.LatestGame(who.Channel) })
}
