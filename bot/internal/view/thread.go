package view

import (
	"strings"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// Announcement is the one line that a game with a thread has in its channel.
func (v View) Announcement(game *store.Game) discord.Message {
	players := v.about(game, match.Challenger)
	switch {
	case game.Live() && openToAnyone(game):
		return discord.Message{Content: v.Fill("thread.open", players)}
	case game.Live():
		return discord.Message{Content: v.Fill("thread.starter", players)}
	case !game.Match.Started():
		return v.challenge(game)
	}
	players.Word, _, _ = strings.Cut(v.result(game), "\n")
	return discord.Message{Content: v.Fill("thread.over", players)}
}

// ThreadName holds no person's name, since it outlives all that is stored.
func (v View) ThreadName(game *store.Game) string {
	return v.Fill("thread.name", i18n.Args{Count: int(game.ID)})
}

// InThread answers a command that acted on a game in one of the channel's threads.
func (v View) InThread(game *store.Game) discord.Message {
	return private(v.Fill("thread.done", i18n.Args{Word: channelMention(game.Channel)}))
}
