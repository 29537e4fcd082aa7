// Package limit counts what each person may still do.
package limit

import (
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// Buckets is a token bucket for each key. It remembers only those in use.
//
// A transaction may run again, so it only asks whether a bucket has a token, and
// the token is spent after the commit. Two at once can overdraw a bucket, which
// then takes that much longer to refill.
type Buckets[K comparable] struct {
	size  int
	every time.Duration

	mu      sync.Mutex
	used    map[K]*rate.Limiter
	sweepAt time.Time
}

// NewBuckets returns buckets that hold size tokens, and gain one at each interval.
func NewBuckets[K comparable](size int, every time.Duration) *Buckets[K] {
	return &Buckets[K]{size: size, every: every, used: map[K]*rate.Limiter{}}
}

// Has reports whether a token is left.
func (b *Buckets[K]) Has(key K, now time.Time) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.used[key] == nil || b.used[key].TokensAt(now) >= 1
}

// Spend takes a token, even if none is left.
func (b *Buckets[K]) Spend(key K, now time.Time) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if now.After(b.sweepAt) {
		maps.DeleteFunc(b.used, func(_ K, bucket *rate.Limiter) bool { return bucket.TokensAt(now) >= float64(b.size) })
		b.sweepAt = now.Add(time.Minute)
	}
	if b.used[key] == nil {
		b.used[key] = rate.NewLimiter(rate.Every(b.every), b.size)
	}
	b.used[key].ReserveN(now, 1)
}

// Refill makes a bucket full again.
func (b *Buckets[K]) Refill(key K) {
	b.mu.Lock()
	defer b.mu.Unlock()
	delete(b.used, key)
}
