package arena

import (
	"context"
	"errors"
	"slices"

	"github.com/quarto-bot/quartobot/store"
)

// Show paints a game that a use case just returned, through answer if there is
// one and in its channel otherwise. Then it lets the computer play.
func (a *Arena) Show(ctx context.Context, game *store.Game, answer Answer) {
	if answer == nil {
		a.paint(ctx, game)
	} else if message, err := answer(ctx, game); err != nil {
		a.warn(ctx, "answering with the board", game, err)
		a.repaint(ctx, game.ID)
	} else {
		a.painted(ctx, game, message, message.After(game.Board.Message))
	}
	if game.Match.ComputersTurn() {
		a.think(ctx, game)
	}
}

func (a *Arena) repaint(ctx context.Context, id store.GameID) {
	if game, ok := a.record(ctx, id, (*change).beginPaint); ok {
		a.paint(ctx, game)
	}
}

func (a *Arena) paint(ctx context.Context, game *store.Game) {
	message, err := game.Board.Message, error(nil)
	if mustPost(game) {
		message, err = a.Screen.Post(ctx, game)
	} else {
		err = a.Screen.Edit(ctx, game)
	}
	if err != nil {
		a.failed(ctx, game, err)
		return
	}
	a.painted(ctx, game, message, mustPost(game))
}

func mustPost(game *store.Game) bool { return game.Board.Repost != 0 || game.Board.Message == "" }

// painted records that message shows the game as it was in shown.
func (a *Arena) painted(ctx context.Context, shown *store.Game, message store.MessageID, fresh bool) {
	a.retries.succeeded(a.Clock.Now())
	var again bool
	game, ok := a.record(ctx, shown.ID, func(c *change) {
		c.adopt(message)
		if fresh && c.Board.Repost == shown.Board.Repost {
			c.oweNoFreshBoard()
		}
		// A later paint is under way if Seq has moved, and takes over from here.
		latest := c.Board.Seq == shown.Board.Seq
		elsewhere := c.Board.Repost != 0 || c.Board.Message != message
		if latest && !elsewhere {
			c.makeUpForDelivery()
		}
		if again = latest && (elsewhere || len(c.newActions()) > 0); again {
			c.beginPaint()
		} else {
			c.settle(shown.Board.Seq)
		}
	})
	switch {
	case !ok:
	case again:
		a.paint(ctx, game)
	case hasChores(game):
		a.doChores(ctx, game, shown.Board.Seq)
	}
}

func (a *Arena) failed(ctx context.Context, shown *store.Game, cause error) {
	a.warn(ctx, "showing the board", shown, cause)
	var again bool
	game, err := a.update(ctx, byID(shown.ID), func(c *change) error {
		again = false
		switch {
		case errors.Is(cause, ErrChannelGone):
			return c.closeWithChannel()
		case errors.Is(cause, ErrNoAccess) && mustPost(shown) && c.Board.Message != "":
			// Editing may still be allowed.
			c.Board.Blocked, again = true, true
			c.oweNoFreshBoard()
		case errors.Is(cause, ErrNoAccess):
			c.Board.Blocked = true
			c.noteUndelivered()
			c.stopPainting()
		case errors.Is(cause, ErrMessageGone) && !mustPost(shown) && c.Board.Message == shown.Board.Message:
			// Forgetting the message keeps a refused post from leading back here.
			c.Board.Retired, c.Board.Message, again = append(c.Board.Retired, c.Board.Message), "", true
			c.oweFreshBoard()
		case c.Board.Seq == shown.Board.Seq:
			c.noteUndelivered()
			c.countFailure()
		}
		if again {
			c.beginPaint()
		}
		return nil
	})
	if err != nil {
		a.warn(ctx, "recording a failed paint", shown, err)
	} else if again {
		a.paint(ctx, game)
	}
}

// doChores does what a fresh board leaves to do. What fails for now stays owed.
func (a *Arena) doChores(ctx context.Context, game *store.Game, seq int) {
	failed := false
	removed := slices.DeleteFunc(slices.Clone(game.Board.Retired), func(message store.MessageID) bool {
		err := ignoring(a.Screen.Remove(ctx, game, message), ErrMessageGone, ErrChannelGone, ErrNoAccess)
		if err != nil {
			a.warn(ctx, "removing an old board", game, err)
			failed = true
		}
		return err != nil
	})
	marked := needsMark(game)
	if marked {
		// The button calls too, so one try is enough.
		if err := a.Screen.Mark(ctx, game); err != nil {
			a.Logger.DebugContext(ctx, "no reaction on the board", "game", game.ID, "error", err)
		}
	}
	a.record(ctx, game.ID, func(c *change) {
		c.Board.Retired = slices.DeleteFunc(c.Board.Retired, func(message store.MessageID) bool {
			return slices.Contains(removed, message)
		})
		if marked && c.Board.Message == game.Board.Message {
			c.Board.Marked = game.Board.Message
		}
		if failed {
			c.countFailure()
		}
		c.settle(seq)
	})
}

// record makes a change that can't be refused. If it is lost, the mark that it
// would have cleared brings the work back.
func (a *Arena) record(ctx context.Context, id store.GameID, edit func(*change)) (*store.Game, bool) {
	game, err := a.update(ctx, byID(id), func(c *change) error {
		edit(c)
		return nil
	})
	if err != nil {
		a.warn(ctx, "recording a paint", &store.Game{ID: id}, err)
	}
	return game, err == nil
}

// warn stays quiet during a shutdown, which cuts every request short.
func (a *Arena) warn(ctx context.Context, doing string, game *store.Game, err error) {
	if ctx.Err() == nil {
		a.Logger.WarnContext(ctx, doing+" failed", "game", game.ID, "error", err)
	}
}
