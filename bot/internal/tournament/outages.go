package tournament

import (
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/presence"
	"github.com/quarto-bot/quartobot/bot/internal/tournament/scoring"
	"github.com/quarto-bot/quartobot/engine/match"
)

// rollCall is how long a Swiss waits for its players after a long outage.
const rollCall = 5 * time.Minute

// makeUpForOutages sees that nobody forfeits because the bot was away. Games look after
// their own clocks.
func (c *change) makeUpForOutages() {
	for _, outage := range c.service.Presence.Outages(c.Server, c.now) {
		if !outage.Ended.After(c.Resumed) {
			continue
		}
		switch {
		case c.format() == scoring.League:
			c.giveTimeBack(outage)
		case outage.Long && !c.Setup().Daily && (c.format() == scoring.Arena || c.Round < c.LastRound):
			c.callRoll(outage.Ended)
		}
		c.Resumed = outage.Ended
	}
}

// giveTimeBack moves a league's deadline by the length of a long outage, and clear of a short one.
func (c *change) giveTimeBack(outage presence.Outage) {
	var lost time.Duration
	switch {
	case !outage.Long:
	case outage.Began.IsZero():
		lost = day
	default:
		// A round that opened after the outage began has lost only the rest of it.
		lost = max(0, outage.Ended.Sub(latest(outage.Began, c.Deadline.Add(-c.Length))))
	}
	deadline := latest(c.Deadline.Add(lost), outage.Ended.Add(match.LongOutage))
	if deadline.Equal(c.Deadline) {
		return
	}
	for _, p := range c.Pairings {
		if p.Challenge != nil && Awaited(c.Tournament, p) {
			// The time in which nobody could answer doesn't count as unanswered.
			p.Challenge.Since = p.Challenge.Since.Add(lost)
		}
	}
	c.moveDeadline(deadline)
}

// callRoll pauses those who haven't been seen since an outage, and calls them back. Those
// who are in a game are left to it.
func (c *change) callRoll(resumed time.Time) {
	playing, called := c.playing(), false
	for _, player := range c.ready() {
		if !playing[player] && c.Entrants[player].FreeAt.Before(resumed) {
			c.pause(player)
			called = true
		}
	}
	if !called {
		return
	}
	c.putOffNextRound(rollCall)
	c.changed()
	c.postAfresh(notice)
}
