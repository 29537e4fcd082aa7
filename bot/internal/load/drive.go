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

// driver has each move played at the table that has waited longest.
type driver struct {
	waiting chan *table
	moves   *errgroup.Group
	current atomic.Pointer[stage]
}

// drive runs the stages one after another, with no pause between them.
func (c *club) drive(ctx context.Context, p *process) ([]*stage, error) {
	taps := 0.0
	for _, rate := range c.Rates {
		taps += float64(rate) * c.For.Seconds()
	}
	defer pauseCollector(int(taps))()
	moves, playing := errgroup.WithContext(ctx)
	d := driver{waiting: make(chan *table, len(c.tables)), moves: moves}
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
			d.playMove(playing, s, due)
		}
		s.after, stages = c.read(p), append(stages, s)
	}
	return stages, cmp.Or(moves.Wait(), ctx.Err())
}

// playMove plays one move. A game's last is followed at once by a challenge and its
// acceptance. If those fail, they are tried again in place of the table's next move.
func (d *driver) playMove(ctx context.Context, s *stage, due time.Time) {
	// The wait for a table, if all are held up, counts against the bot too.
	t := <-d.waiting
	var tap *discordsim.Pending
	var err error
	m := move{due: due, sent: time.Now()}
	if t.game().match.Playing() {
		// Taps are sent one at a time. Many at once would queue for the simulator's lock, and
		// delay the bot's answers, which need it too.
		if tap, err = t.tap(); err != nil {
			s.noteTap(m, err)
			d.waiting <- t
			return
		}
	}
	d.moves.Go(func() error {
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
