package bottest

import (
	"regexp"
	"slices"

	"github.com/quarto-bot/quartobot/engine"
)

// FirstOf returns the lowest member of the first set that has one.
func FirstOf[T engine.Cell | engine.Piece](sets ...engine.Set[T]) T {
	return slices.Collect(sets[slices.IndexFunc(sets, func(set engine.Set[T]) bool { return set != 0 })].All())[0]
}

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
	switch hand, holding := position.Hand(); {
	case holding:
		p.Taps(FirstOf(position.WinningCells(hand), position.Free()).String()).Public()
	case position.Pool() != 0:
		p.Gives(FirstOf(position.SafeGifts(), position.Pool()).String()).Public()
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
