package view

import (
	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/games"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/render"
	"github.com/quarto-bot/quartobot/store"
)

var anywayTexts = map[match.Kind]string{
	match.Give:  "coach.give_anyway",
	match.Place: "coach.place_anyway",
	match.Pass:  "coach.pass_anyway",
}

// Coach privately shows the mover the Quarto that they are about to lose, and asks.
func (v View) Coach(game *store.Game, warning games.CoachError) discord.Message {
	v = v.For(game.Comfort[game.Match.Mover])
	if len(warning.Missed) > 0 {
		return v.missedQuarto(game, warning)
	}
	return v.losingGift(game, warning)
}

func (v View) missedQuarto(game *store.Game, warning games.CoachError) discord.Message {
	scene, text := sceneOf(game.Match), "coach.call"
	scene.Winning = warning.Missed
	if game.Match.Stealing() {
		text = "coach.steal"
	}
	call := discordgo.Button{
		CustomID: coachAnswer(game, match.Action{Kind: match.Show, Pattern: warning.Missed[0]}),
		Label:    v.Text("button.quarto"), Style: discordgo.SuccessButton,
	}
	return v.withBoard(private(v.Fill(text, v.aboutQuarto(scene.Position, scene.Winning)), []discordgo.Button{call, v.anywayButton(game, warning.Action)}), scene)
}

// losingGift draws the board as the opponent would leave it.
func (v View) losingGift(game *store.Game, warning games.CoachError) discord.Message {
	// The coach only warns of legal moves.
	given, _ := game.Match.Position.Give(warning.Action.Piece)
	lost, _ := given.Place(warning.WinningCell)
	scene := render.Scene{Position: lost, Last: engine.SetOf(warning.WinningCell), Winning: lost.QuartosThrough(warning.WinningCell)}
	args := v.aboutQuarto(scene.Position, scene.Winning)
	args.Piece, args.Word = v.pieceInBrief(warning.Action.Piece), warning.WinningCell.String()
	another := discordgo.Button{CustomID: coachAnswer(game, match.Action{}), Label: v.Text("coach.another"), Style: discordgo.PrimaryButton}
	return v.withBoard(private(v.Fill("coach.gift", args), []discordgo.Button{another, v.anywayButton(game, warning.Action)}), scene)
}

func (v View) anywayButton(game *store.Game, action match.Action) discordgo.Button {
	return discordgo.Button{CustomID: coachAnswer(game, action), Label: v.Text(anywayTexts[action.Kind])}
}

func coachAnswer(game *store.Game, action match.Action) string {
	return button.ID(button.Coach{Move: button.MoveIn(game, action)})
}
