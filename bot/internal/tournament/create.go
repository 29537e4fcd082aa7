package tournament

import (
	"cmp"
	"context"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/calendar"
	"github.com/quarto-bot/quartobot/bot/internal/delivery"
	"github.com/quarto-bot/quartobot/bot/internal/games"
	"github.com/quarto-bot/quartobot/bot/internal/tournament/scoring"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// The lengths of an arena and of a league's round, unless the organiser chooses.
const (
	DefaultArena = 45 * time.Minute
	DefaultRound = 7 * day
)

const day = 24 * time.Hour

// MaxEmptyWeeks is how many editions in a row are called off before a weekly tournament stops.
const MaxEmptyWeeks = 3

// Format returns a tournament's format.
func Format(t *store.Tournament) scoring.Format { return scoring.Format(t.Format) }

// Create saves a tournament for who's channel, and begins the paint of its post. It fills in
// the pace and the length that plan leaves out. starts may be zero.
func (s *Service) Create(ctx context.Context, who games.Person, plan store.TournamentPlan, starts time.Time, weekly bool) (delivery.Record, error) {
	plan.Server, plan.Channel = who.Server, who.Channel
	switch scoring.Format(plan.Format) {
	case scoring.Arena:
		plan.Length = cmp.Or(plan.Length, DefaultArena)
	case scoring.League:
		plan.Length, plan.Pace = cmp.Or(plan.Length, DefaultRound), cmp.Or(plan.Pace, match.Daily)
	case scoring.Swiss:
	}
	plan.Pace = cmp.Or(plan.Pace, match.Blitz)
	if weekly {
		plan.WeeklySince = starts
	}
	switch {
	case plan.Pace == match.Untimed:
		return nil, ErrUntimed
	case scoring.Format(plan.Format) == scoring.Arena && plan.Setup().Daily:
		return nil, ErrSlowArena
	case weekly && starts.IsZero():
		return nil, ErrWeeklyNeedsDay
	}
	var t *store.Tournament
	err := s.Store.Update(ctx, func(tx *store.Tx) error {
		// Locking the server keeps two organisers from both taking its last place.
		server, err := tx.Server(who.Server)
		if err != nil {
			return err
		} else if !server.Settings.Allows(who.Channel, who.Parent) {
			return games.ElsewhereError{Channels: server.Settings.Channels}
		}
		if open, err := tx.OpenTournaments(who.Server); err != nil || len(open) >= MaxOpen {
			return cmp.Or(err, ErrTooManyOpen)
		}
		t = edition(plan, starts, s.Clock.Now())
		return s.apply(tx, t, t.Created, func(c *change) error {
			c.note(post, delivery.Changed{})
			return nil
		})
	})
	if err != nil {
		return nil, err
	}
	return record{s, Standings{Tournament: t}, post}, nil
}

func edition(plan store.TournamentPlan, starts, now time.Time) *store.Tournament {
	return &store.Tournament{TournamentPlan: plan, Created: now, Starts: starts, StepAt: starts, Painted: now}
}

// Repeats reports whether a tournament is, or will be, followed by another edition.
func Repeats(t *store.Tournament) bool {
	return !t.WeeklySince.IsZero() && (t.Ending != store.CalledOff || t.EmptyWeeks+1 < MaxEmptyWeeks)
}

// planNextEdition follows a weekly tournament that has just ended.
func (c *change) planNextEdition() error {
	if !Repeats(c.Tournament) {
		return nil
	}
	server, err := c.tx.Peek().Server(c.Server)
	if err != nil {
		return err
	}
	// An edition that an organiser started early has used up its own week.
	starts := calendar.NextWeek(c.WeeklySince, server.Settings.Zone(), latest(c.now, c.Starts))
	next := edition(c.TournamentPlan, starts, c.now)
	if c.Ending == store.CalledOff {
		next.EmptyWeeks = c.EmptyWeeks + 1
	}
	return c.service.apply(c.tx, next, c.now, func(c *change) error {
		c.repaint(post)
		return nil
	})
}
