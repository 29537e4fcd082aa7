package app

import (
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"strconv"

	"github.com/quarto-bot/quartobot/bot/internal/admin"
	"github.com/quarto-bot/quartobot/bot/internal/arena"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/puzzle"
	"github.com/quarto-bot/quartobot/store"
)

// screen shows games through the channel routes, which outlive interactions.
type screen struct{ *App }

func (s screen) Post(ctx context.Context, game *store.Game) (store.MessageID, error) {
	id, err := s.discord.Post(ctx, channelOf(game), nonce(game), s.view(game.Language).FreshGame(game))
	return store.MessageID(id), screenError(err)
}

func (s screen) Edit(ctx context.Context, game *store.Game) error {
	return screenError(s.discord.Edit(ctx, channelOf(game), string(game.Board.Message), s.view(game.Language).Game(game)))
}

func (s screen) Remove(ctx context.Context, game *store.Game, message store.MessageID) error {
	return screenError(s.discord.Delete(ctx, channelOf(game), string(message)))
}

func (s screen) Mark(ctx context.Context, game *store.Game) error {
	return screenError(s.discord.React(ctx, channelOf(game), string(game.Board.Message), callEmoji))
}

func channelOf(game *store.Game) discord.Channel {
	return discord.Channel{ServerID: string(game.Server), ID: string(game.Channel)}
}

// nonce makes a post safe to repeat, for as long as it would show the same.
func nonce(game *store.Game) string {
	hash := fnv.New64a()
	_, _ = fmt.Fprint(hash, game.ID, game.Match.Created.UnixMilli(), game.Board.Repost, len(game.Match.Actions()))
	return strconv.FormatUint(hash.Sum64(), 36)
}

func (b *App) postPuzzle(ctx context.Context, notice admin.Notice) error {
	channel, _ := strconv.ParseUint(string(notice.Channel), 10, 64)
	nonce := fmt.Sprintf("%s-%s", strconv.FormatUint(channel, 36), notice.Day.Format("20060102"))
	_, err := b.discord.Post(ctx, discord.Channel{ServerID: string(notice.Server), ID: string(notice.Channel)}, nonce, b.view(notice.Language).DailyPuzzle(puzzle.OfTheDay(notice.Day)))
	return screenError(err)
}

func screenError(err error) error {
	var meaning error
	switch {
	case errors.Is(err, discord.ErrMessageGone), errors.Is(err, discord.ErrTooManyEdits), errors.Is(err, discord.ErrArchived):
		meaning = arena.ErrMessageGone
	case errors.Is(err, discord.ErrChannelGone):
		meaning = arena.ErrChannelGone
	case errors.Is(err, discord.ErrForbidden), errors.Is(err, discord.ErrAutoMod):
		// A board holds nobody's own words, so there is nothing to leave out.
		meaning = arena.ErrNoAccess
	default:
		return err
	}
	return fmt.Errorf("%w: %w", meaning, err)
}
