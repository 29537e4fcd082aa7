package discord

import (
	"context"
	"errors"
	"maps"
	"net/http"
	"strconv"
	"sync"
	"time"
)

const (
	// globalRate and globalBurst together stay within Discord's 50 requests in any second.
	globalRate  = 40
	globalBurst = 10

	// longestQueue leaves a request that has queued a second of [Timing.Call] to run in.
	longestQueue = 4 * time.Second
	// longestOptionalQueue is the same bound for a request that can be done without.
	longestOptionalQueue = time.Second
)

// pacer holds requests back until Discord's rate limits allow them. A request with no
// bucket, such as an interaction's answer, is held back only by a ban.
type pacer struct {
	global *fairQueue

	mu sync.Mutex
	// pausedUntil follows a global 429, and bannedUntil a ban of the address.
	pausedUntil, bannedUntil time.Time
	allowances               map[string]allowance
	nextSweep                time.Time
}

// allowance is what a bucket has left until it resets.
type allowance struct {
	remaining int
	resetAt   time.Time
}

// newPacer keeps to a share of the global limit, which all processes draw on.
func newPacer(share float64) *pacer {
	return &pacer{global: newFairQueue(globalRate*share, max(1, int(globalBurst*share))), allowances: map[string]allowance{}}
}

// wait fails at once with [ErrRateLimited] if the request could only go too late.
func (p *pacer) wait(ctx context.Context, r request) error {
	for {
		if pause := p.take(r); pause > 0 {
			if !hasTime(ctx, pause) {
				return ErrRateLimited
			} else if err := sleep(ctx, pause); err != nil {
				return err
			}
			continue
		}
		if r.bucket == "" {
			return nil
		}
		// If a ban or a global 429 began while the request was queued, the loop waits for that too.
		if err := p.global.wait(ctx, r.queue, r.patience(ctx)); err != nil || !p.paused(r) {
			return err
		}
	}
}

// patience is how long the request may queue for the global limit.
func (r request) patience(ctx context.Context) time.Duration {
	patience := longestQueue
	if r.optional {
		patience = longestOptionalQueue
	}
	if deadline, limited := ctx.Deadline(); limited {
		return min(patience, time.Until(deadline))
	}
	return patience
}

func (p *pacer) paused(r request) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.pause(r) > 0
}

// pause is what is left of a ban or a global 429 that binds the request.
func (p *pacer) pause(r request) time.Duration {
	if r.bucket == "" {
		return time.Until(p.bannedUntil)
	}
	return max(time.Until(p.bannedUntil), time.Until(p.pausedUntil))
}

// take spends one request of the bucket's allowance, or says how long to wait.
func (p *pacer) take(r request) time.Duration {
	p.mu.Lock()
	defer p.mu.Unlock()
	if pause := p.pause(r); pause > 0 {
		return pause
	}
	left := p.allowances[r.bucket]
	if left.remaining <= 0 {
		return time.Until(left.resetAt)
	}
	left.remaining--
	p.allowances[r.bucket] = left
	return 0
}

// ban holds every request back, and reports whether the ban is news.
func (p *pacer) ban(length time.Duration) (began bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	left := time.Until(p.bannedUntil)
	p.bannedUntil = time.Now().Add(max(left, length))
	return left <= 0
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
		// That quota is for old messages only, so the channel's newer ones need not wait.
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
