package tournament

import (
	"slices"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/games"
	"github.com/quarto-bot/quartobot/bot/internal/schedule"
	"github.com/quarto-bot/quartobot/bot/internal/tournament/pairing"
	"github.com/quarto-bot/quartobot/store"
)

const (
	// breather lets a player read their result before the next ping.
	breather = 10 * time.Second
	// lastPairing is how long before the end an arena stops pairing: a later game would never count.
	lastPairing = time.Minute
	// busyCheck is how often an arena looks again at a player who is in another game.
	busyCheck = 5 * time.Second
)

// stepArena pairs those who are free, and returns the time of the next step.
func (c *change) stepArena() (next time.Time, err error) {
	if c.passed(c.Deadline) {
		return time.Time{}, c.end(store.PlayedOut)
	} else if c.passed(c.Deadline.Add(-lastPairing)) {
		return c.Deadline, nil
	}
	next = c.Deadline
	ready, playing := c.ready(), c.playing()
	available := len(ready)
	var free []int
	for _, player := range ready {
		entrant := c.Entrants[player]
		if playing[player] {
			continue
		} else if entrant.FreeAt.After(c.now) {
			next = schedule.Earliest(next, entrant.FreeAt)
			continue
		}
		switch busy, err := games.PlayingLive(c.tx, entrant.User); {
		case err != nil:
			return next, err
		case busy:
			// The others needn't wait for them to avoid a second game together.
			available, next = available-1, schedule.Earliest(next, c.now.Add(busyCheck))
		default:
			free = append(free, player)
		}
	}
	slices.SortStableFunc(free, func(a, b int) int { return c.Entrants[a].FreeAt.Compare(c.Entrants[b].FreeAt) })
	field, past := scored(c.Tournament)
	for _, pair := range pairing.Arena(field, past, free, available) {
		if err := c.pair(pair); err != nil {
			return next, err
		}
	}
	return next, nil
}

// playing is indexed by entrant, and says who has a game of this tournament under way.
func (c *change) playing() []bool {
	playing := make([]bool, len(c.Entrants))
	for _, p := range c.Pairings {
		if underWay(p) {
			playing[p.Players[0]], playing[p.Players[1]] = true, true
		}
	}
	return playing
}
