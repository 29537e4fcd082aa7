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
	// A bot that takes less than restingShare of a core has no more games to grade.
	restingShare = 0.05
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

// measureIdle first lets the bot grade the imported games, which it does in its spare time.
func (c *club) measureIdle(ctx context.Context, p *process) error {
	for {
		share, err := p.shareOfACore(ctx, time.Second)
		if err != nil {
			return err
		}
		if share < restingShare {
			break
		}
		if time.Since(p.started) > setUpTimeout {
			printf(c.out, "not idle after %v: %.0f%% of a core, %d MB\n", setUpTimeout, 100*share, p.megabytes())
			return nil
		}
	}
	rested := time.Since(p.started)
	share, err := p.shareOfACore(ctx, c.Idle)
	if err != nil {
		return err
	}
	printf(c.out, "idle: %.2f%% of a core, %d MB, from %.0f s after the start\n", 100*share, p.megabytes(), rested.Seconds())
	return nil
}

// shareOfACore watches the bot's CPU time for so long.
func (p *process) shareOfACore(ctx context.Context, length time.Duration) (float64, error) {
	before := p.cpuTime()
	select {
	case <-time.After(length):
		return (p.cpuTime() - before).Seconds() / length.Seconds(), nil
	case <-ctx.Done():
		return 0, ctx.Err()
	}
}
