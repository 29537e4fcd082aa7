package computer

import (
	"cmp"
	"context"
	"math/rand/v2"

	"github.com/quarto-bot/quartobot/engine"
)

// How often a beginner gets each thing right.
const (
	looksForAWin  = 0.6
	checksTheGift = 0.4
	seesOwnQuarto = 0.7
	seesASteal    = 0.3
)

// easy plays like a beginner: it hands over wins and overlooks Quartos.
type easy struct{ random *rand.Rand }

func (e easy) notices(stealing bool) bool {
	if stealing {
		return e.random.Float64() < seesASteal
	}
	return e.random.Float64() < seesOwnQuarto
}

func (e easy) place(_ context.Context, position engine.Position) (engine.Cell, error) {
	if hand, _ := position.Hand(); e.random.Float64() < looksForAWin {
		return cmp.Or(position.WinningCells(hand), position.Free()).Pick(e.random), nil
	}
	return position.Free().Pick(e.random), nil
}

func (e easy) give(_ context.Context, position engine.Position) (engine.Piece, error) {
	if e.random.Float64() < checksTheGift {
		return cmp.Or(position.SafeGifts(), position.Pool()).Pick(e.random), nil
	}
	return position.Pool().Pick(e.random), nil
}
