package puzzle

import (
	"context"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/solver"
)

// Placements is how many pieces both sides place during a win in so many turns.
func Placements(turns int) int { return 2*turns - 1 }

// goal is what a person's turn must keep within reach: a draw, or a win within so
// many turns, counting that one.
type goal struct {
	result solver.Result
	turns  int
}

func winIn(turns int) goal { return goal{solver.Win, turns} }

// keptBy judges the value of the person, who has placed and has yet to give.
func (g goal) keptBy(person solver.Value) bool {
	return person.Result >= g.result && (g.result != solver.Win || person.Placements < Placements(g.turns))
}

// keptAgainst judges the value of the defender, who was just given a piece.
func (g goal) keptAgainst(defender solver.Value) bool {
	return g.keptBy(solver.Value{Result: -defender.Result, Placements: defender.Placements})
}

// ruling is what a tap led to.
type ruling struct {
	// position is the one after the tap, before any defence.
	position engine.Position
	verdict  Verdict
	// defence is the best answer to a gift. A placement has none.
	defence solver.Solution
	// misplaced says that a refuted turn was already wrong before its gift.
	misplaced bool
}

// judge places or gives, whichever is due. A placement that doesn't end the game is
// judged with its gift.
func (g goal) judge(ctx context.Context, from engine.Position, spot int, solve solveFunc) (r ruling, err error) {
	if spot < 0 || spot > 15 {
		return r, ErrInvalid
	}
	if _, holding := from.Hand(); holding {
		return g.judgePlacement(from, engine.Cell(spot))
	}
	if r.position, err = from.Give(engine.Piece(spot)); err != nil {
		return r, ErrInvalid
	}
	if r.defence, err = solve(ctx, r.position); err != nil || g.keptAgainst(r.defence.Value) {
		return r, err
	}
	best, err := solve(ctx, from)
	r.verdict, r.misplaced = refutation(r.defence.Value), !g.keptBy(best.Value)
	return r, err
}

func (g goal) judgePlacement(from engine.Position, cell engine.Cell) (r ruling, err error) {
	switch r.position, err = from.Place(cell); {
	case err != nil:
		return r, ErrInvalid
	case len(r.position.QuartosThrough(cell)) > 0:
		r.verdict = Solved
	case g == winIn(1):
		r.verdict = Missed
	}
	return r, nil
}

func refutation(defender solver.Value) Verdict {
	switch {
	case defender.Result == solver.Loss:
		return Slow
	case defender.Result == solver.Draw:
		return Drawn
	case defender.Placements == 1:
		return Punished
	default:
		return Lost
	}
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
	return winIn(turns).keptAgainst(defence.Value), err
}
