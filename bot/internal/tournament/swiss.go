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
	switch {
	case Unfinished(c.Tournament) > 0:
		return time.Time{}, nil
	case c.Round == c.LastRound:
		return time.Time{}, c.end(store.PlayedOut)
	case !c.passed(c.Deadline):
		return c.Deadline, nil
	case LacksPlayers(c.Tournament):
		return c.awaitPausedPlayers()
	default:
		return time.Time{}, c.pairRound()
	}
}

// awaitPausedPlayers gives those who could still make a round some time to come back.
func (c *change) awaitPausedPlayers() (next time.Time, err error) {
	giveUp := c.Deadline.Add(10 * time.Minute)
	if c.Setup().Daily {
		giveUp = c.Deadline.Add(day)
	}
	stillIn := entrants(c.Tournament, func(e store.Entrant) bool { return !Gone(e) })
	if len(stillIn) < 2 || c.passed(giveUp) {
		return time.Time{}, c.end(store.PlayersLeft)
	}
	return giveUp, nil
}

func (c *change) pairRound() error {
	field, past := scored(c.Tournament)
	pairs, bye, possible := pairing.Swiss(field, past, c.ready())
	if !possible {
		return c.end(store.NoPairingLeft)
	}
	c.Round, c.Deadline = c.Round+1, time.Time{}
	c.changed()
	for _, pair := range pairs {
		if err := c.pair(pair); err != nil {
			return err
		}
	}
	if bye != scoring.Nobody {
		c.Pairings = append(c.Pairings, store.Pairing{Round: c.Round, Players: [2]int{bye, scoring.Nobody}, Result: uint8(scoring.FirstWins), Unplayed: true})
	}
	return nil
}

// Bye returns the player who sits the current round of a Swiss out.
func Bye(t *store.Tournament) (player int, found bool) {
	if len(t.Pairings) == 0 {
		return 0, false
	}
	last := t.Pairings[len(t.Pairings)-1]
	return last.Players[0], last.Players[1] == scoring.Nobody
}
