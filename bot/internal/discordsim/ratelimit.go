package discordsim

import (
	"math"
	"net/http"
	"strconv"
	"strings"
	"time"
)

// Rate allows Count requests in a window, which begins with the first of them. The zero Rate allows all.
type Rate struct {
	Count  int
	Window time.Duration
}

// Rates are the limits that the simulator enforces.
type Rates struct {
	// Global covers every request but those that carry an interaction's token.
	Global Rate
	// Posts covers the new messages of each channel or thread.
	Posts Rate
}

// DiscordRates returns Discord's global limit, and the limit on posts that bots report.
func DiscordRates() Rates {
	return Rates{Global: Rate{50, time.Second}, Posts: Rate{5, 5 * time.Second}}
}

// EnforceRates answers requests past the limits with a 429. The limits run on the real
// clock, which is the one that a client waits on, even if [Options.Clock] is another.
func (s *Sim) EnforceRates(rates Rates) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.limiter = limiter{rates: rates, posts: map[ID]window{}}
}

// RateLimited counts the 429s given since [Sim.EnforceRates].
func (s *Sim) RateLimited() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.limiter.refused
}

type limiter struct {
	rates   Rates
	global  window
	posts   map[ID]window
	refused int
}

type window struct {
	used int
	ends time.Time
}

// count returns the window with one more request in it.
func (w window) count(rate Rate, now time.Time) window {
	if !now.Before(w.ends) {
		w = window{ends: now.Add(rate.Window)}
	}
	w.used++
	return w
}

// admit counts a request. It returns what becomes of it, and the headers that describe its bucket.
func (l *limiter) admit(r *call, now time.Time) (Verdict, http.Header) {
	if l.rates.Global.Count > 0 && !r.route.takesToken() {
		if l.global = l.global.count(l.rates.Global, now); l.global.used > l.rates.Global.Count {
			l.refused++
			return RateLimit(GlobalLimit, roundUp(l.global.ends.Sub(now))), nil
		}
	}
	rate := l.rates.Posts
	if rate.Count == 0 || r.route != RoutePostMessage {
		return Pass(), nil
	}
	posts := l.posts[r.id("channel_id")].count(rate, now)
	l.posts[r.id("channel_id")] = posts
	left, header := roundUp(posts.ends.Sub(now)), http.Header{}
	header.Set("X-RateLimit-Bucket", "posts")
	header.Set("X-RateLimit-Limit", strconv.Itoa(rate.Count))
	header.Set("X-RateLimit-Remaining", strconv.Itoa(max(0, rate.Count-posts.used)))
	header.Set("X-RateLimit-Reset", strconv.FormatFloat(float64(now.Add(left).UnixMilli())/1000, 'f', 3, 64))
	header.Set("X-RateLimit-Reset-After", strconv.FormatFloat(left.Seconds(), 'f', 3, 64))
	if posts.used > rate.Count {
		l.refused++
		return RateLimit(RouteLimit, left), header
	}
	return Pass(), header
}

// roundUp gives a wait in whole milliseconds, as Discord does.
func roundUp(wait time.Duration) time.Duration {
	return time.Duration(math.Ceil(wait.Seconds()*1000)) * time.Millisecond
}

func (r Route) takesToken() bool { return strings.Contains(string(r), "_token}") }
