package solver

import "github.com/quarto-bot/quartobot/engine"

// HashOf returns the table's key for a position in which the mover must give.
func HashOf(position engine.Position) [2]uint64 {
	var n node
	n.load(position)
	place, check := n.hash()
	return [2]uint64{place, check}
}
