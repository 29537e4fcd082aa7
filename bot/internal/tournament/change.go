package tournament

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/schedule"
	"github.com/quarto-bot/quartobot/store"
)

// Ref names a tournament as a button does, so it only finds one of its own server.
type Ref struct {
	Server store.ServerID
	ID     store.TournamentID
}

func (ref Ref) find(tx *store.Tx) (*store.Tournament, error) {
	t, err := tx.Tournament(ref.ID)
	if errors.Is(err, store.ErrNotFound) || err == nil && t.Server != ref.Server {
		return nil, ErrNotFound
	}
	return t, err
}

// change is one tournament inside one transaction, at one moment.
type change struct {
	*store.Tournament
	service *Service
	tx      *store.Tx
	now     time.Time
	// endGames runs once the tournament is saved, since the end of a game changes it again.
	endGames []func() error
}

// update is the one way to change a tournament. If edit refuses, nothing is written, and the
// tournament is returned with the error. edit may be run again.
func (s *Service) update(ctx context.Context, ref Ref, edit func(*change) error) (t *store.Tournament, err error) {
	err = s.Store.Update(ctx, func(tx *store.Tx) (err error) {
		if t, err = ref.find(tx); err != nil {
			return err
		}
		return s.apply(tx, t, s.Clock.Now(), edit)
	})
	return t, err
}

func (s *Service) apply(tx *store.Tx, t *store.Tournament, now time.Time, edit func(*change) error) error {
	c := &change{Tournament: t, service: s, tx: tx, now: now}
	if err := edit(c); err != nil {
		return err
	}
	if err := c.save(); err != nil {
		return err
	}
	for _, end := range c.endGames {
		if err := end(); err != nil {
			return err
		}
	}
	return nil
}

// updateEach changes each tournament of a list in a transaction of its own.
func (s *Service) updateEach(ctx context.Context, list func(*store.Tx) ([]store.TournamentID, error), edit func(*change) error) error {
	var ids []store.TournamentID
	err := s.Store.View(ctx, func(tx *store.Tx) (err error) {
		ids, err = list(tx)
		return err
	})
	for _, id := range ids {
		err = errors.Join(err, s.Store.Update(ctx, func(tx *store.Tx) error { return s.applyIfStored(tx, id, s.Clock.Now(), edit) }))
	}
	return err
}

// applyIfStored passes over a tournament that was erased or can't be read, so that its games still end.
func (s *Service) applyIfStored(tx *store.Tx, id store.TournamentID, now time.Time, edit func(*change) error) error {
	t, err := tx.Tournament(id)
	if errors.Is(err, store.ErrNotFound) || errors.Is(err, store.ErrUnreadable) {
		return nil
	} else if err != nil {
		return err
	}
	return s.apply(tx, t, now, edit)
}

// changed has the post repainted, and asks for a step.
func (c *change) changed() {
	c.repaint(post)
	if !c.Over() {
		c.StepAt = c.now
	}
}

func (c *change) passed(at time.Time) bool { return !at.IsZero() && !at.After(c.now) }

func (c *change) save() error {
	c.Due = c.StepAt
	for _, m := range messagesOf(c.Tournament) {
		c.Due = schedule.Earliest(c.Due, c.paintDue(m))
	}
	return c.tx.SaveTournament(c.Tournament)
}

func latest(times ...time.Time) time.Time { return slices.MaxFunc(times, time.Time.Compare) }
