package solver

import "github.com/quarto-bot/quartobot/engine"

// ValueOf turns a score into a value.
var ValueOf = valueOf

// HashOf returns the hashes of the table's key for a position with a piece in hand.
func HashOf(position engine.Position) [2]uint64 {
	var n node
	n.load(position, new(moveList))
	hand, _ := position.Hand()
	place, check := keyOf(&n, int(hand), position.Rules()).hash()
	return [2]uint64{place, check}
}
