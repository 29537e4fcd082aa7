package view

import (
	"strings"

	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/review"
	"github.com/quarto-bot/quartobot/engine/solver"
	"github.com/quarto-bot/quartobot/store"
)

// costTexts is indexed by the results before and after a move.
var costTexts = map[[2]solver.Result]string{
	{solver.Win, solver.Win}:   "verdict.still_won",
	{solver.Draw, solver.Draw}: "verdict.still_drawn",
	{solver.Loss, solver.Loss}: "verdict.still_lost",
	{solver.Win, solver.Draw}:  "verdict.win_to_draw",
	{solver.Win, solver.Loss}:  "verdict.win_to_loss",
	{solver.Draw, solver.Loss}: "verdict.draw_to_loss",
}

// judgement says what was played, what it cost, and what would have held, in two lines.
func (v View) judgement(game *store.Game, move review.Move) string {
	args := v.about(game, move.Seat)
	played := v.played(move, args)
	switch verdict := move.Verdict; {
	case verdict == nil:
		return lines(played, v.Text("verdict.pending"))
	case move.Kind == review.Placement && len(move.To.QuartosThrough(move.Last)) > 0:
		return played
	case move.Mistake():
		played = "❌ " + played
	}
	cost := v.Fill(costTexts[[2]solver.Result{move.Verdict.Before, move.Verdict.After}], args)
	return lines(played, strings.TrimSpace(cost+" "+v.better(move)))
}

func (v View) played(move review.Move, args i18n.Args) string {
	piece, _ := move.To.Hand()
	if move.Kind == review.Placement {
		piece, _ = move.From.Hand()
	}
	args.Piece, args.Word = v.pieceInBrief(piece), move.Last.String()
	quartos := move.To.QuartosThrough(move.Last)
	quarto := v.aboutQuarto(move.To, quartos)
	args.Pattern, args.Traits = quarto.Pattern, quarto.Traits
	switch {
	case move.Kind == review.MissedCall:
		return v.Fill("verdict.missed_call", args)
	case move.Kind == review.MissedSteal:
		return v.Fill("verdict.missed_steal", args)
	case move.Kind == review.Gift && move.To.WinningCells(piece) != 0:
		args.Word = v.cellsInText(move.To.WinningCells(piece))
		return v.Fill("verdict.gave_quarto", args)
	case move.Kind == review.Gift:
		return v.Fill("verdict.gave", args)
	}
	placed := v.Fill("verdict.placed", args)
	switch {
	case len(quartos) > 0:
		return placed + " " + v.Fill("result.quarto", args)
	case move.To.Pool() != 0 && move.To.SafeGifts() == 0:
		return placed + " " + v.Text("verdict.no_safe_gift")
	default:
		return placed
	}
}

// better names the choices that the picture ticks.
func (v View) better(move review.Move) string {
	verdict := move.Verdict
	args := i18n.Args{Word: v.cellsInText(verdict.Cells), Count: verdict.Pieces.Len()}
	for piece := range verdict.Pieces.All() {
		args.Piece = v.pieceInBrief(piece)
	}
	var choice string
	switch {
	case move.MissedQuarto():
		return v.Fill("verdict.missed_quarto", args)
	case verdict.Cells != 0:
		choice = v.Fill("verdict.better_cells", args)
	case verdict.Pieces.Len() == 1:
		choice = v.Fill("verdict.better_piece", args)
	case verdict.Pieces != 0:
		choice = v.Fill("verdict.better_pieces", args)
	case move.Kind == review.MissedCall, move.Kind == review.MissedSteal:
		return v.Text("verdict.better_call")
	default:
		return ""
	}
	if verdict.Before == solver.Win {
		return v.Fill("verdict.kept_win", i18n.Args{Word: choice})
	}
	return v.Fill("verdict.kept_draw", i18n.Args{Word: choice})
}

// cellsInText lists cells as alternatives: "a1, b2 or c3".
func (v View) cellsInText(cells engine.Set[engine.Cell]) (text string) {
	left := cells.Len()
	for cell := range cells.All() {
		name := "**" + cell.String() + "**"
		switch left--; {
		case text == "":
			text = name
		case left > 0:
			text += ", " + name
		default:
			text = v.Fill("refusal.either", i18n.Args{Word: text, Other: name})
		}
	}
	return text
}
