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

// lockouts holds when each game was last found locked by a transaction that didn't
// end. Its players couldn't move until then, so that game alone has had an outage.
type lockouts struct {
	mu   sync.Mutex
	last map[store.GameID]time.Time
}

func (s *Service) noteLockout(ctx context.Context, find finder) {
	game, err := s.view(ctx, find)
	if err != nil || game.ID == 0 {
		return
	}
	l, now := &s.lockouts, s.Clock.Now()
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.last == nil {
		l.last = map[store.GameID]time.Time{}
	}
	maps.DeleteFunc(l.last, func(_ store.GameID, at time.Time) bool { return now.Sub(at) > lockoutLife })
	l.last[game.ID] = now
}

func (l *lockouts) ended(id store.GameID) time.Time {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.last[id]
}

// makeUpForOutages gives the game back the time during which nobody could move.
func (c *change) makeUpForOutages() {
	for _, outage := range c.service.Presence.Outages(c.Server, c.now) {
		c.Match = c.Match.AfterOutageFrom(outage.Began, outage.Ended, outage.Long)
	}
	c.Match = c.Match.AfterOutage(c.service.lockouts.ended(c.ID), false)
}
