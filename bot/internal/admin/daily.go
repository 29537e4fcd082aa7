package admin

import (
	"cmp"
	"context"
	"errors"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/quarto-bot/quartobot/bot/internal/arena"
	"github.com/quarto-bot/quartobot/bot/internal/bell"
	"github.com/quarto-bot/quartobot/bot/internal/puzzle"
	"github.com/quarto-bot/quartobot/store"
)

const (
	// retry is short, so that a post that did land is still known by its nonce.
	retry = time.Minute
	// refusedRetry is the wait after a channel has refused the bot.
	refusedRetry = time.Hour
	// maxPosting leaves most of the rate limit to games, when all are due at midnight.
	maxPosting = 4
	// batch is large, since each look passes over other processes' overdue servers.
	batch = 1024
)

// Notice is one day's puzzle, owed to one channel.
type Notice struct {
	Server   store.ServerID
	Channel  store.ChannelID
	Language string
	// Day is its first instant, in UTC.
	Day time.Time
}

// schedule owes a server today's puzzle, or tomorrow's if it has had that.
func schedule(server *store.Server, now time.Time) {
	switch {
	case server.Settings.PuzzleChannel == "":
		server.PuzzleDue = time.Time{}
	case server.PuzzlePosted.Before(puzzle.DayOf(now)):
		server.PuzzleDue = now
	default:
		server.PuzzleDue = server.PuzzlePosted.AddDate(0, 0, 1)
	}
}

// Run posts the daily puzzles as they come due, until ctx ends.
func (o *Office) Run(ctx context.Context) {
	for ctx.Err() == nil {
		// A sleeping timer doesn't see the wall clock jump.
		pause, nudges := retry, o.nudges
		if next, err := o.postDue(ctx); err != nil && ctx.Err() == nil {
			o.Logger.ErrorContext(ctx, "posting the daily puzzles failed", "error", err)
			nudges = nil
		} else if !next.IsZero() {
			pause = min(pause, next.Sub(o.Clock.Now()))
		}
		bell.Sleep(ctx, o.Clock, pause, nudges)
	}
}

// Idle reports whether no post is due or under way.
func (o *Office) Idle(ctx context.Context) bool {
	o.posting.Lock()
	defer o.posting.Unlock()
	due, _, err := o.due(ctx)
	if len(due) > 0 {
		o.nudges.Ring()
	}
	return err == nil && len(due) == 0
}

func (o *Office) due(ctx context.Context) (due []store.ServerID, next time.Time, err error) {
	err = o.Store.View(ctx, func(tx *store.Tx) error {
		due, next, err = tx.DueServers(store.PostPuzzle, o.Clock.Now(), batch, func(id store.ServerID) bool { return o.Shards.Owns(string(id)) })
		return err
	})
	return due, next, err
}

// postDue returns when to look again.
func (o *Office) postDue(ctx context.Context) (time.Time, error) {
	o.posting.Lock()
	defer o.posting.Unlock()
	due, next, err := o.due(ctx)
	if len(due) == 0 {
		return next, err
	}
	var posts errgroup.Group
	posts.SetLimit(maxPosting)
	for _, id := range due {
		if ctx.Err() == nil {
			// A stop between a post and its record would repeat the post.
			posts.Go(func() error { return o.post(context.WithoutCancel(ctx), id) })
		}
	}
	err = posts.Wait()
	return o.Clock.Now(), err
}

// post first moves the due time forward, so that work that dies comes back.
func (o *Office) post(ctx context.Context, id store.ServerID) error {
	var notice Notice
	now := o.Clock.Now()
	err := o.update(ctx, id, func(server *store.Server) error {
		notice = Notice{}
		if schedule(server, now); server.PuzzleDue.Equal(now) {
			notice = Notice{server.ID, server.Settings.PuzzleChannel, cmp.Or(server.Settings.Language, server.PuzzleLanguage), puzzle.DayOf(now)}
			server.PuzzleDue = now.Add(retry)
		}
		return nil
	})
	if err != nil || notice.Channel == "" {
		return err
	}
	failure := o.Post(ctx, notice)
	if failure != nil {
		o.Logger.WarnContext(ctx, "posting the daily puzzle failed", "server", id, "error", failure)
	}
	return o.update(ctx, id, func(server *store.Server) error {
		switch {
		case failure == nil:
			server.PuzzlePosted = notice.Day
			schedule(server, now)
		case server.Settings.PuzzleChannel != notice.Channel:
		case errors.Is(failure, arena.ErrChannelGone):
			Reset(&server.Settings, Puzzle)
			schedule(server, now)
		case errors.Is(failure, arena.ErrNoAccess):
			server.PuzzleDue = now.Add(refusedRetry)
		}
		return nil
	})
}
