package view

import (
	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/engine/review"
	"github.com/quarto-bot/quartobot/engine/solver"
	"github.com/quarto-bot/quartobot/render"
	"github.com/quarto-bot/quartobot/store"
)

// Replay is a finished game in motion, with its notation.
func (v View) Replay(game Reviewed) discord.Message {
	title, about := "### "+v.Text("replay.title"), small(v.reviewedName(game))
	if game.Stored != nil {
		title, about = title+" · "+v.result(game.Stored), v.footer(game.Stored)
	}
	message := discord.Message{
		Content: lines(title, about+" · `"+game.String()+"`"),
		Rows:    [][]discordgo.Button{{{CustomID: game.reviewID(0, button.ToOpen), Label: v.Text("review.button")}}},
	}
	scenes := v.replayScenes(game)
	message = v.withDrawing(message, scenes[len(scenes)-1], "replay.gif", func(last render.Scene) []byte {
		scenes[0].HighContrast = last.HighContrast
		return render.Animation(scenes[0], scenes[1:]...)
	})
	message.Image.Alt = v.Text("replay.picture") + " " + message.Image.Alt
	return message
}

// replayScenes has the score in every scene, since a client may show only the first.
func (v View) replayScenes(game Reviewed) []render.Scene {
	result, winning := v.replayEnd(game)
	unlit := v.reviewedStrip(game)
	for seat, side := range result.Sides {
		unlit.Sides[seat].Note = side.Note
	}
	var scenes []render.Scene
	scene := render.Scene{Position: game.Moves[0].From}
	for _, move := range game.Moves {
		if move.To != move.From {
			scene.Strip = lighting(unlit, move)
			scenes, scene = append(scenes, scene), sceneAfter(move)
		}
	}
	scene.Strip, scene.Winning = result, winning
	return append(scenes, scene)
}

var scores = map[solver.Result]string{solver.Win: "1", solver.Draw: "½", solver.Loss: "0"}

// replayEnd returns the strip with the score, and the Quartos that won the game.
func (v View) replayEnd(game Reviewed) (strip render.Strip, winning []engine.Pattern) {
	if game.Stored != nil {
		return gameStrip(game.Stored), sceneOf(game.Stored.Match).Winning
	}
	strip = v.reviewedStrip(game)
	for seat := range strip.Sides {
		side := &strip.Sides[seat]
		result, ended := game.Result(match.Seat(seat))
		if ended {
			side.Note = scores[result]
		}
		if last := game.Moves[len(game.Moves)-1]; result == solver.Win {
			side.Lit, side.Icons = true, render.WinIcon
			if last.Kind != review.Gift {
				winning = last.To.QuartosThrough(last.Last)
			}
		}
	}
	return strip, winning
}

// lighting returns the strip with the maker of a move lit.
func lighting(strip render.Strip, move review.Move) render.Strip {
	icon := render.CallIcon
	if move.To != move.From {
		icon = moveIcon(move.From)
	}
	strip.Sides[move.Seat].Lit = true
	strip.Sides[move.Seat].Icons |= icon
	return strip
}

func sceneAfter(move review.Move) render.Scene {
	if move.Kind == review.Gift && move.Turn == 1 {
		// Nothing was placed yet, though a game that was set up has pieces on its board.
		return render.Scene{Position: move.To}
	}
	return render.Scene{Position: move.To, Last: engine.SetOf(move.Last)}
}

func (v View) replayButton(game *store.Game, label string) discordgo.Button {
	return discordgo.Button{CustomID: button.ID(button.Replay{Game: game.ID}), Label: v.Text(label)}
}
