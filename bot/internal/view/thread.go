package view

import (
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// ThreadStarter is the one line that a game with a thread leaves in its channel.
func (v View) ThreadStarter(game *store.Game) discord.Message {
	id := "thread.starter"
	if openToAnyone(game) {
		id = "thread.open"
	}
	return discord.Message{Content: v.Fill(id, v.about(game, match.Challenger))}
}

// ThreadName holds no person's name, since it outlives all that is stored.
func (v View) ThreadName(game *store.Game) string {
	return v.Fill("thread.name", i18n.Args{Count: int(game.ID)})
}
