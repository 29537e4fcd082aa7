package main

import (
	"math/rand/v2"

	"github.com/quarto-bot/quartobot/engine"
)

// freshPositions has as many with four, five and six pieces down as the files in testdata.
func freshPositions(random *rand.Rand, rules engine.Rules) (positions []engine.Position) {
	counts := [...]int{4: 12, 5: 60, 6: 200}
	if rules.Squares {
		counts = [...]int{4: 30, 5: 100, 6: 200}
	}
	for down, count := range counts {
		for range count {
			positions = append(positions, randomPosition(random, rules, down, true))
		}
	}
	return positions
}

// randomPosition comes from random play in which nobody hands over a win.
func randomPosition(random *rand.Rand, rules engine.Rules, down int, placing bool) engine.Position {
	position := engine.Start(rules)
	for {
		_, holding := position.Hand()
		switch gifts := position.SafeGifts(); {
		case 16-position.Free().Len() == down && holding == placing:
			return position
		case holding:
			position, _ = position.Place(position.Free().Pick(random))
		case gifts != 0:
			position, _ = position.Give(gifts.Pick(random))
		default:
			position = engine.Start(rules)
		}
	}
}
