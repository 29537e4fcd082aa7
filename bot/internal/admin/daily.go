package admin

import (
	"cmp"
	"context"
	"errors"
	"strconv"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/puzzle"
	"github.com/quarto-bot/quartobot/bot/internal/settings"
	"github.com/quarto-bot/quartobot/store"
)

const (
	// retry is short, since Discord remembers a nonce for only a few minutes. A later try
	// could repeat a post whose reply was lost.
	retry = time.Minute
	// refusedRetry is the wait after Discord has refused the bot.
	refusedRetry = time.Hour
	// maxPosting leaves most of the rate limit to games, when all are due at midnight.
	maxPosting = 4
)

// planPuzzle owes a server today's puzzle, or tomorrow's if its channel has had that.
func planPuzzle(server *store.Server, now time.Time) {
	moved := server.PuzzlePostedIn != "" && server.PuzzlePostedIn != server.Settings.PuzzleChannel
	switch {
	case server.Settings.PuzzleChannel == "":
		server.PuzzleDue = time.Time{}
	case moved, server.PuzzlePosted.Before(puzzle.DayOf(now)):
		server.PuzzleDue = now
	default:
		server.PuzzleDue = server.PuzzlePosted.AddDate(0, 0, 1)
	}
}

// postPuzzle first moves the due time forward, so that a post which fails is tried again then.
func (s Service) postPuzzle(ctx context.Context, task store.Task) error {
	// A stop between a post and its record would repeat the post.
	ctx = context.WithoutCancel(ctx)
	var channel store.ChannelID
	var language string
	now := s.Clock.Now()
	err := s.Settings.ChangeServer(ctx, task.Server, func(server *store.Server) error {
		channel = "" // The transaction may run again.
		if server.PuzzleDue.After(now) {
			return nil
		}
		planPuzzle(server, now)
		if server.PuzzleDue.Equal(now) {
			channel, language = server.Settings.PuzzleChannel, cmp.Or(server.Settings.Language, server.PuzzleLanguage)
			server.PuzzleDue = now.Add(retry)
		}
		return nil
	})
	if err != nil || channel == "" {
		return err
	}
	_, failure := s.Discord.Post(ctx, discord.Channel{ServerID: string(task.Server), ID: string(channel)},
		nonce(channel, now), s.DrawPuzzle(language, puzzle.OfTheDay(now)))
	if failure != nil {
		s.Logger.WarnContext(ctx, "posting the daily puzzle failed", "server", task.Server, "error", failure)
	}
	return s.Settings.ChangeServer(ctx, task.Server, func(server *store.Server) error {
		switch {
		case failure == nil:
			server.PuzzlePosted, server.PuzzlePostedIn = puzzle.DayOf(now), channel
			planPuzzle(server, now)
		case server.Settings.PuzzleChannel != channel:
		case errors.Is(failure, discord.ErrChannelGone):
			settings.Reset(&server.Settings, settings.Puzzle)
			planPuzzle(server, now)
		case errors.Is(failure, discord.ErrForbidden), errors.Is(failure, discord.ErrAutoMod):
			server.PuzzleDue = now.Add(refusedRetry)
		}
		return nil
	})
}

// nonce names a channel's post of one day, within the 25 characters that Discord allows.
func nonce(channel store.ChannelID, now time.Time) string {
	id, _ := strconv.ParseUint(string(channel), 10, 64)
	return strconv.FormatUint(id, 36) + puzzle.DayOf(now).Format("-20060102")
}
