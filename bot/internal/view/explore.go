package view

import (
	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/explore"
)

// ExploreButton opens the analysis board at the end of a line, in a new private message.
// For a step of a review, the line is [explore.LineOf].
func (v View) ExploreButton(line explore.Line) discordgo.Button {
	return discordgo.Button{CustomID: button.ID(button.Explore{Line: line, Do: button.OpenBoard}), Label: v.Text("explore.button")}
}
