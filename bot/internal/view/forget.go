package view

import (
	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
)

// AskForget asks first.
func (v View) AskForget() discord.Message {
	return private(v.Text("forget.ask"), []discord.Button{
		{ID: button.ID(button.Forget{}), Label: v.Text("button.cancel")},
		{ID: button.ID(button.Forget{Answer: button.Confirmed}), Label: v.Text("forget.confirm"), Style: discord.Danger},
	})
}
