package view

import (
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/bot/internal/puzzle"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/render"
)

var verdictTexts = map[puzzle.Verdict]string{
	puzzle.Solved:   "puzzle.solved",
	puzzle.Missed:   "puzzle.missed",
	puzzle.Punished: "puzzle.punished",
	puzzle.Lost:     "puzzle.lost",
	puzzle.Drawn:    "puzzle.drawn",
	puzzle.Slow:     "puzzle.slow",
}

// try is what the screens of a puzzle and of a review's Retry have in common.
type try struct {
	position engine.Position
	// turns ends with the refutation, if there is one.
	turns     []puzzle.Turn
	verdict   puzzle.Verdict
	misplaced bool
}

func tryOf(board puzzle.Board) try {
	return try{board.Position, board.Turns, board.Verdict(), board.Standing.Attempt.Misplaced}
}

func (v View) task(position engine.Position, mustWin bool) string {
	switch hand, holding := position.Hand(); {
	case !holding:
		return v.Text("board.give")
	case mustWin:
		return v.Fill("puzzle.finish", i18n.Args{Piece: v.pieceInBrief(hand)})
	default:
		return v.Fill("board.place", i18n.Args{Piece: v.pieceInText(hand)})
	}
}

func (v View) tryVerdict(t try) string {
	last := t.turns[len(t.turns)-1]
	args := v.aboutQuarto(t.position, t.position.QuartosThrough(last.Cell))
	args.Word, args.Piece = last.Cell.String(), v.pieceInBrief(last.Gift)
	return v.Fill(verdictTexts[t.verdict], args)
}

// blame says which half of a refuted turn was at fault, if it had two.
func (v View) blame(t try) string {
	if t.verdict == puzzle.Solved || t.verdict == puzzle.Missed || len(t.turns) < 2 {
		return ""
	}
	args := i18n.Args{Word: t.turns[len(t.turns)-2].Cell.String()}
	if t.misplaced {
		return v.Fill("puzzle.wrong_cell", args)
	}
	return v.Fill("puzzle.wrong_piece", args)
}

func (t try) scene() render.Scene {
	scene := render.Scene{Position: t.position}
	count := len(t.turns)
	if count > 0 {
		last := t.turns[count-1].Cell
		scene.Last, scene.Winning = engine.SetOf(last), t.position.QuartosThrough(last)
	}
	switch {
	case t.verdict == puzzle.Solved, t.verdict == puzzle.Playing:
	case t.misplaced && t.verdict != puzzle.Missed:
		scene.Bad.Cells = engine.SetOf(t.turns[count-2].Cell)
	default:
		// This is a placement that made no Quarto, or a wrong gift that the defender has just placed.
		scene.Bad.Cells = scene.Last
	}
	return scene
}
