package app

import (
	"context"
	"errors"
	"time"

	"github.com/cenkalti/backoff/v5"

	"github.com/quarto-bot/quartobot/bot/internal/bell"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/store"
)

// permissions are those that the invite link asks for. The last two are only
// for the reaction that calls Quarto.
const permissions = discord.ViewChannel | discord.SendMessages | discord.SendMessagesInThreads | discord.AttachFiles |
	discord.CreatePublicThreads | discord.AddReactions | discord.ReadMessageHistory

// install gives the application its commands and emojis, and keeps trying. Of
// several processes, only that of the first shard does, so that none race.
func (b *App) install(ctx context.Context) {
	b.logger.InfoContext(ctx, "connected; this link adds the bot to a server",
		"invite", discord.InviteURL(b.identity.Load().ApplicationID, permissions))
	if b.shards.Owns("") {
		b.persist(ctx, "registering the commands", func() error { return b.discord.SetCommands(ctx, "", globalCommands()) })
		b.persist(ctx, "uploading the emojis", func() error { return b.uploadEmojis(ctx) })
	} else {
		b.persist(ctx, "finding the emojis", func() error { return b.awaitEmojis(ctx) })
	}
	if ctx.Err() == nil {
		b.logger.InfoContext(ctx, "ready")
		b.installed.Store(true)
	}
}

// persist tries until it succeeds, ever more slowly, and at once after a reconnection.
func (b *App) persist(ctx context.Context, doing string, try func() error) {
	pauses := backoff.NewExponentialBackOff()
	pauses.InitialInterval, pauses.MaxInterval = time.Second, 5*time.Minute
	for ctx.Err() == nil {
		err := try()
		if err == nil {
			return
		}
		b.warn(ctx, doing, err)
		bell.Sleep(ctx, b.clock, pauses.NextBackOff(), b.connections)
	}
}

// installBareCommand gives a server the bare /quarto, which can't be global.
func (b *App) installBareCommand(ctx context.Context, server store.ServerID) {
	if _, tried := b.bareCommands.LoadOrStore(server, true); tried || server == "" {
		return
	}
	err := b.discord.SetCommands(ctx, string(server), serverCommands())
	b.warn(ctx, "registering the bare /quarto", err)
	if refusal, answered := errors.AsType[*discord.APIError](err); err != nil && (!answered || refusal.Passing()) {
		b.bareCommands.Delete(server)
	}
}
