package tournament

import (
	"slices"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/schedule"
	"github.com/quarto-bot/quartobot/bot/internal/tournament/pairing"
	"github.com/quarto-bot/quartobot/bot/internal/tournament/scoring"
	"github.com/quarto-bot/quartobot/store"
)

func (c *change) beginLeague() {
	players := c.ready()
	for index, round := range pairing.League(len(players)) {
		for _, pair := range round {
			c.Pairings = append(c.Pairings, store.Pairing{Round: index + 1, Players: [2]int{players[pair[0]], players[pair[1]]}})
		}
		c.LastRound = index + 1
	}
	c.openRound()
}

func (c *change) openRound() {
	c.Round, c.Deadline = c.Round+1, c.now.Add(c.Length)
	c.changed()
	c.postAfresh(notice)
}

// stepLeague decides the fixtures that won't be played, and opens the next round when this
// one is over or complete. It returns the time of the next step.
func (c *change) stepLeague() (next time.Time, err error) {
	for {
		next = c.Deadline
		for index, p := range c.Pairings {
			if Awaited(c.Tournament, p) {
				next = schedule.Earliest(next, c.stepFixture(index))
			}
		}
		inPlay := slices.ContainsFunc(c.Pairings, func(p store.Pairing) bool { return p.Round == c.Round && Result(p) == scoring.Pending })
		switch {
		case inPlay && !c.passed(c.Deadline):
			return next, nil
		case c.Round < c.LastRound:
			c.openRound()
		case Unfinished(c.Tournament) > 0:
			return time.Time{}, nil
		default:
			return time.Time{}, c.end(store.PlayedOut)
		}
	}
}
