package delivery

import (
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"strconv"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/store"
)

// channelRoute reaches a record's messages as a member of their channel.
type channelRoute struct {
	discord Discord
	record  Record
}

func (r channelRoute) show(ctx context.Context, message discord.Message) (store.MessageID, bool, error) {
	id, fresh, err := r.send(ctx, message)
	if errors.Is(err, discord.ErrAutoMod) && message.Plain != "" {
		message.Content = message.Plain
		return r.send(ctx, message)
	}
	return id, fresh, err
}

func (r channelRoute) send(ctx context.Context, message discord.Message) (store.MessageID, bool, error) {
	board := r.record.State().Board
	if MustPost(board) {
		id, err := r.discord.Post(ctx, r.record.Channel(), nonce(r.record), message)
		return store.MessageID(id), true, err
	}
	return board.Message, false, r.discord.Edit(ctx, r.record.Channel(), string(board.Message), message)
}

func (r channelRoute) failure(err error) Event {
	if errors.Is(err, discord.ErrChannelGone) {
		return ChannelGone{}
	}
	failed := Failed{Paint: r.record.State().Board, Cause: causeOf(err)}
	if discord.RouteBusy(err) {
		failed.Cause = Busy
	}
	return failed
}

func (r channelRoute) retire(ctx context.Context, old store.MessageID) (err error) {
	if old == r.record.State().Quoted {
		err = r.discord.Edit(ctx, r.record.Channel(), string(old), r.record.DrawRetired())
	} else {
		err = r.discord.Delete(ctx, r.record.Channel(), string(old))
	}
	if causeOf(err) != Temporary || errors.Is(err, discord.ErrChannelGone) {
		return nil
	}
	return err
}

// nonce makes a post safe to repeat. It stays the same while the post has the same content
// and replaces the same message.
func nonce(record Record) string {
	hash, board := fnv.New64a(), record.State().Board
	_, _ = fmt.Fprintln(hash, record.Name(), record.Version(), board.Repost, board.Message)
	return strconv.FormatUint(hash.Sum64(), 36)
}

func causeOf(err error) Cause {
	switch {
	case errors.Is(err, discord.ErrMessageGone), errors.Is(err, discord.ErrTooManyEdits), errors.Is(err, discord.ErrArchived):
		return MessageGone
	case errors.Is(err, discord.ErrForbidden), errors.Is(err, discord.ErrAutoMod):
		return NoAccess
	default:
		return Temporary
	}
}
