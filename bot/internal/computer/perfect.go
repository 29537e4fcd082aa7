package computer

import (
	"context"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/solver"
)

// perfect makes no mistake, and sets traps in a drawn game. It lasts one turn.
type perfect struct {
	Mind
	// planned is the move that was chosen when placing. Its gift is still to be made.
	planned *move
}

func (*perfect) notices(bool) bool { return true }

func (p *perfect) place(ctx context.Context, position engine.Position) (engine.Cell, error) {
	chosen, err := p.choose(ctx, position)
	p.planned = &chosen
	return chosen.cell, err
}

func (p *perfect) give(ctx context.Context, position engine.Position) (engine.Piece, error) {
	if p.planned != nil {
		return p.planned.piece, nil
	}
	chosen, err := p.choose(ctx, position)
	return chosen.piece, err
}

func (p *perfect) choose(ctx context.Context, position engine.Position) (move, error) {
	solution, err := p.Solver.Solve(ctx, position)
	proven := move{cell: solution.Cell, piece: solution.Piece}
	if err != nil || solution.Result != solver.Draw {
		return proven, err
	}
	choosing := ctx
	if !p.Deadline.IsZero() {
		var cancel context.CancelFunc
		choosing, cancel = context.WithDeadline(ctx, p.Deadline)
		defer cancel()
	}
	return p.trickiest(choosing, position, proven), ctx.Err()
}
