package view

import (
	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/store"
)

// Moved replaces an old board where the bot isn't. Its button stands in for
// /quarto board, since a friend who installed nothing has no commands.
func (v View) Moved(game *store.Game) discord.Message {
	return discord.Message{
		Content: small(v.Text("guest.moved")),
		Rows:    [][]discordgo.Button{{{CustomID: button.ID(button.ShowBoard(button.On(game))), Label: v.Text("guest.show_board")}}},
	}
}

// NoClockHere refuses a pace where the bot isn't.
func (v View) NoClockHere(invite string) discord.Message {
	return private(v.Fill("guest.untimed", i18n.Args{Word: invite}))
}

// ForcedPrivate replaces a board that Discord showed to one person alone.
func (v View) ForcedPrivate(invite string) discord.Message {
	return private(v.Fill("guest.forced_private", i18n.Args{Word: invite}))
}
