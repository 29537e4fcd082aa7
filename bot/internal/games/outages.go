package games

import (
	"context"
	"maps"
	"sync"
	"time"

	"github.com/quarto-bot/quartobot/store"
)

// lockoutLife outlasts every clock that a player can lose on.
const lockoutLife = 4 * 24 * time.Hour

// lockouts holds when the bot last turned a game's players away, because it was
// overloaded or the game's record was locked. That game alone has had an outage.
type lockouts struct {
	mu   sync.Mutex
	last map[store.GameID]time.Time
	// sweepAt is when the old ones are next forgotten.
	sweepAt time.Time
}

func (s *Service) noteLockout(ctx context.Context, find finder) {
	if game, err := s.view(ctx, find); err == nil && game.ID != 0 {
		s.TurnedAway(game.ID)
	}
}

// TurnedAway says that a move in a game was refused through the bot's own fault, so
// that its clocks are given back. It doesn't touch the store.
func (s *Service) TurnedAway(id store.GameID) {
	l, now := &s.lockouts, s.Clock.Now()
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.last == nil {
		l.last = map[store.GameID]time.Time{}
	}
	if now.After(l.sweepAt) {
		maps.DeleteFunc(l.last, func(_ store.GameID, at time.Time) bool { return now.Sub(at) > lockoutLife })
		l.sweepAt = now.Add(time.Hour)
	}
	l.last[id] = now
}

func (l *lockouts) ended(id store.GameID) time.Time {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.last[id]
}

// makeUpForOutages gives the game back the time during which nobody could move.
func (c *change) makeUpForOutages() {
	for _, outage := range c.service.Presence.Outages(c.PlayedIn(), c.now) {
		c.Match = c.Match.AfterOutageFrom(outage.Began, outage.Ended, outage.Long)
	}
	c.Match = c.Match.AfterOutage(c.service.lockouts.ended(c.ID), false)
}
