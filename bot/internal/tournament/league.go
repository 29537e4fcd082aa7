package tournament

import (
	"context"
	"slices"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/delivery"
	"github.com/quarto-bot/quartobot/bot/internal/schedule"
	"github.com/quarto-bot/quartobot/bot/internal/tournament/pairing"
	"github.com/quarto-bot/quartobot/bot/internal/tournament/scoring"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

const (
	// unanswered is how long a challenge must have stood to win an unplayed fixture.
	unanswered = 48 * time.Hour
	// stillThere is how long a challenger is taken to be ready for a game at a live pace.
	// Without it, their opponent could accept at night, and win by their absence.
	stillThere = 10 * time.Minute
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
	c.postNotice()
}

// Awaited reports whether a pairing is a fixture of the current round whose game hasn't begun.
func Awaited(t *store.Tournament, p store.Pairing) bool {
	return p.Round == t.Round && p.Game == 0 && Result(p) == scoring.Pending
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

// stepFixture returns when its challenge is to be repeated, or zero.
func (c *change) stepFixture(index int) time.Time {
	p := c.Pairings[index]
	firstGone, secondGone := Gone(c.Entrants[p.Players[0]]), Gone(c.Entrants[p.Players[1]])
	switch challenge := p.Challenge; {
	case firstGone && secondGone:
		c.settle(index, scoring.NoPoints, unplayed)
	case firstGone:
		c.settle(index, scoring.SecondWins, unplayed)
	case secondGone:
		c.settle(index, scoring.FirstWins, unplayed)
	case c.passed(c.Deadline) && challenge != nil && c.Deadline.Sub(challenge.Since) >= unanswered:
		c.settle(index, lossFor(int(challenge.Seat.Other())), unplayed)
	case c.passed(c.Deadline):
		c.settle(index, scoring.NoPoints, unplayed)
	case challenge == nil || challenge.Reminded:
	default:
		remindAt := c.Deadline.Add(-min(day, c.Deadline.Sub(challenge.Since)/2))
		if !c.passed(remindAt) {
			return remindAt
		}
		challenge.Reminded = true
		c.postAfresh(message(index))
	}
	return time.Time{}
}

// Play challenges a person's opponent for this round's fixture, or starts the game if
// that opponent has challenged them.
func (s *Service) Play(ctx context.Context, ref Ref, user store.UserID) (*store.Tournament, error) {
	return s.update(ctx, ref, func(c *change) error {
		player, err := c.player(user)
		if err != nil {
			return err
		}
		index := slices.IndexFunc(c.Pairings, func(p store.Pairing) bool { return Awaited(c.Tournament, p) && slices.Contains(p.Players[:], player) })
		if c.makeUpForOutages(); index < 0 || c.passed(c.Deadline) {
			return ErrNoFixture
		}
		p := &c.Pairings[index]
		seat := match.Seat(slices.Index(p.Players[:], player))
		if Gone(c.Entrants[p.Players[seat.Other()]]) {
			return ErrNoFixture
		}
		standing := p.Challenge != nil && (c.Setup().Daily || c.now.Sub(p.Challenge.Latest) < stillThere)
		switch {
		case standing && p.Challenge.Seat == seat:
			return ErrChallenged
		case standing:
			c.changed()
			c.repaint(message(index))
			return c.startGame(index)
		case p.Challenge == nil:
			p.Challenge = &store.FixtureChallenge{Seat: seat, Since: c.now}
		case p.Challenge.Seat != seat:
			p.Challenge.Seat, p.Challenge.Since, p.Challenge.Reminded = seat, c.now, false
		}
		p.Challenge.Latest, c.StepAt = c.now, c.now
		c.postAfresh(message(index))
		return nil
	})
}
