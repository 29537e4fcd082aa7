package games

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/delivery"
	"github.com/quarto-bot/quartobot/bot/internal/schedule"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// Workers returns what runs the games' tasks.
func (s *Service) Workers() []schedule.Worker {
	// These jobs mostly wait for the rate limit that all processes share.
	const allProcesses, leastPerProcess = 32, 4
	atOnce := max(leastPerProcess, int(allProcesses*s.Shards.Share()))
	return []schedule.Worker{
		{Kind: store.GameTask, Name: "a game's timer", Run: s.RunDue, AtOnce: atOnce, PerServer: atOnce / 2, Retry: time.Second},
		// The computer's pool bounds the searches themselves.
		{Kind: store.ComputerTask, Name: "the computer's turn", Run: s.playComputer, AtOnce: 256, PerServer: 32, Retry: time.Second},
	}
}

// RunDue judges a game's deadlines, and paints what is owed.
func (s *Service) RunDue(ctx context.Context, task store.Task) error {
	if !s.Presence.Reachable(ctx, task.Server) {
		return schedule.ErrNotNow
	}
	game, err := s.view(ctx, byID(task.Game()))
	if err != nil {
		return fmt.Errorf("game %d: %w", task.Game(), err)
	}
	unavailable := s.Presence.Servers.Unavailable(game.Server)
	boardDue := delivery.Due{MayPaint: !unavailable && s.Sender.MayPaint(game.Board)}
	announcementDue := delivery.Due{MayPaint: !unavailable && s.Sender.MayPaint(game.Announcement)}

	var boardWork, announcementWork delivery.Work
	var openThread bool
	game, err = s.update(ctx, byID(task.Game()), func(c *change) error {
		c.makeUpForOutages()
		if unavailable && c.Live() {
			c.board(delivery.Unreachable{})
		}
		if err := c.tick(); err != nil {
			return err
		}
		if len(c.newActions()) > 0 {
			boardWork = c.board(delivery.Changed{})
		} else {
			boardWork = c.board(boardDue)
		}
		// A thread is tried once, so that a crash can't leave the game with two.
		openThread = c.WantsThread && boardWork == delivery.Paint
		if openThread {
			c.WantsThread = false
		}
		announcementWork = c.announcement(announcementDue)
		return nil
	})
	if err != nil {
		return fmt.Errorf("game %d: %w", task.Game(), err)
	}

	if openThread {
		game = s.giveThread(ctx, game)
	}
	// Both paints have begun, so neither may use up its lease waiting for the other.
	var paints sync.WaitGroup
	defer paints.Wait()
	if announcementWork == delivery.Paint {
		paints.Go(func() { s.Sender.Deliver(ctx, announcement{board{s, game}}, nil) })
	}
	if boardWork == delivery.Paint {
		s.Sender.Deliver(ctx, s.Board(game), nil)
	}
	return nil
}

// tick judges the deadlines. Nobody loses on a board that couldn't be shown: the
// clocks wait while it is retried, and once it is given up the game is dropped. So is a
// restored game that a player never came back to.
func (c *change) tick() error {
	switch {
	case delivery.Retrying(c.Board):
	case (!c.Board.Undelivered.IsZero() || c.Restored()) && c.Match.Playing() && passed(c.Match.Deadline, c.now):
		return c.apply(match.Action{Kind: match.Drop})
	default:
		c.Match = c.Match.Tick(c.now)
	}
	return nil
}
