package tournament

import (
	"context"
	"slices"
	"time"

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

// Awaited reports whether a pairing is a fixture of the current round whose game hasn't begun.
func Awaited(t *store.Tournament, p store.Pairing) bool {
	return p.Round == t.Round && p.Game == 0 && Result(p) == scoring.Pending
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
		c.makeUpForOutages()
		index := slices.IndexFunc(c.Pairings, func(p store.Pairing) bool { return Awaited(c.Tournament, p) && slices.Contains(p.Players[:], player) })
		if index < 0 || c.passed(c.Deadline) {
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
