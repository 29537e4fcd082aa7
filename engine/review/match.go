package review

import (
	"slices"

	"github.com/quarto-bot/quartobot/engine/match"
)

// Of returns the review of the moves that stand in m, with nothing judged yet.
func Of(m match.Match) Review {
	start, _ := m.Start()
	r := record{start: start, starter: m.Starter, ending: endingOf(m)}
	barred := barredFromStealing(m)
	for i, move := range m.Moves() {
		r.turns = append(r.turns, turn{piece: move.Piece, cell: move.Cell, placed: move.Placed, safe: move.Placed && barred[i]})
	}
	review, err := r.review()
	if err != nil {
		panic(err) // A match holds only legal moves.
	}
	return review
}

func endingOf(m match.Match) ending {
	switch outcome := m.Outcome; {
	case outcome.Ending == match.Quarto:
		return called
	case outcome.Ending == match.Stolen:
		return stolen
	case outcome.Drawn():
		return drawn
	case !outcome.Decisive():
		return ""
	case outcome.Winner == m.Starter:
		return starterWon
	default:
		return starterLost
	}
}

// barredFromStealing tells, for each turn, whether it made a Quarto that wrong
// calls had cost the opponent the right to steal.
func barredFromStealing(finished match.Match) (barred [16]bool) {
	m := match.New(finished.Setup)
	for _, action := range finished.Actions() {
		m, _ = m.Apply(action, action.At)
		cell, placed := m.Last()
		if !placed || action.Kind != match.Place && action.Kind != match.Undo && action.Kind != match.AllowUndo {
			continue
		}
		moves := m.Moves()
		index := slices.IndexFunc(moves, func(move match.Move) bool { return move.Placed && move.Cell == cell })
		thief := moves[index].Giver
		barred[index] = m.WrongCalls[thief] >= match.MaxWrongCalls && len(m.Position.QuartosThrough(cell)) > 0
	}
	return barred
}
