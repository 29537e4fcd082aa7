package main

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/quarto-bot/quartobot/engine"
)

// next returns the classes that one placement, or one gift, leads to.
func next(position engine.Position) (classes []engine.Position) {
	add := func(after engine.Position, _ error) {
		if class := after.Canonical(); !slices.Contains(classes, class) {
			classes = append(classes, class)
		}
	}
	if _, holding := position.Hand(); holding {
		for cell := range position.Free().All() {
			add(position.Place(cell))
		}
	} else {
		for piece := range position.Pool().All() {
			add(position.Give(piece))
		}
	}
	return classes
}

// layer is the classes that follow from some others, with those they follow from.
type layer struct {
	classes []engine.Position
	parents map[engine.Position][]engine.Position
}

// expand leaves out the gifts that lose at once, so no game ends within a layer.
func expand(parents []engine.Position) layer {
	l := layer{parents: map[engine.Position][]engine.Position{}}
	for _, parent := range parents {
		for _, class := range slices.DeleteFunc(next(parent), winsAtOnce) {
			if l.parents[class] == nil {
				l.classes = append(l.classes, class)
			}
			l.parents[class] = append(l.parents[class], parent)
		}
	}
	return l
}

func winsAtOnce(position engine.Position) bool {
	hand, holding := position.Hand()
	return holding && position.WinningCells(hand) != 0
}

// tensestFirst puts first the positions that are likely to be cheap to prove.
func tensestFirst(positions []engine.Position) {
	tensions := make(map[engine.Position]int, len(positions))
	for _, position := range positions {
		tensions[position] = tension(position)
	}
	slices.SortStableFunc(positions, func(a, b engine.Position) int { return cmp.Compare(tensions[b], tensions[a]) })
}

// tension grows with the traits shared in patterns of two or three pieces. They
// make gifts unsafe, and so the search narrow.
func tension(position engine.Position) (sum int) {
	if _, holding := position.Hand(); holding {
		for cell := range position.Free().All() {
			placed, _ := position.Place(cell)
			sum += tension(placed)
		}
		return sum
	}
	for pattern := range position.Rules().Patterns() {
		all, none, pieces := position.Rules().Traits, position.Rules().Traits, 0
		for _, cell := range pattern.Cells() {
			if piece, taken := position.At(cell); taken {
				all, none, pieces = all&engine.Traits(piece), none&^engine.Traits(piece), pieces+1
			}
		}
		sum += bits.OnesCount8(uint8(all|none)) * [...]int{0, 0, 1, 3, 0}[pieces]
	}
	return sum
}
