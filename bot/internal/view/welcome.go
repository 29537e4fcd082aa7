package view

import (
	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/bot/internal/lesson"
)

// Welcome greets a server that has just added the bot.
func (v View) Welcome() discord.Message {
	learn := v.learnButton(lesson.SpotTheTrait, "lesson.learn")
	learn.Style = discordgo.SecondaryButton
	return discord.Message{
		Content: lines(v.Text("welcome.hello"), v.Text("challenge.pitch")),
		Rows: [][]discordgo.Button{{
			{CustomID: button.ID(button.FirstGame{}), Label: v.Text("button.computer"), Style: discordgo.PrimaryButton},
			learn,
			{CustomID: button.ID(button.ChallengeAnyone{}), Label: v.Text("welcome.challenge")},
		}},
	}
}

// CommandsOnly explains that a server has installed the commands without the bot.
func (v View) CommandsOnly(invite string) discord.Message {
	return private(v.Fill("welcome.commands_only", i18n.Args{Word: invite}))
}
