package arena

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// errUnchanged lets a change back out without failing.
var errUnchanged = errors.New("nothing to change")

// change is one game inside one transaction, at one moment.
type change struct {
	*store.Game
	tx  *store.Tx
	now time.Time
	// known counts the actions that were already stored.
	known int
	// mover is the seat that the stored game was waiting for.
	mover match.Seat
}

// finder picks the game that a use case is about.
type finder func(*store.Tx) (*store.Game, error)

func byID(id store.GameID) finder {
	return func(tx *store.Tx) (*store.Game, error) { return tx.Game(id) }
}

// inChannel never finds another channel's game, whatever id a button carries.
func inChannel(channel store.ChannelID, id store.GameID) finder {
	return func(tx *store.Tx) (*store.Game, error) {
		game, err := tx.Game(id)
		if err == nil && game.Channel != channel {
			return nil, store.ErrNotFound
		}
		return game, err
	}
}

func seated(who Person) finder {
	return func(tx *store.Tx) (*store.Game, error) { return tx.SeatedGame(who.Channel, who.User) }
}

func seatedOrInvited(who Person) finder {
	return func(tx *store.Tx) (*store.Game, error) {
		if game, err := seated(who)(tx); !errors.Is(err, store.ErrNotFound) {
			return game, err
		}
		ids, err := tx.LiveGames(who.Channel)
		for _, id := range ids {
			if game, err := tx.Game(id); err == nil && game.Players[match.Opponent] == who.User {
				return game, nil
			}
		}
		return nil, cmp.Or(err, store.ErrNotFound)
	}
}

// update is the one way to change a game. If edit refuses, nothing is written,
// and the game is returned with the error so that the refusal can be explained.
func (a *Arena) update(ctx context.Context, find finder, edit func(*change) error) (*store.Game, error) {
	var game *store.Game
	err := a.Store.Update(ctx, func(tx *store.Tx) (err error) {
		if game, err = find(tx); err != nil {
			return err
		}
		c := open(tx, game, a.Clock.Now())
		if err := edit(c); err != nil {
			return err
		}
		return c.save()
	})
	a.noteWrite(err)
	if err == nil {
		a.writes.Add(1)
		a.alarm.set(game.Due)
	}
	return game, noGame(err)
}

func (a *Arena) view(ctx context.Context, find finder) (game *store.Game, err error) {
	err = a.Store.View(ctx, func(tx *store.Tx) (err error) {
		game, err = find(tx)
		return err
	})
	return game, noGame(err)
}

func noGame(err error) error {
	if errors.Is(err, store.ErrNotFound) {
		return ErrNoGame
	}
	return err
}

func open(tx *store.Tx, game *store.Game, now time.Time) *change {
	return &change{Game: game, tx: tx, now: now, known: len(game.Match.Actions()), mover: game.Match.Mover}
}

func (c *change) apply(action match.Action) (err error) {
	c.Match, err = c.Match.Apply(action, c.now)
	return err
}

func (c *change) newActions() []match.Action { return c.Match.Actions()[c.known:] }

// save writes the game with all that follows from its new actions.
func (c *change) save() error {
	if actions := c.newActions(); len(actions) > 0 {
		c.owePings(actions)
		c.ThinkAt = time.Time{}
		if c.Match.ComputersTurn() {
			c.ThinkAt = c.now.Add(lease)
		}
		if !c.Live() {
			if err := c.recordResult(); err != nil {
				return err
			}
		}
	}
	deadline, _ := c.Match.Due()
	if c.clocksHeld() {
		deadline = time.Time{}
	}
	c.Due = earliest(deadline, c.Board.RepaintAt, c.ThinkAt)
	return c.tx.SaveGame(c.Game)
}

// earliest ignores zero times, and returns one if there is no other.
func earliest(times ...time.Time) time.Time {
	if times = slices.DeleteFunc(times, time.Time.IsZero); len(times) == 0 {
		return time.Time{}
	}
	return slices.MinFunc(times, time.Time.Compare)
}

func passed(due, now time.Time) bool { return !due.IsZero() && !due.After(now) }

func ignoring(err error, harmless ...error) error {
	for _, candidate := range harmless {
		if errors.Is(err, candidate) {
			return nil
		}
	}
	return err
}
