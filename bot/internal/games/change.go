package games

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/delivery"
	"github.com/quarto-bot/quartobot/bot/internal/schedule"
	"github.com/quarto-bot/quartobot/bot/internal/stopwatch"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// errUnchanged lets a change back out without failing.
var errUnchanged = errors.New("nothing to change")

// change is one game inside one transaction, at one moment.
type change struct {
	*store.Game
	service *Service
	tx      *store.Tx
	now     time.Time
	// before is the game as it was stored.
	before store.Game
	// storedActions counts the actions that the match had before the change.
	storedActions int
}

func (s *Service) open(tx *store.Tx, game *store.Game, now time.Time) *change {
	return &change{Game: game, service: s, tx: tx, now: now, before: *game, storedActions: len(game.Match.Actions())}
}

// update is the one way to change a game. If edit refuses, nothing is written,
// and the game is returned with the error so that the refusal can be explained.
// edit may be run again, so it must change nothing outside the transaction.
func (s *Service) update(ctx context.Context, find finder, edit func(*change) error) (*store.Game, error) {
	var game *store.Game
	var c *change
	stopwatch.Lap(ctx, stopwatch.Read)
	err := s.Store.Update(ctx, func(tx *store.Tx) (err error) {
		stopwatch.Lap(ctx, stopwatch.Writer)
		defer stopwatch.Lap(ctx, stopwatch.Change)
		if game, err = find(tx); err != nil {
			return err
		}
		c = s.open(tx, game, s.Clock.Now())
		if err := edit(c); err != nil {
			return err
		}
		return c.save()
	})
	stopwatch.Lap(ctx, stopwatch.Commit)
	if err == nil {
		s.writes.Add(1)
		s.allowances.spend(c)
	} else if errors.Is(err, store.ErrBusy) {
		s.noteLockout(ctx, find)
	}
	return game, noGame(err)
}

// updateEach changes each game in a transaction of its own.
func (s *Service) updateEach(ctx context.Context, list lister, edit func(*change) error) error {
	ids, err := s.ids(ctx, list)
	for _, id := range ids {
		_, editErr := s.update(ctx, byID(id), edit)
		err = errors.Join(err, ignoring(editErr, errUnchanged))
	}
	return err
}

func (c *change) apply(action match.Action) (err error) {
	c.Match, err = c.Match.Apply(action, c.now)
	return err
}

func (c *change) newActions() []match.Action { return c.Match.Actions()[c.storedActions:] }

// drop ends the game with no result, and leaves its board to the schedule.
func (c *change) drop() error {
	c.board(delivery.Outdated{})
	return c.apply(match.Action{Kind: match.Drop})
}

// save writes the game with all that follows from the change.
func (c *change) save() error {
	if actions := c.newActions(); len(actions) > 0 {
		c.owePings(actions)
		c.noteReturns(actions)
		c.ThinkAt = time.Time{}
		if c.Match.ComputersTurn() {
			c.ThinkAt = c.now.Add(delivery.Lease)
		}
	}
	if err := c.tellListeners(); err != nil {
		return err
	}
	c.updateAnnouncement()
	deadline, _ := c.Match.Due()
	if delivery.Retrying(c.Board) {
		deadline = time.Time{}
	}
	c.Due = schedule.Earliest(deadline, delivery.DueAt(c.Board), delivery.DueAt(c.Announcement))
	if !c.Live() && c.Due.IsZero() {
		// Erasing the server in GuestIn would not find this game, so the game forgets that
		// server as soon as it has no task left to run on its shard.
		c.GuestIn = ""
	}
	return c.tx.SaveGame(c.Game)
}

func (c *change) tellListeners() (err error) {
	ended := c.before.Live() && !c.Live()
	if ended {
		// Saving frees the game's seats, which a listener may want for the next game.
		if err := c.tx.SaveGame(c.Game); err != nil {
			return err
		}
	}
	for _, listener := range c.service.Listeners {
		switch {
		case ended:
			err = listener.Ended(c.tx, c.Game, c.now)
		case c.Annulled && !c.before.Annulled:
			err = listener.Voided(c.tx, c.Game, c.now)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func passed(due, now time.Time) bool { return !due.IsZero() && !due.After(now) }

func ignoring(err error, harmless ...error) error {
	if slices.ContainsFunc(harmless, func(candidate error) bool { return errors.Is(err, candidate) }) {
		return nil
	}
	return err
}
