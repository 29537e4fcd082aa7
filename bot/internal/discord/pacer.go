package discord

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"net/http"
	"strconv"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// Together these stay within Discord's 50 requests in any second.
const (
	globalRate  = 40
	globalBurst = 10
)

// pacer holds requests back until Discord's rate limits allow them. A request
// with no bucket is never held.
type pacer struct {
	global *rate.Limiter

	mu          sync.Mutex
	pausedUntil time.Time
	allowances  map[string]allowance
	nextSweep   time.Time
}

// allowance is what a bucket has left until it resets.
type allowance struct {
	remaining int
	resetAt   time.Time
}

// newPacer keeps to a share of the global limit, which all processes draw on.
func newPacer(share float64) *pacer {
	global := rate.NewLimiter(rate.Limit(globalRate*share), max(1, int(globalBurst*share)))
	return &pacer{global: global, allowances: map[string]allowance{}}
}

// wait fails at once with [ErrRateLimited] if the turn would come too late.
func (p *pacer) wait(ctx context.Context, bucket string) error {
	if bucket == "" {
		return nil
	}
	for pause := p.take(bucket); pause > 0; pause = p.take(bucket) {
		if !hasTime(ctx, pause) {
			return ErrRateLimited
		}
		if err := sleep(ctx, pause); err != nil {
			return err
		}
	}
	if p.global.Wait(ctx) != nil {
		return cmp.Or(ctx.Err(), ErrRateLimited)
	}
	return nil
}

// take spends one request of the bucket's allowance, or says how long to wait.
func (p *pacer) take(bucket string) time.Duration {
	p.mu.Lock()
	defer p.mu.Unlock()
	if pause := time.Until(p.pausedUntil); pause > 0 {
		return pause
	}
	left := p.allowances[bucket]
	if left.remaining <= 0 {
		return time.Until(left.resetAt)
	}
	left.remaining--
	p.allowances[bucket] = left
	return 0
}

// observe learns from a response. Its failure is nil after a success.
func (p *pacer) observe(bucket string, header http.Header, failure *APIError) {
	if bucket == "" {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	now := time.Now()
	p.sweep(now)

	switch {
	case failure != nil && errors.Is(failure, ErrTooManyEdits):
		// That quota binds old messages only, not the channel's newer ones.
	case failure != nil && failure.global:
		p.pausedUntil = now.Add(failure.RetryAfter)
	case failure != nil && failure.RetryAfter > 0:
		p.allowances[bucket] = allowance{resetAt: now.Add(failure.RetryAfter)}
	default:
		p.readHeaders(bucket, header, now)
	}
}

func (p *pacer) readHeaders(bucket string, header http.Header, now time.Time) {
	remaining, err := strconv.Atoi(header.Get("X-RateLimit-Remaining"))
	if err != nil {
		return
	}
	next := allowance{remaining, now.Add(headerSeconds(header, "X-RateLimit-Reset-After"))}
	// A slow response must not lift a longer wait that a later one imposed.
	if known := p.allowances[bucket]; known.remaining <= 0 && known.resetAt.After(next.resetAt) {
		return
	}
	p.allowances[bucket] = next
}

// sweep forgets buckets that have reset, so idle channels cost no memory.
func (p *pacer) sweep(now time.Time) {
	if now.Before(p.nextSweep) {
		return
	}
	p.nextSweep = now.Add(time.Minute)
	maps.DeleteFunc(p.allowances, func(_ string, left allowance) bool { return left.resetAt.Before(now) })
}

// backlog is how long a request would now wait for the global limit.
func (p *pacer) backlog() time.Duration {
	return seconds(-p.global.Tokens() / float64(p.global.Limit()))
}
