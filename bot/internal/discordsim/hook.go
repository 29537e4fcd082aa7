package discordsim

import (
	"context"
	"net/http"
	"strconv"
	"strings"
	"time"
)

// Hook sees each REST request before it takes effect, and holds it for as long
// as it blocks. It runs concurrently and may use the simulator. It must return
// when ctx ends, which is when the bot hangs up or the simulator closes.
//
// What a hook does to an answer is not held against the bot.
type Hook func(ctx context.Context, request Request) Verdict

// Verdict is what becomes of a request.
type Verdict struct {
	skip   bool
	hangUp bool
	stall  bool
	// reply, if it has a status, replaces the real one.
	reply reply
}

// hidesOutcome reports whether the request takes effect unknown to the bot.
func (v Verdict) hidesOutcome() bool { return !v.skip && (v.hangUp || v.reply.status != 0) }

// Intercept replaces the hook; nil removes it.
func (s *Sim) Intercept(hook Hook) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.hook = hook
}

// Pass serves the request as usual.
func Pass() Verdict { return Verdict{} }

// Fail answers with an HTTP status and one of Discord's error codes, or 0. The
// request has no effect.
func Fail(status, code int) Verdict {
	return Verdict{skip: true, reply: refusal{status: status, code: code, message: http.StatusText(status)}.reply()}
}

// Swallow cuts the connection. The request has no effect.
func Swallow() Verdict { return Verdict{skip: true, hangUp: true} }

// LoseReply lets the request take effect, then cuts the connection.
func LoseReply() Verdict { return Verdict{hangUp: true} }

// FailAfter lets the request take effect, then answers with an HTTP status.
func FailAfter(status int) Verdict { return Verdict{reply: Fail(status, 0).reply} }

// Expire refuses a request that carries an interaction's token, as if that had
// expired. Any other request passes.
func Expire(request Request) Verdict {
	switch _, path := request.Route.split(); {
	case request.Route == RouteCallback:
		return Verdict{skip: true, reply: errUnknownInteraction.reply()}
	case strings.HasPrefix(path, "/webhooks/"):
		return Verdict{skip: true, reply: errExpiredToken.reply()}
	}
	return Pass()
}

// Limit is a kind of 429.
type Limit int

// The kinds of 429.
const (
	RouteLimit Limit = iota
	GlobalLimit
	// ProxyLimit is an HTML page that names no bucket: the proxy in front of
	// Discord has banned the address.
	ProxyLimit
	// SharedLimit is a resource's own, which everyone who uses it draws on.
	SharedLimit
)

// RateLimit answers with a 429 that asks for a wait. The request has no effect.
func RateLimit(limit Limit, wait time.Duration) Verdict {
	answer := reply{status: http.StatusTooManyRequests, header: http.Header{}}
	answer.header.Set("Retry-After", strconv.FormatFloat(wait.Seconds(), 'f', -1, 64))
	answer.body = encode(struct {
		Message    string  `json:"message"`
		RetryAfter float64 `json:"retry_after"`
		Global     bool    `json:"global"`
	}{"You are being rate limited.", wait.Seconds(), limit == GlobalLimit})
	switch limit {
	case RouteLimit:
		answer.header.Set("X-RateLimit-Bucket", "route")
		answer.header.Set("X-RateLimit-Scope", "user")
	case SharedLimit:
		answer.header.Set("X-RateLimit-Bucket", "route")
		answer.header.Set("X-RateLimit-Scope", "shared")
	case GlobalLimit:
		answer.header.Set("X-RateLimit-Global", "true")
		answer.header.Set("X-RateLimit-Scope", "global")
	case ProxyLimit:
		answer.header.Set("Content-Type", "text/html")
		answer.body = []byte("<html><body>You are being rate limited</body></html>")
	}
	return Verdict{skip: true, reply: answer}
}

// Stall lets the request take effect, and never answers it.
func Stall() Verdict { return Verdict{hangUp: true, stall: true} }

// ForbidThread is a verdict for [RouteStartThread] or [RouteOpenThread]: the bot lacks a permission.
func ForbidThread() Verdict { return Verdict{skip: true, reply: errMissingPermissions.reply()} }

// TooManyThreads is a verdict for the same routes: the server has all the active threads that it may.
func TooManyThreads() Verdict { return Fail(http.StatusBadRequest, 160006) }

// DelayThread is a verdict for the same routes: a 429 with the wait that one bot has reported.
func DelayThread() Verdict { return RateLimit(SharedLimit, 219*time.Second) }
