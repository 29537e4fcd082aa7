package tournament

import (
	"cmp"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/tournament/pairing"
	"github.com/quarto-bot/quartobot/bot/internal/tournament/scoring"
	"github.com/quarto-bot/quartobot/store"
)

// swissBreather is the break between two rounds.
const swissBreather = 30 * time.Second

func (c *change) beginSwiss() {
	c.LastRound, c.Deadline = cmp.Or(c.Rounds, pairing.SwissRounds(len(c.ready()))), c.now
}

// putOffNextRound keeps a Swiss from pairing its next round, if it has one, for at least that long.
func (c *change) putOffNextRound(wait time.Duration) {
	if c.format() == scoring.Swiss && c.Round < c.LastRound {
		c.Deadline = latest(c.Deadline, c.now.Add(wait))
	}
}

// stepSwiss pairs the next round once its break is over, and returns the time of the next step.
func (c *change) stepSwiss() (next time.Time, err error) {
	ready, giveUp := c.ready(), c.Deadline.Add(c.waitForPaused())
	switch {
	case Unfinished(c.Tournament) > 0:
		return time.Time{}, nil
	case c.Round == c.LastRound:
		return time.Time{}, c.end(store.PlayedOut)
	case !c.passed(c.Deadline):
		return c.Deadline, nil
	case len(ready) < 2 && len(c.entrants(func(e store.Entrant) bool { return !Gone(e) })) >= 2 && !c.passed(giveUp):
		return giveUp, nil
	case len(ready) < 2:
		return time.Time{}, c.end(store.PlayersLeft)
	}
	field, past := scored(c.Tournament)
	pairs, bye, possible := pairing.Swiss(field, past, ready)
	if !possible {
		return time.Time{}, c.end(store.NoPairingLeft)
	}
	c.Round, c.Deadline = c.Round+1, time.Time{}
	c.changed()
	for _, pair := range pairs {
		if err := c.pair(pair); err != nil {
			return time.Time{}, err
		}
	}
	if bye != scoring.Nobody {
		c.Pairings = append(c.Pairings, store.Pairing{Round: c.Round, Players: [2]int{bye, scoring.Nobody}, Result: uint8(scoring.FirstWins), Unplayed: true})
	}
	return time.Time{}, nil
}

// LacksPlayers reports whether fewer than two players are ready to be paired.
func LacksPlayers(t *store.Tournament) bool { return len((&change{Tournament: t}).ready()) < 2 }

// waitForPaused is how long a round waits for a second player to come back.
func (c *change) waitForPaused() time.Duration {
	if c.Setup().Daily {
		return day
	}
	return 10 * time.Minute
}

// Bye returns the player who sits the current round of a Swiss out.
func Bye(t *store.Tournament) (player int, found bool) {
	if len(t.Pairings) == 0 {
		return 0, false
	}
	last := t.Pairings[len(t.Pairings)-1]
	return last.Players[0], last.Players[1] == scoring.Nobody
}
