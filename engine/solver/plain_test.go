package solver_test

import (
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/solver"
)

// A plain alpha-beta search that shares nothing with the solver. A score is 0 for
// a draw; a win scores the cells that were free before the winning placement; a
// loss is the opposite. A score outside (alpha, beta) is only a bound.

const maxScore = 16

func plainValue(position engine.Position) solver.Value {
	free, score := position.Free().Len(), -maxScore
	if _, placing := position.Hand(); placing {
		for cell := range position.Free().All() {
			score = max(score, scorePlacement(position, cell, score, maxScore))
		}
	} else {
		score = scoreGifts(position, -maxScore, maxScore)
	}
	switch {
	case score > 0:
		return solver.Value{Result: solver.Win, Placements: free + 1 - score}
	case score < 0:
		return solver.Value{Result: solver.Loss, Placements: free + 1 + score}
	default:
		return solver.Value{Result: solver.Draw, Placements: free}
	}
}

func scorePlacement(position engine.Position, cell engine.Cell, alpha, beta int) int {
	after, _ := position.Place(cell)
	if len(after.QuartosThrough(cell)) > 0 {
		return position.Free().Len()
	}
	return scoreGifts(after, alpha, beta)
}

func scoreGifts(position engine.Position, alpha, beta int) int {
	top := -position.Free().Len()
	for piece := range position.SafeGifts().All() {
		if top = max(top, scoreSafeGift(position, piece, max(alpha, top), beta)); top >= beta {
			break
		}
	}
	return top
}

func scoreSafeGift(position engine.Position, piece engine.Piece, alpha, beta int) int {
	given, _ := position.Give(piece)
	worst := maxScore
	for cell := range given.Free().All() {
		if worst = min(worst, -scorePlacement(given, cell, -min(beta, worst), -alpha)); worst <= alpha {
			break
		}
	}
	return worst
}
