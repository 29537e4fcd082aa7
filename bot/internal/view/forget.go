package view

import (
	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
)

// AskForget asks a person to confirm that they want to be forgotten.
func (v View) AskForget() discord.Message {
	return private(v.Text("forget.ask"), []discordgo.Button{
		{CustomID: button.ID(button.Forget{}), Label: v.Text("button.cancel")},
		{CustomID: button.ID(button.Forget{Answer: button.Confirmed}), Label: v.Text("forget.confirm"), Style: discordgo.DangerButton},
	})
}
