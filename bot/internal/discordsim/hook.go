package discordsim

import (
	"context"
	"net/http"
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
	reply  reply
}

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
