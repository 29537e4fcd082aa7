// Package pairing decides who plays whom in a tournament, and who starts. It is pure, and
// the same arguments always give the same pairs.
//
// A Swiss or an arena first settles who sits out, so that all the others can be paired.
// Of the ways to pair those, it then takes the best by these aims. No gain in a later aim
// makes up for a loss in an earlier one.
//
//  1. The fewest players start three times running, or come to have started three more
//     times than not. The same holds for going second.
//  2. Opponents are closest in points, by the sum of the squared gaps.
//  3. The fewest players come to have started two more times than not, or two fewer.
//  4. Opponents are at the distance in the table that the format prefers.
//
// The third aim yields to points because it would otherwise split the field in two in every
// other round, and often keep the two leaders from meeting. A game that was never
// played counts as a meeting, but nobody started it.
package pairing

import (
	"slices"

	"github.com/quarto-bot/quartobot/bot/internal/tournament/pairing/matching"
	"github.com/quarto-bot/quartobot/bot/internal/tournament/scoring"
)

// Pair is two indexes into the field. The starter is first.
type Pair [2]int

// candidate is a player who is to be paired.
type candidate struct {
	player int
	points scoring.Points
	// opponents are in the order met, with scoring.Nobody for each bye.
	opponents []int
	starts    starts
}

// candidates returns those of players who have a row in the table, best first.
func candidates(format scoring.Format, field []scoring.Player, games []scoring.Game, players []int) []*candidate {
	all := make([]candidate, len(field))
	for _, game := range games {
		for seat, player := range game.Players {
			if player == scoring.Nobody {
				continue
			}
			c := &all[player]
			c.opponents = append(c.opponents, game.Players[1-seat])
			if !game.Unplayed && !game.IsBye() {
				c.starts = c.starts.after(seat == 0)
			}
		}
	}
	var ranked []*candidate
	for _, row := range scoring.Table(format, field, games) {
		if slices.Contains(players, row.Player) {
			c := &all[row.Player]
			c.player, c.points = row.Player, row.Points
			ranked = append(ranked, c)
		}
	}
	return ranked
}

// mayMeet reports whether a format lets two players be paired.
type mayMeet func(a, b *candidate) bool

// sitOut picks count players, as early in queue as can be, without whom the rest can all be paired.
func sitOut(queue []*candidate, count int, allowed mayMeet) (out []*candidate, ok bool) {
	// The vertices after the players' are places on the bench.
	mates, ok := matching.Cheapest(len(queue)+count, func(a, b int) int64 {
		switch {
		case b < len(queue) && allowed(queue[a], queue[b]):
			return 0
		case b >= len(queue) && a < len(queue):
			return int64(a)
		default:
			return matching.NoEdge
		}
	})
	if !ok {
		return nil, false
	}
	for _, mate := range mates[len(queue):] {
		out = append(out, queue[mate])
	}
	return out, true
}

func without(ranked, out []*candidate) []*candidate {
	return slices.DeleteFunc(slices.Clone(ranked), func(c *candidate) bool { return slices.Contains(out, c) })
}

// widestGap is the gap in half points past which all gaps are alike. It keeps
// the costs of 256 players within what matching allows.
const widestGap = 255

// pairOff pairs all of ranked, who must be able to be, by the package's aims. The pairs
// come top board first. distance gives the preferred distance between places a and b.
func pairOff(ranked []*candidate, allowed mayMeet, distance func(a, b int) int) []Pair {
	boards := int64(len(ranked) / 2)
	mates, _ := matching.Cheapest(len(ranked), func(a, b int) int64 {
		higher, lower := ranked[a], ranked[b]
		if !allowed(higher, lower) {
			return matching.NoEdge
		}
		faults := fewestFaults(higher.starts, lower.starts)
		gap := min(int(higher.points-lower.points), widestGap)
		// Each aim is scaled to outweigh the most that the next can cost on all the boards.
		var cost int64
		for _, aim := range [...]struct{ cost, most int }{
			{faults.serious, 2},
			{gap * gap, widestGap * widestGap},
			{faults.slight, 2},
			{abs(b - a - distance(a, b)), len(ranked)},
		} {
			cost = cost*(int64(aim.most)*boards+1) + int64(aim.cost)
		}
		return cost
	})
	var pairs []Pair
	for a, b := range mates {
		if a < b {
			pairs = append(pairs, seat(ranked[a], ranked[b], len(pairs)))
		}
	}
	return pairs
}

func abs(n int) int { return max(n, -n) }
