package computer

import (
	"context"
	"math"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/solver"
)

// effort bounds the work of choosing among drawing moves.
type effort struct {
	// moves is how many drawing moves are compared.
	moves int
	// replies is how many of the safe-looking replies to each are solved.
	replies int
}

// effortAt compares fewer moves early in a game, where each search costs more. From eight
// pieces down, the comparison is complete.
func effortAt(piecesDown int) effort {
	early := [...]effort{{1, 0}, {1, 0}, {4, 0}, {2, 0}, {4, 8}, {8, 16}, {12, 24}, {20, 32}}
	if piecesDown < len(early) {
		return early[piecesDown]
	}
	return effort{math.MaxInt, math.MaxInt}
}

// trickiest returns the drawing move that leaves the most ways to go wrong. If ctx ends,
// it returns the best so far, or else the proven move that it began with.
func (mind Mind) trickiest(ctx context.Context, position engine.Position, proven move) move {
	budget := effortAt(piecesDown(position))
	chosen, most := proven, -1.0
	for _, candidate := range mind.safeMoves(position) {
		loses, err := mind.Solver.AtLeast(ctx, candidate.after, solver.Win)
		if err != nil {
			break
		}
		if loses {
			continue
		}
		if most < 0 {
			chosen = candidate
		}
		traps, err := mind.losingReplies(ctx, candidate.after, budget.replies)
		if err != nil {
			break
		}
		if traps > most {
			chosen, most = candidate, traps
		}
		if budget.moves--; budget.moves == 0 {
			break
		}
	}
	return chosen
}

// losingReplies counts the moves that lose. Those that hand over a Quarto are
// plain to see, and the others are estimated from a sample.
func (mind Mind) losingReplies(ctx context.Context, position engine.Position, sample int) (float64, error) {
	safe := mind.safeMoves(position)
	count := float64(position.Free().Len()*position.Pool().Len() - len(safe))
	sample = min(sample, len(safe))
	for _, reply := range safe[:sample] {
		loses, err := mind.Solver.AtLeast(ctx, reply.after, solver.Win)
		if err != nil {
			return 0, err
		}
		if loses {
			count += float64(len(safe)) / float64(sample)
		}
	}
	return count, nil
}

// move is a whole turn. The turn that opens a game has no cell.
type move struct {
	cell  engine.Cell
	piece engine.Piece
	after engine.Position
}

// safeMoves lists the moves that hand over no Quarto, in a random order.
func (mind Mind) safeMoves(position engine.Position) []move {
	moves := make([]move, 0, position.Free().Len()*position.Pool().Len())
	addGifts := func(cell engine.Cell, placed engine.Position) {
		for piece := range placed.SafeGifts().All() {
			given, _ := placed.Give(piece)
			moves = append(moves, move{cell, piece, given})
		}
	}
	if _, holding := position.Hand(); holding {
		for cell := range position.Free().All() {
			placed, _ := position.Place(cell)
			addGifts(cell, placed)
		}
	} else {
		addGifts(0, position)
	}
	mind.Random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	return moves
}
