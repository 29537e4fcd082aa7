package main

import (
	"context"
	"errors"
	"time"

	"golang.org/x/sync/errgroup"
)

// drive runs the stages one after another, with no pause between them.
func (c *club) drive(ctx context.Context, p *process, tables []*table) error {
	waiting := make(chan *table, len(tables))
	for _, t := range tables {
		waiting <- t
	}
	turns, ctx := errgroup.WithContext(ctx)
	var stages []*stage
	for _, rate := range c.Rates {
		round := time.Second * time.Duration(len(tables)) / time.Duration(rate)
		s := &stage{rate: rate, pause: min(time.Second, round/10), before: c.read(p)}
		for due := range s.schedule(ctx, c.For) {
			s.watchMemory(p, c.For)
			// The wait for a table, if all are held up, counts against the bot too.
			t := <-waiting
			turns.Go(func() error {
				defer func() { waiting <- t }()
				return s.turn(ctx, t, due)
			})
		}
		s.after, stages = c.read(p), append(stages, s)
	}
	if err := turns.Wait(); err != nil {
		return err
	}
	c.report(stages)
	return c.checkViolations(stages)
}

// turn is one move. Between games it is a challenge and its acceptance, which
// follow a game's last move at once and are tried again only if that fails.
func (s *stage) turn(ctx context.Context, t *table, due time.Time) (err error) {
	if t.game().match.Playing() {
		err = t.move(ctx)
		s.noteTap(time.Since(due), err)
	}
	if err == nil && !t.game().match.Playing() {
		err = t.begin(ctx, s.pause)
		s.noteStart(err)
	}
	if errors.Is(err, errBusy) || errors.Is(err, errLate) {
		return nil
	}
	return err
}

// checkViolations lets through only the late answers that a row has shown.
func (c *club) checkViolations(stages []*stage) error {
	const unknownInteraction = 10062
	late := 0
	for _, s := range stages {
		late += s.late
	}
	for _, violation := range c.sim.Violations() {
		if late == 0 || violation.Code != 0 && violation.Code != unknownInteraction {
			return errors.New("the bot broke a rule of Discord's: " + violation.String())
		}
	}
	return nil
}
