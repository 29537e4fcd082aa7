package view

import (
	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/games"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// Menu is the private menu behind More. It offers only what the seat may do now. The
// opponent's request is answered on the board.
func (v View) Menu(game *store.Game, seat match.Seat) discord.Message {
	m := game.Match
	may := func(kind match.Kind) bool {
		_, err := m.Apply(match.Action{Kind: kind, Seat: seat}, m.Changed())
		return err == nil
	}
	buttons := []discordgo.Button{v.helpButton("button.rules")}
	if may(match.Hint) {
		buttons = append(buttons, discordgo.Button{CustomID: button.ID(button.Hint(button.On(game))), Label: v.Text("button.hint")})
	}
	if may(match.Undo) {
		buttons = append(buttons, v.menuButton(game, match.Undo, "button.undo", discordgo.SecondaryButton))
	}
	if may(match.AskUndo) && games.CheckUndo(game) == nil {
		buttons = append(buttons, v.menuButton(game, match.AskUndo, "button.ask_undo", discordgo.SecondaryButton))
	}
	if may(match.OfferDraw) && !m.Offering[seat.Other()] {
		buttons = append(buttons, v.menuButton(game, match.OfferDraw, "button.offer_draw", discordgo.SecondaryButton))
	}
	leave := discordgo.Button{CustomID: button.ID(button.AskResign(button.On(game))), Label: v.Text("button.resign")}
	if m.CanAbort() {
		leave.Label = v.Text("button.abort")
	}
	return private(v.Text("menu.title"), append(buttons, leave))
}

// AskResign asks first. Its red button is not where Resign was, in case of a slow double tap.
func (v View) AskResign(game *store.Game, _ match.Seat) discord.Message {
	kind, question, label := match.Resign, "menu.resign", "button.confirm_resign"
	if game.Match.CanAbort() {
		kind, question, label = match.Abort, "menu.abort", "button.confirm_abort"
	}
	if game.Match.CanAbort() && game.Tournament != 0 {
		question = "menu.forfeit"
	}
	return private(v.Text(question), []discordgo.Button{
		v.menuButton(game, kind, label, discordgo.DangerButton),
		{CustomID: button.ID(button.More(button.On(game))), Label: v.Text("button.keep_playing")},
	})
}

// AskDrop asks before the button with an id drops a game against the computer.
func (v View) AskDrop(game store.GameID, id string) discord.Message {
	return private(v.Text("menu.drop"), []discordgo.Button{
		{CustomID: button.ID(button.Drop{}), Label: v.Text("button.keep_playing")},
		{CustomID: button.ID(button.DropFor(game, id)), Label: v.Text("button.drop"), Style: discordgo.DangerButton},
	})
}

// Chosen replaces the menu once its choice is stored.
func (v View) Chosen(game *store.Game, choice match.Kind) discord.Message {
	switch {
	case game.Match.Outcome.Ending == match.OutOfTime:
		return v.Notice("refusal.over")
	case game.Match.Outcome.Ending == match.Aborted:
		return v.Notice("menu.aborted")
	case choice == match.Accept:
		return v.Notice("menu.replacing")
	case choice == match.Resign:
		return v.Notice("menu.resigned")
	case choice == match.Undo:
		return v.Notice("menu.undone")
	case choice == match.AskUndo:
		return v.Notice("menu.asked")
	case game.Live():
		return v.Notice("menu.offered")
	default:
		return v.Notice("menu.agreed")
	}
}

func (v View) helpButton(label string) discordgo.Button {
	return discordgo.Button{CustomID: button.ID(button.Help{}), Label: v.Text(label)}
}

func (v View) menuButton(game *store.Game, kind match.Kind, label string, style discordgo.ButtonStyle) discordgo.Button {
	return discordgo.Button{CustomID: button.ID(button.Choose{Move: button.MoveIn(game, match.Action{Kind: kind})}), Label: v.Text(label), Style: style}
}
