package pairing

import (
	"slices"

	"github.com/quarto-bot/quartobot/bot/internal/tournament/scoring"
)

// Arena pairs as many of free as it can, top board first, and prefers neighbours in the
// table. free is longest waiting first, and those left over are the latest to have come.
//
// Nobody gets the same opponent twice running, unless only two players are in. That count
// is of all who are in and not paused, whether they are playing or not. Nobody is kept
// waiting for a closer opponent, or for the sake of who starts.
func Arena(field []scoring.Player, games []scoring.Game, free []int, in int) []Pair {
	if len(free) < 2 {
		return nil
	}
	allowed := func(a, b *candidate) bool { return in <= 2 || !a.justMet(b) && !b.justMet(a) }
	ranked := candidates(scoring.Arena, field, games, free)
	queue := slices.SortedFunc(slices.Values(ranked), func(a, b *candidate) int {
		return slices.Index(free, b.player) - slices.Index(free, a.player)
	})
	for waiting := len(queue) % 2; waiting < len(queue); waiting += 2 {
		if out, ok := sitOut(queue, waiting, allowed); ok {
			return pairOff(without(ranked, out), allowed, func(_, _ int) int { return 1 })
		}
	}
	return nil
}

func (c *candidate) justMet(other *candidate) bool {
	return len(c.opponents) > 0 && c.opponents[len(c.opponents)-1] == other.player
}
