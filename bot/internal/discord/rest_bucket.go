package discord

import (
	"math"
	"net/http"
	"strconv"
	"time"
)

// assumedLimit stands for a bucket's limit until an answer tells it. It is the one
// that bots report for a channel's posts.
const assumedLimit = 5

// bucket is what is known of one route's rate limit. It counts the requests that are
// under way, or a burst would all be sent before the first answer says to stop.
type bucket struct {
	// limit is what a new window allows, and remaining what is left until resetAt.
	limit, remaining int
	resetAt          time.Time
	underWay         int
	// freed, if not nil, is closed when a request ends.
	freed chan struct{}
}

// take counts a request as under way and returns zeros, if it may go. Otherwise the caller
// must wait for the pause, or until freed is closed, and ask again.
func (b *bucket) take(now time.Time) (pause time.Duration, freed <-chan struct{}) {
	allowed := b.limit
	if now.Before(b.resetAt) {
		allowed = b.remaining
	}
	switch {
	case allowed <= 0:
		return b.resetAt.Sub(now), nil
	case b.underWay < allowed:
		b.underWay++
		return 0, nil
	case b.freed == nil:
		b.freed = make(chan struct{})
	}
	return 0, b.freed
}

func (b *bucket) release() {
	b.underWay--
	if b.freed != nil {
		close(b.freed)
		b.freed = nil
	}
}

// restrict notes the limit that a response reports. If the one already known is stricter it
// stays, since responses can arrive in any order.
func (b *bucket) restrict(remaining int, resetAfter time.Duration, now time.Time) {
	if now.Before(b.resetAt) {
		remaining, resetAfter = min(remaining, b.remaining), max(resetAfter, b.resetAt.Sub(now))
	}
	b.remaining, b.resetAt = remaining, now.Add(resetAfter)
}

func (b *bucket) readHeaders(header http.Header, succeeded bool, now time.Time) {
	if limit, _ := strconv.Atoi(header.Get("X-RateLimit-Limit")); limit > 0 {
		b.limit = limit
	} else if succeeded {
		b.limit = math.MaxInt // The route has no limit of its own.
	}
	if remaining, err := strconv.Atoi(header.Get("X-RateLimit-Remaining")); err == nil {
		b.restrict(remaining, headerSeconds(header, "X-RateLimit-Reset-After"), now)
	}
}

func (b *bucket) idle(now time.Time) bool { return b.underWay == 0 && b.resetAt.Before(now) }
