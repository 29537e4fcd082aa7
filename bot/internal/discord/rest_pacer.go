package discord

import (
	"context"
	"errors"
	"maps"
	"net/http"
	"sync"
	"time"

	"golang.org/x/time/rate"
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
	buckets                  map[string]*bucket
	nextSweep                time.Time
}

// newPacer keeps to a share of the global limit, which all processes draw on.
func newPacer(share float64) *pacer {
	return &pacer{global: newFairQueue(globalRate*share, max(1, int(globalBurst*share))), buckets: map[string]*bucket{}}
}

// LiftGlobalLimit is for tests on an injected clock, which would otherwise spend most of
// their time in the queue. Each route's own limit, and every 429, is still obeyed.
func (c *Client) LiftGlobalLimit() { c.pacer.global.limiter.SetLimit(rate.Inf) }

// wait fails with [ErrRateLimited] if the request could only go too late, and does so at
// once if it can tell. After a success, call [pacer.release] when the request has ended.
func (p *pacer) wait(ctx context.Context, r request) error {
	for {
		if err := p.waitForBucket(ctx, r); err != nil || r.bucket == "" {
			return err
		}
		// If a ban or a global 429 began while the request was queued, the loop waits for that too.
		err := p.global.wait(ctx, r.queue, r.maxWait(ctx))
		if err == nil && !p.paused(r) {
			return nil
		}
		p.release(r)
		if err != nil {
			return err
		}
	}
}

func (p *pacer) waitForBucket(ctx context.Context, r request) error {
	if deadline, limited := ctx.Deadline(); limited {
		// A request that went at its last moment would be applied, and yet time out.
		patience := time.Until(deadline) * 4 / 5
		if r.optional {
			patience = min(patience, longestOptionalQueue)
		}
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, patience)
		defer cancel()
	}
	for {
		switch pause, freed := p.take(r); {
		case freed != nil:
			select {
			case <-freed:
			case <-ctx.Done():
				return waitEnded(ctx)
			}
		case pause <= 0:
			return nil
		case hasTime(ctx, pause):
			if err := sleep(ctx, pause); err != nil {
				return err
			}
		case p.paused(r):
			return ErrRateLimited
		default:
			return errBucketFull
		}
	}
}

// maxWait is how long the request may queue for the global limit.
func (r request) maxWait(ctx context.Context) time.Duration {
	maxWait := longestQueue
	if r.optional {
		maxWait = longestOptionalQueue
	}
	if deadline, limited := ctx.Deadline(); limited {
		return min(maxWait, time.Until(deadline))
	}
	return maxWait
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

// take is [bucket.take], after any ban or global 429.
func (p *pacer) take(r request) (pause time.Duration, freed <-chan struct{}) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if pause := p.pause(r); pause > 0 || r.bucket == "" {
		return pause, nil
	}
	now := time.Now()
	p.sweep(now)
	if p.buckets[r.bucket] == nil {
		p.buckets[r.bucket] = &bucket{limit: assumedLimit}
	}
	return p.buckets[r.bucket].take(now)
}

// release says that a request which was let go has ended.
func (p *pacer) release(r request) {
	if r.bucket == "" {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.buckets[r.bucket].release()
}

// ban holds every request back, and reports whether the ban is news.
func (p *pacer) ban(length time.Duration) (began bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	left := time.Until(p.bannedUntil)
	p.bannedUntil = time.Now().Add(max(left, length))
	return left <= 0
}

// observe learns from the response to a request that is not yet released. Its failure is nil after a success.
func (p *pacer) observe(bucket string, header http.Header, failure *APIError) {
	if bucket == "" {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	switch now := time.Now(); {
	case failure != nil && errors.Is(failure, ErrTooManyEdits):
		// That quota is for old messages only, so the channel's newer ones need not wait.
	case failure != nil && failure.global:
		p.pausedUntil = now.Add(failure.RetryAfter)
	case failure != nil && failure.RetryAfter > 0:
		p.buckets[bucket].restrict(0, failure.RetryAfter, now)
	default:
		p.buckets[bucket].readHeaders(header, failure == nil, now)
	}
}

// sweep forgets buckets that have reset, so idle channels cost no memory.
func (p *pacer) sweep(now time.Time) {
	if now.Before(p.nextSweep) {
		return
	}
	p.nextSweep = now.Add(time.Minute)
	maps.DeleteFunc(p.buckets, func(_ string, b *bucket) bool { return b.idle(now) })
}
