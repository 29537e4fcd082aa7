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
func (c *club) drive(ctx context.Context, p *process) ([]*stage, error) {
	taps := 0.0
	for _, rate := range c.Rates {
		taps += float64(rate) * c.For.Seconds()
	}
	defer pauseCollector(int(taps))()
	turns, playing := errgroup.WithContext(ctx)
	d := driver{waiting: make(chan *table, len(c.tables)), turns: turns}
	for _, t := range c.tables {
		d.waiting <- t
	}
	var stages []*stage
	for _, rate := range c.Rates {
		round := time.Second * time.Duration(len(c.tables)) / time.Duration(rate)
		s := &stage{rate: rate, pause: min(time.Second, round/10), before: c.read(p)}
		d.current.Store(s)
		for due := range s.schedule(playing, c.For) {
			s.watchMemory(p, c.For)
			d.turn(playing, s, due)
		}
		s.after, stages = c.read(p), append(stages, s)
	}
	return stages, cmp.Or(turns.Wait(), ctx.Err())
}

// turn is one move. A game's last is followed by a challenge and its acceptance,
// which get a turn of their own only if they fail.
func (d *driver) turn(ctx context.Context, s *stage, due time.Time) {
	// The wait for a table, if all are held up, counts against the bot too.
	t := <-d.waiting
	var tap *discordsim.Pending
	var err error
	m := move{due: due, sent: time.Now()}
	if t.game().match.Playing() {
		// Taps go one at a time, or they would keep answers from the simulator's lock.
		if tap, err = t.tap(); err != nil {
			s.noteTap(m, err)
			d.waiting <- t
			return
		}
	}
	d.turns.Go(func() error {
		defer func() { d.waiting <- t }()
		if tap != nil {
			err = t.awaitMove(ctx, tap)
			m.interaction, m.shown = tap.ID(), time.Now()
			s.noteTap(m, err)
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
