package discord

import "time"

// Observer hears how the requests fare. Its methods must return quickly.
type Observer interface {
	// Answered gets the time from an interaction's arrival until Discord took its
	// first answer, which may be a request for more time.
	Answered(took time.Duration)
	// RateLimited gets each 429.
	RateLimited(global bool)
}

type unobserved struct{}

func (unobserved) Answered(time.Duration) {}
func (unobserved) RateLimited(bool)       {}
