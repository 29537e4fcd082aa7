package computer

import (
	"cmp"
	"context"
	"math/rand/v2"

	"github.com/quarto-bot/quartobot/engine"
)

// medium sees everything one move ahead, and nothing further.
type medium struct{ random *rand.Rand }

func (medium) notices(bool) bool { return true }

func (m medium) place(_ context.Context, position engine.Position) (engine.Cell, error) {
	hand, _ := position.Hand()
	var leavingASafeGift engine.Set[engine.Cell]
	for cell := range position.Free().All() {
		after, err := position.Place(cell)
		if err != nil {
			return 0, err
		}
		if after.SafeGifts() != 0 {
			leavingASafeGift |= engine.SetOf(cell)
		}
	}
	return cmp.Or(position.WinningCells(hand), leavingASafeGift, position.Free()).Pick(m.random), nil
}

func (m medium) give(_ context.Context, position engine.Position) (engine.Piece, error) {
	return cmp.Or(position.SafeGifts(), position.Pool()).Pick(m.random), nil
}
