package main

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"
)

const (
	launches     = 5
	leaderboards = 200
)

// measureWithoutPlay prints what the size of the database could slow, with nobody playing.
func (c *club) measureWithoutPlay(ctx context.Context) error {
	var startUps durations
	for n := range launches {
		p, err := c.launch(ctx)
		if err != nil {
			return err
		}
		startUps = append(startUps, p.startUp)
		if n == launches-1 {
			printf(c.out, "start-up: %.1f ms\n", startUps.percentile(50))
			err = errors.Join(c.measureLeaderboard(ctx), c.measureIdle(ctx, p))
		}
		if err := errors.Join(err, p.stop()); err != nil {
			return err
		}
	}
	return nil
}

func (c *club) measureLeaderboard(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, setUpTimeout)
	defer cancel()
	var times durations
	for range leaderboards {
		asker, began := c.visitor(), time.Now()
		answer, err := asker.Run(ctx, "/quarto leaderboard")
		times = append(times, time.Since(began))
		if err != nil {
			return err
		} else if !strings.Contains(answer.Message.Content, "Player ") {
			return fmt.Errorf("the leaderboard ranks nobody, so use --fill: %q", answer.Message.Content)
		}
	}
	printf(c.out, "leaderboard: %.2f ms\n", times.percentile(50))
	return nil
}

func (c *club) measureIdle(ctx context.Context, p *process) error {
	before := p.cpuTime()
	select {
	case <-time.After(c.Idle):
	case <-ctx.Done():
		return ctx.Err()
	}
	printf(c.out, "idle: %.2f%% of a core, %d MB\n", 100*(p.cpuTime()-before).Seconds()/c.Idle.Seconds(), p.megabytes())
	return nil
}
