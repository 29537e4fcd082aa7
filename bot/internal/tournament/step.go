package tournament

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/presence"
	"github.com/quarto-bot/quartobot/bot/internal/schedule"
	"github.com/quarto-bot/quartobot/bot/internal/tournament/scoring"
	"github.com/quarto-bot/quartobot/store"
)

// Workers returns what runs the tournaments' tasks.
func (s *Service) Workers() []schedule.Worker {
	return []schedule.Worker{{Kind: store.TournamentTask, Name: "a tournament's step", Run: s.RunDue, AtOnce: 16, PerServer: 4, Retry: time.Second}}
}

// RunDue takes a tournament's step, and paints what is owed.
func (s *Service) RunDue(ctx context.Context, task store.Task) error {
	if !s.Presence.Reachable(ctx, task.Server) || s.Presence.Servers.Unavailable(task.Server) {
		return schedule.ErrNotNow
	}
	ref := Ref{task.Server, task.Tournament()}
	before, err := s.Tournament(ctx, ref)
	if err != nil {
		return ignoringGone(err)
	}
	slow := map[message]bool{}
	for _, m := range messagesOf(before) {
		slow[m] = !s.Sender.MayPaint(*m.boardIn(before))
	}
	var begun []message
	t, err := s.update(ctx, ref, func(c *change) error {
		if err := c.step(); err != nil {
			return err
		}
		begun = c.beginPaints(slow)
		return nil
	})
	if err != nil || len(begun) == 0 {
		return ignoringGone(err)
	}
	standings, err := s.withNames(ctx, t)
	if err != nil {
		return fmt.Errorf("tournament %d: %w", ref.ID, err)
	}
	// The paints have all begun, so none may use up its lease waiting for another.
	var paints sync.WaitGroup
	for _, m := range begun {
		paints.Go(func() { s.Sender.Deliver(ctx, record{s, standings, m}, nil) })
	}
	paints.Wait()
	return nil
}

func ignoringGone(err error) error {
	if errors.Is(err, ErrNotFound) {
		return nil
	}
	return err
}

// step does what is due, and sets the time of the next step.
func (c *change) step() (err error) {
	switch {
	case !c.passed(c.StepAt):
		return nil
	case c.service.Presence.Servers.Membership(c.Server) == presence.NotMember:
		return c.closeWithChannel()
	case c.Running():
	case !c.passed(c.Starts):
		c.StepAt = c.Starts
		return nil
	case LacksPlayers(c.Tournament):
		return c.end(store.CalledOff)
	default:
		// An outage that put the start off has to be made up for, like any later one.
		c.begin(c.Starts)
	}
	c.makeUpForOutages()
	var next time.Time
	switch c.format() {
	case scoring.Arena:
		next, err = c.stepArena()
	case scoring.Swiss:
		next, err = c.stepSwiss()
	case scoring.League:
		next, err = c.stepLeague()
	}
	c.StepAt = next
	return err
}

// begin starts the tournament, whose next step makes the first pairings.
func (c *change) begin(due time.Time) {
	c.Began, c.Resumed = c.now, due
	switch c.format() {
	case scoring.Arena:
		c.Deadline = c.now.Add(c.Length)
	case scoring.Swiss:
		c.beginSwiss()
	case scoring.League:
		c.beginLeague()
	}
	c.changed()
}
