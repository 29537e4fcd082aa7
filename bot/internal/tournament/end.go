package tournament

import (
	"slices"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/tournament/scoring"
	"github.com/quarto-bot/quartobot/store"
)

// PodiumPlaces is how many places earn a trophy.
const PodiumPlaces = 3

// crownPeriod is how long after the end a corrected result still moves the champion's role.
// Later, it could take the role from the winner of a newer tournament.
const crownPeriod = day

// HasTable reports whether a tournament has ended with a final table.
func HasTable(t *store.Tournament) bool {
	return t.Over() && t.Ending != store.CalledOff && t.Ending != store.Cancelled
}

// end leaves the games under way to be finished and rated, but not counted.
func (c *change) end(ending store.TournamentEnding) error {
	if ending != store.Cancelled && !slices.ContainsFunc(c.Pairings, c.wasContested) {
		ending = store.CalledOff
	}
	c.Ending, c.Ended, c.Deadline, c.StepAt = ending, c.now, time.Time{}, time.Time{}
	for index, p := range c.Pairings {
		if Result(p) == scoring.Pending {
			c.settle(index, scoring.NoPoints, unplayed)
		}
	}
	c.changed()
	if !HasTable(c.Tournament) {
		c.repaintNotice()
		return c.planNextEdition()
	}
	c.postAfresh(notice)
	if err := c.award(); err != nil {
		return err
	}
	return c.planNextEdition()
}

// wasContested keeps byes and forfeits alone from making a podium.
func (c *change) wasContested(p store.Pairing) bool {
	if p.Unplayed || Result(p) == scoring.Pending || Result(p) == scoring.NoPoints {
		return false
	}
	return !c.Entrants[p.Players[0]].Struck && !c.Entrants[p.Players[1]].Struck
}

// award gives the trophies, and crowns the winner if that is someone new.
func (c *change) award() error {
	table := Table(c.Tournament)
	winner := &c.Entrants[table[0].Player]
	hadWon := winner.Trophy == 1
	for _, row := range table {
		entrant := &c.Entrants[row.Player]
		entrant.Trophy = 0
		if row.Rank <= PodiumPlaces && row.Points > 0 {
			entrant.Trophy = row.Rank
		}
	}
	if hadWon || winner.Trophy != 1 {
		return nil
	}
	return c.crown(winner.User)
}

func (c *change) crown(winner store.UserID) error {
	if winner == store.Forgotten || c.now.Sub(c.Ended) > crownPeriod {
		return nil
	}
	player, err := c.tx.Peek().Player(c.Server, winner)
	if err != nil || player.Hidden {
		return err
	}
	return c.service.Crown(c.tx, c.Server, winner, c.now)
}
