package view

import (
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
	buttons := []discord.Button{v.helpButton("button.rules")}
	switch {
	case game.Match.Level != match.Human:
		buttons = append(buttons,
			discord.Button{ID: button.ID(button.Hint(button.On(game))), Label: v.Text("button.hint")},
			v.menuButton(game, match.Undo, "button.undo", discord.Grey))
	case game.Match.Offering[seat.Other()]:
		buttons = append(buttons, v.menuButton(game, match.AcceptDraw, "button.accept_draw", discord.Primary))
	default:
		buttons = append(buttons, v.menuButton(game, match.OfferDraw, "button.offer_draw", discord.Grey))
	}
	buttons = append(buttons, discord.Button{ID: button.ID(button.AskResign(button.On(game))), Label: v.Text("button.resign")})
	return private(v.Text("menu.title"), buttons)
}

// AskResign asks first. Its red button is not where Resign was, in case of a double tap.
func (v View) AskResign(game *store.Game) discord.Message {
	return private(v.Text("menu.resign"), []discord.Button{
		v.menuButton(game, match.Resign, "button.confirm_resign", discord.Danger),
		{ID: button.ID(button.More(button.On(game))), Label: v.Text("button.keep_playing")},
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
	message.Rows = [][]discord.Button{{v.learnButton(lesson.SpotTheTrait, "lesson.learn"), v.puzzleButton(puzzle.Daily, "puzzle.daily")}}
	return message
}

func (v View) helpButton(label string) discord.Button {
	return discord.Button{ID: button.ID(button.Help{}), Label: v.Text(label)}
}

func (v View) menuButton(game *store.Game, kind match.Kind, label string, style discord.Style) discord.Button {
	return discord.Button{ID: button.ID(button.Choose{Move: button.MoveIn(game, match.Action{Kind: kind})}), Label: v.Text(label), Style: style}
}
