package discordsim

import (
	"fmt"
	"slices"
)

// Violation is a mistake of the bot's own: a bad body, a second or late answer,
// an expired token, an interaction left unanswered. A deleted message, a
// missing permission or a wrong bot token is not one.
type Violation struct {
	Route  Route
	Code   int // Discord's error code, or 0
	Reason string
}

func (v Violation) String() string {
	return fmt.Sprintf("%s: %s (code %d)", v.Route, v.Reason, v.Code)
}

// Violations lists the latest mistakes. An interaction counts as unanswered
// once its three seconds are over or the simulator is closed.
func (s *Sim) Violations() []Violation {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, i := range s.interactionLog {
		s.blameIfUnanswered(i)
	}
	return slices.Clone(s.violations)
}

func (s *Sim) blameIfUnanswered(i *interaction) {
	if i.owed && (s.closed || s.overdue(i)) {
		i.owed = false
		s.violations = appendRecent(s.violations, Violation{Route: RouteCallback, Reason: "no answer in time to " + i.String()})
	}
}
