package main

import (
	"cmp"
	"context"
	"errors"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

// driver hands each turn to the table that has waited longest.
type driver struct {
	waiting chan *table
	turns   *errgroup.Group
	current atomic.Pointer[stage]
}

// drive runs the stages one after another, with no pause between them.
func (c *club) drive(ctx context.Context, p *process, tables []*table) error {
	turns, playing := errgroup.WithContext(ctx)
	d := driver{waiting: make(chan *table, len(tables)), turns: turns}
	for _, t := range tables {
		d.waiting <- t
	}
	var stages []*stage
	for _, rate := range c.Rates {
		round := time.Second * time.Duration(len(tables)) / time.Duration(rate)
		s := &stage{rate: rate, pause: min(time.Second, round/10), before: c.read(p)}
		d.current.Store(s)
		for due := range s.schedule(playing, c.For) {
			s.watchMemory(p, c.For)
			d.turn(playing, s, due)
		}
		s.after, stages = c.read(p), append(stages, s)
	}
	if err := cmp.Or(turns.Wait(), ctx.Err()); err != nil {
		return err
	}
	c.report(stages)
	return c.checkViolations(stages)
}

// turn is one move. A game's last is followed by a challenge and its acceptance,
// which get a turn of their own only if they fail.
func (d *driver) turn(ctx context.Context, s *stage, due time.Time) {
	// The wait for a table, if all are held up, counts against the bot too.
	t := <-d.waiting
	var tap *discordsim.Pending
	var err error
	if t.game().match.Playing() {
		// Taps go one at a time, or they would keep answers from the simulator's lock.
		if tap, err = t.tap(); err != nil {
			s.noteTap(0, err)
			d.waiting <- t
			return
		}
	}
	d.turns.Go(func() error {
		defer func() { d.waiting <- t }()
		if tap != nil {
			err = t.awaitMove(ctx, tap)
			s.noteTap(time.Since(due), err)
		}
		if err == nil && !t.game().match.Playing() {
			err = t.begin(ctx, s.pause)
			d.current.Load().noteStart(err)
		}
		if errors.Is(err, errBusy) || errors.Is(err, errLate) {
			return nil
		}
		return err
	})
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
