package view

import "github.com/quarto-bot/quartobot/bot/internal/discord"

// Confirmed is the Name of the Forget button that erases. The other keeps all.
const Confirmed = "yes"

// AskForget asks first.
func (v View) AskForget() discord.Message {
	return private(v.Text("forget.ask"), []discord.Button{
		{ID: ButtonID{Verb: Forget}.String(), Label: v.Text("button.cancel")},
		{ID: ButtonID{Verb: Forget, Name: Confirmed}.String(), Label: v.Text("forget.confirm"), Style: discord.Danger},
	})
}
