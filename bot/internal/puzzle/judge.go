package puzzle

import (
	"context"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/solver"
)

// Placements is how many pieces both sides place during a win in so many turns.
func Placements(turns int) int { return 2*turns - 1 }

// losesInTime reports whether the defender's value leaves the attacker a win
// within turns, counting the one just played.
func losesInTime(defender solver.Value, turns int) bool {
	return defender.Result == solver.Loss && defender.Placements < Placements(turns)
}

// winsInTime is losesInTime for the value of the attacker, who has placed and has yet to give.
func winsInTime(attacker solver.Value, turns int) bool {
	return attacker.Result == solver.Win && attacker.Placements < Placements(turns)
}

// FirstMoves counts the moves that don't lose at once, and those of them that win
// in time. A move is a cell and a gift, or only a cell in a puzzle of one turn.
func (p Puzzle) FirstMoves(ctx context.Context, s *solver.Solver) (plausible, winning int, err error) {
	if p.Turns == 1 {
		hand, _ := p.Position.Hand()
		return p.Position.Free().Len(), p.Position.WinningCells(hand).Len(), nil
	}
	for cell := range p.Position.Free().All() {
		placed, _ := p.Position.Place(cell)
		for piece := range placed.SafeGifts().All() {
			given, _ := placed.Give(piece)
			wins, err := keepsTheWin(ctx, s, given, p.Turns)
			if err != nil {
				return 0, 0, err
			}
			plausible++
			if wins {
				winning++
			}
		}
	}
	return plausible, winning, nil
}

func keepsTheWin(ctx context.Context, s *solver.Solver, given engine.Position, turns int) (bool, error) {
	// Asking whether the defender holds a draw is cheaper than solving, and rules out most moves.
	if holds, err := s.AtLeast(ctx, given, solver.Draw); holds || err != nil {
		return false, err
	}
	defence, err := s.Solve(ctx, given)
	return losesInTime(defence.Value, turns), err
}
