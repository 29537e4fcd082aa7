package app

import (
	"context"
	"strings"

	"github.com/quarto-bot/quartobot/bot/internal/arena"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/store"
)

// callEmoji is the reaction that calls Quarto.
const callEmoji = "❗"

func (b *App) onReaction(ctx context.Context, reaction discord.Reaction) {
	// Some keyboards add a variation selector.
	if strings.TrimSuffix(reaction.Emoji, "\ufe0f") != callEmoji {
		return
	}
	who := arena.Person{Channel: store.ChannelID(reaction.ChannelID), User: store.UserID(reaction.UserID)}
	if b.arena.Admit(who) != nil {
		return
	}
	game, err := b.arena.React(ctx, who, store.MessageID(reaction.MessageID))
	if err == nil {
		b.arena.Show(ctx, game, nil)
	} else if _, refused := b.view("").Refusal(err, nil); !refused {
		b.warn(ctx, "a call by reaction", err)
	}
}

func (b *App) onMessageDeleted(ctx context.Context, _, message string) {
	b.warn(ctx, "replacing a deleted board", b.arena.MessageDeleted(ctx, store.MessageID(message)))
}

func (b *App) onChannelDeleted(ctx context.Context, server, channel string) {
	b.warn(ctx, "taking a deleted channel off a server's list", b.office.ChannelDeleted(ctx, store.ServerID(server), store.ChannelID(channel)))
	b.warn(ctx, "closing a deleted channel's games", b.arena.ChannelDeleted(ctx, store.ChannelID(channel)))
}

func (b *App) onChannelChanged(ctx context.Context, channel string, locked bool) {
	b.warn(ctx, "repainting a changed channel's boards", b.arena.ChannelChanged(ctx, store.ChannelID(channel), locked))
}

func (b *App) onServerLeft(ctx context.Context, server string) {
	// Discord deletes a server's commands with the bot.
	b.bareCommands.Delete(store.ServerID(server))
	b.warn(ctx, "closing the games of a server that removed the bot", b.arena.ServerLeft(ctx, store.ServerID(server)))
}

func (b *App) onServerAvailable(server string, available bool) {
	b.arena.ServerAvailable(store.ServerID(server), available)
}
