package computer

import "github.com/quarto-bot/quartobot/engine"

// A plain alpha-beta search. A score is 0 for a draw; a win scores the number of
// cells that were free before the winning placement, so the winner hurries; a
// loss is the opposite. A score outside (alpha, beta) is only a bound.

const maxScore = 16

func scorePlacement(position engine.Position, cell engine.Cell, alpha, beta int) int {
	after, _ := position.Place(cell)
	free := after.Free().Len()
	if len(after.QuartosThrough(cell)) > 0 {
		return free + 1
	}
	top := -free
	for piece := range after.SafeGifts().All() {
		if top = max(top, scoreSafeGift(after, piece, max(alpha, top), beta)); top >= beta {
			break
		}
	}
	return top
}

func scoreGift(position engine.Position, piece engine.Piece, alpha, beta int) int {
	if position.WinningCells(piece) != 0 {
		return -position.Free().Len()
	}
	return scoreSafeGift(position, piece, alpha, beta)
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
