package pairing

import (
	"math/bits"
	"slices"

	"github.com/quarto-bot/quartobot/bot/internal/tournament/scoring"
)

// Swiss pairs the next round among playing, top board first, so that nobody meets an
// opponent again. It fails only if that can't be done, or fewer than two are playing.
//
// In an odd field, the bye goes to the lowest in the table who has had the fewest, of those
// without whom the rest can be paired. In an even field, bye is scoring.Nobody.
//
// Among players with equal points, the top half meets the bottom half, which keeps the
// strongest apart until late. Across a gap in points, neighbours in the table meet.
func Swiss(field []scoring.Player, games []scoring.Game, playing []int) (pairs []Pair, bye int, ok bool) {
	ranked := candidates(scoring.Swiss, field, games, playing)
	queue := slices.Clone(ranked)
	slices.Reverse(queue)
	slices.SortStableFunc(queue, func(a, b *candidate) int { return a.byes() - b.byes() })
	out, ok := sitOut(queue, len(queue)%2, neverMet)
	if !ok || len(ranked) < 2 {
		return nil, scoring.Nobody, false
	}
	bye = scoring.Nobody
	if len(out) > 0 {
		bye, ranked = out[0].player, without(ranked, out)
	}

	playersWith := map[scoring.Points]int{}
	for _, c := range ranked {
		playersWith[c.points]++
	}
	return pairOff(ranked, neverMet, func(a, b int) int {
		if points := ranked[a].points; points == ranked[b].points {
			return playersWith[points] / 2
		}
		return 1
	}), bye, true
}

func neverMet(a, b *candidate) bool { return !slices.Contains(a.opponents, b.player) }

func (c *candidate) byes() int {
	count := 0
	for _, opponent := range c.opponents {
		if opponent == scoring.Nobody {
			count++
		}
	}
	return count
}

// SwissRounds is the default number of rounds. It is one more than a knockout would
// take, because draws are common. A small field gets fewer, so that its pairings
// never run out while everyone stays.
func SwissRounds(players int) int {
	if players <= 2 {
		return 1
	}
	knockout := bits.Len(uint(players - 1))
	return min(knockout+1, max(3, (players+1)/2))
}
