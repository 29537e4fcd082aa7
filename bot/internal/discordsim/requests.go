package discordsim

import "slices"

// Request is a REST request from the bot.
type Request struct {
	Method string
	Route  Route
	Path   string
	Body   string // the JSON, without the files
	Status int    // 0 inside a hook, and when no reply was sent
}

// Requests lists the last thousand finished requests, oldest first.
func (s *Sim) Requests() []Request {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.requests)
}

// Count is how many requests have finished on these routes since the start, or
// on all routes when none is named.
func (s *Sim) Count(routes ...Route) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	total := 0
	for route, count := range s.counts {
		if len(routes) == 0 || slices.Contains(routes, route) {
			total += count
		}
	}
	return total
}
