package arena

import (
	"context"
	"errors"

	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// ErrUnwelcome refuses a challenge that its receiver's preferences rule out.
var ErrUnwelcome = errors.New("that person doesn't take this challenge")

// Preferences returns what who has chosen.
func (a *Arena) Preferences(ctx context.Context, who Person) (chosen store.Preferences, err error) {
	err = a.Store.View(ctx, func(tx *store.Tx) error {
		stored, err := tx.Preferences(who.User)
		if err == nil {
			chosen = *stored
		}
		return err
	})
	return chosen, err
}

// Prefer changes who's preferences, and their live games everywhere with them.
func (a *Arena) Prefer(ctx context.Context, who Person, edit func(*store.Preferences)) (chosen store.Preferences, err error) {
	err = a.Store.Update(ctx, func(tx *store.Tx) error {
		stored, err := tx.Preferences(who.User)
		if err != nil {
			return err
		}
		edit(stored)
		chosen = *stored
		return tx.SavePreferences(stored)
	})
	if err != nil {
		return chosen, err
	}
	return chosen, a.updateEach(ctx, liveAnywhere(who.User), func(c *change) error {
		before := c.Comfort
		if err := c.copyComfort(); err != nil {
			return err
		} else if c.Comfort == before {
			return errUnchanged
		}
		c.askForRepaint()
		return nil
	})
}

// copyComfort gives a game its players' preferences as they stand.
func (c *change) copyComfort() error {
	for seat, user := range c.Players {
		chosen, err := c.tx.PeekPreferences(user)
		if err != nil {
			return err
		}
		c.Comfort[seat] = chosen.Comfort
	}
	return nil
}

// checkWelcome refuses a challenge that the person named doesn't want.
func (c *change) checkWelcome() error {
	challenger, invited := c.Players[match.Challenger], c.Players[match.Opponent]
	chosen, err := c.tx.PeekPreferences(invited)
	if err != nil || chosen.Challengers == store.Anyone {
		return err
	}
	rivalry, err := c.tx.Rivalry(c.Server, invited, challenger)
	if err != nil || chosen.Challengers == store.PastOpponents && rivalry.Tally.Games() > 0 {
		return err
	}
	return ErrUnwelcome
}
