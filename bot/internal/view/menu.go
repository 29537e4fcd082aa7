package view

import (
	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/lesson"
	"github.com/quarto-bot/quartobot/bot/internal/puzzle"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/render"
	"github.com/quarto-bot/quartobot/store"
)

// Menu is the private menu behind More.
func (v View) Menu(game *store.Game, seat match.Seat) discord.Message {
	buttons := []discordgo.Button{v.helpButton("button.rules")}
	switch {
	case game.Match.Level != match.Human:
		buttons = append(buttons,
			discordgo.Button{CustomID: button.ID(button.Hint(button.On(game))), Label: v.Text("button.hint")},
			v.menuButton(game, match.Undo, "button.undo", discordgo.SecondaryButton))
	case game.Match.Offering[seat.Other()]:
		buttons = append(buttons, v.menuButton(game, match.AcceptDraw, "button.accept_draw", discordgo.PrimaryButton))
	default:
		buttons = append(buttons, v.menuButton(game, match.OfferDraw, "button.offer_draw", discordgo.SecondaryButton))
	}
	buttons = append(buttons, discordgo.Button{CustomID: button.ID(button.AskResign(button.On(game))), Label: v.Text("button.resign")})
	return private(v.Text("menu.title"), buttons)
}

// AskResign asks first. Its red button is not where Resign was, in case of a double tap.
func (v View) AskResign(game *store.Game) discord.Message {
	return private(v.Text("menu.resign"), []discordgo.Button{
		v.menuButton(game, match.Resign, "button.confirm_resign", discordgo.DangerButton),
		{CustomID: button.ID(button.More(button.On(game))), Label: v.Text("button.keep_playing")},
	})
}

// Chosen replaces the menu once its choice is stored.
func (v View) Chosen(game *store.Game, choice match.Kind) discord.Message {
	switch {
	case choice == match.Resign:
		return v.Notice("menu.resigned")
	case choice == match.Undo:
		return v.Notice("menu.undone")
	case game.Live():
		return v.Notice("menu.offered")
	default:
		return v.Notice("menu.agreed")
	}
}

// Help is the rules in one screen.
func (v View) Help() discord.Message {
	message := v.Notice("help.text")
	message.Image = &discord.Image{Name: "guide.png", Alt: v.Text("picture.guide"), Data: render.Guide()}
	message.Rows = [][]discordgo.Button{{v.learnButton(lesson.SpotTheTrait, "lesson.learn"), v.puzzleButton(puzzle.Daily, "puzzle.daily")}}
	return message
}

func (v View) helpButton(label string) discordgo.Button {
	return discordgo.Button{CustomID: button.ID(button.Help{}), Label: v.Text(label)}
}

func (v View) menuButton(game *store.Game, kind match.Kind, label string, style discordgo.ButtonStyle) discordgo.Button {
	return discordgo.Button{CustomID: button.ID(button.Choose{Move: button.MoveIn(game, match.Action{Kind: kind})}), Label: v.Text(label), Style: style}
}
