package view

import (
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/games"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/engine/solver"
	"github.com/quarto-bot/quartobot/render"
	"github.com/quarto-bot/quartobot/store"
)

var outlookTexts = map[solver.Result]string{
	solver.Win:  "hint.win",
	solver.Draw: "hint.draw",
	solver.Loss: "hint.loss",
}

// Hint says privately what to do next, and draws it.
func (v View) Hint(game *store.Game, hint games.Hint) discord.Message {
	m := game.Match
	hand, _ := m.Position.Hand()
	scene := render.Scene{Position: m.Position, Winning: hint.Quartos, Strip: gameStrip(game)}
	args := i18n.Args{Word: hint.Cell.String(), Piece: v.pieceInText(hint.Piece)}
	advice, outlook := "hint.pass", v.Text(outlookTexts[hint.Result])
	switch {
	case len(hint.Quartos) > 0:
		args.Pattern = v.PatternName(hint.Quartos[0])
		advice, outlook = "hint.call", ""
	case hint.HasCell && !m.AutoClaims && m.Position.WinningCells(hand).Has(hint.Cell):
		advice, scene.Good.Cells = "hint.place_and_call", engine.SetOf(hint.Cell)
	case m.Phase == match.LastCall && !m.MayCall():
		advice = "hint.no_steal"
	case hint.HasCell && hint.HasPiece:
		args.Piece = v.pieceInBrief(hint.Piece)
		advice, scene.Good = "hint.place_and_give", render.Marks{Cells: engine.SetOf(hint.Cell), Pieces: engine.SetOf(hint.Piece)}
	case hint.HasCell:
		advice, scene.Good.Cells = "hint.place", engine.SetOf(hint.Cell)
	case hint.HasPiece:
		advice, scene.Good.Pieces = "hint.give", engine.SetOf(hint.Piece)
	}
	message := private(lines(small(v.Text("hint.assisted")), outlook, "💡 "+v.Fill(advice, args)))
	return v.withBoard(message, scene)
}
