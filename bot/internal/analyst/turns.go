package analyst

import (
	"slices"

	"github.com/quarto-bot/quartobot/engine/review"
)

// Turn is all that one player does before the other moves. First and Last are
// indexes of a review's moves.
type Turn struct{ First, Last int }

// Turns lists a review's turns. The first is only a gift, and the last may be only a placement.
func Turns(r review.Review) (turns []Turn) {
	for index, move := range r.Moves {
		if index > 0 && move.Seat == r.Moves[index-1].Seat {
			turns[len(turns)-1].Last = index
		} else {
			turns = append(turns, Turn{index, index})
		}
	}
	return turns
}

// TurnOf returns which of the turns holds the move at index, or else the last.
func TurnOf(turns []Turn, index int) int {
	index = min(index, turns[len(turns)-1].Last)
	return slices.IndexFunc(turns, func(turn Turn) bool { return index <= turn.Last })
}
