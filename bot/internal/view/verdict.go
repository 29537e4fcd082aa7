package view

import (
	"slices"

	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/review"
	"github.com/quarto-bot/quartobot/engine/solver"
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

// maxCellsNamed is how many better cells fit a phone's line. The picture ticks them all.
const maxCellsNamed = 2

// judgement says what was played, and what it was worth. Each fits one line of a phone.
func (v View) judgement(page reviewPage) string {
	move := page.move()
	args := v.aboutQuarto(move.To, move.To.QuartosThrough(move.Last))
	args.Player, args.Other = v.reviewedPlayer(page.Reviewed, move.Seat), v.reviewedPlayer(page.Reviewed, move.Seat.Other())
	switch {
	case move.Kind == review.MissedCall:
		return lines(v.Fill("verdict.missed_call", args), v.Fill("verdict.quarto", args))
	case move.Kind == review.MissedSteal:
		return lines(v.Fill("verdict.missed_steal", args), v.Fill("verdict.quarto", args))
	case page.turnMoves()[0].Verdict == nil && !move.Mistake():
		return lines(v.played(page), v.Text("verdict.pending"))
	case move.Kind == review.Placement && args.Pattern != "":
		return lines(v.played(page), v.Fill("verdict.quarto", args))
	case !move.Mistake():
		return lines(v.played(page), v.Fill(costTexts[[2]solver.Result{move.Verdict.Before, move.Verdict.After}], args))
	case page.hidden:
		return lines(v.played(page), v.cost(move)+" "+v.Text("verdict.find_better"))
	default:
		return lines(v.played(page), v.cost(move)+" "+v.Fill("verdict.better", i18n.Args{Word: v.better(move.Verdict)}))
	}
}

// played names the turn's placement and gift, with a cross before each that is a mistake.
func (v View) played(page reviewPage) string {
	args := i18n.Args{Player: v.reviewedPlayer(page.Reviewed, page.move().Seat)}
	for _, move := range page.turnMoves() {
		var cross string
		if move.Mistake() {
			cross = "❌"
		}
		if piece, gave := move.To.Hand(); move.Kind == review.Placement {
			args.Word = cross + "**" + move.Last.String() + "**"
		} else if gave && move.Kind != review.MissedSteal {
			args.Piece = cross + v.pieceInBrief(piece)
		}
	}
	switch {
	case args.Word == "":
		return v.Fill("verdict.gave", args)
	case args.Piece == "":
		return v.Fill("verdict.placed", args)
	default:
		return v.Fill("verdict.played", args)
	}
}

// cost gives a mistake's reason if it can be seen on the board, and otherwise its change of result.
func (v View) cost(move review.Move) string {
	piece, gave := move.To.Hand()
	switch winning := move.To.WinningCells(piece); {
	case move.MissedQuarto():
		return v.Text("verdict.missed_quarto")
	case gave && winning != 0:
		return v.Fill("verdict.gave_quarto", i18n.Args{Word: slices.Collect(winning.All())[0].String()})
	case !gave && move.To.SafeGifts() == 0:
		return v.Text("verdict.no_safe_gift")
	default:
		return v.Text(costTexts[[2]solver.Result{move.Verdict.Before, move.Verdict.After}])
	}
}

// better names the choices that the picture ticks, or counts them.
func (v View) better(verdict *review.Verdict) string {
	switch cells, pieces := verdict.Cells.Len(), slices.Collect(verdict.Pieces.All()); {
	case cells > maxCellsNamed:
		return v.Fill("verdict.ticked", i18n.Args{Count: cells})
	case cells > 0:
		return v.cellsInText(verdict.Cells)
	case len(pieces) == 1:
		return v.pieceInBrief(pieces[0])
	default:
		return v.Fill("verdict.ticked", i18n.Args{Count: len(pieces)})
	}
}

// cellsInText lists cells as alternatives: "a1, b2 or c3".
func (v View) cellsInText(cells engine.Set[engine.Cell]) string {
	var names []string
	for cell := range cells.All() {
		names = append(names, "**"+cell.String()+"**")
	}
	return v.Alternatives(names)
}
