package bottest

import (
	"cmp"
	"regexp"
	"slices"

	"github.com/quarto-bot/quartobot/engine"
)

// Lowest returns the lowest member of a set, which must have one.
func Lowest[T engine.Cell | engine.Piece](set engine.Set[T]) T { return slices.Collect(set.All())[0] }

var lastPlaced = regexp.MustCompile(`Last placed: (..)`)

// PlaysCarefully makes one tap as someone who looks one move ahead.
func (p Person) PlaysCarefully() {
	p.Helper()
	board := p.Board()
	position := board.Position()
	if found := lastPlaced.FindStringSubmatch(board.Attachments[0].AltText); found != nil {
		last, _ := engine.ParseCell(found[1])
		if quartos := position.QuartosThrough(last); len(quartos) > 0 {
			p.Types("/quarto claim line:" + quartos[0].String()).Public()
			return
		}
	}
	p.MovesWithoutCalling()
}

// MovesWithoutCalling places to win or gives a safe piece, where there is one.
func (p Person) MovesWithoutCalling() {
	p.Helper()
	position := p.Board().Position()
	switch hand, holding := position.Hand(); {
	case holding:
		p.Taps(Lowest(cmp.Or(position.WinningCells(hand), position.Free())).String()).Public()
	case position.Pool() != 0:
		p.Gives(Lowest(cmp.Or(position.SafeGifts(), position.Pool())).String()).Public()
	default:
		p.Taps("Pass").Public()
	}
}

// PlaysToTheEnd plays carefully against the computer, and returns the result.
func (p Person) PlaysToTheEnd() Message {
	p.Helper()
	for !p.Board().IsResult() {
		p.PlaysCarefully()
	}
	return p.Board()
}
