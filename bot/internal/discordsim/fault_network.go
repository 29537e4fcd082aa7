package discordsim

import (
	"net/http"
	"strings"
	"time"
)

// SlowUploads makes each request with a file take so long to arrive, in real
// time. If the bot hangs up before then, the request never arrives.
func (s *Sim) SlowUploads(delay time.Duration) {
	s.uploadDelay.Store(int64(delay))
}

// awaitUpload reports whether the bot stayed until its request had arrived.
func (s *Sim) awaitUpload(request *http.Request) bool {
	delay := time.Duration(s.uploadDelay.Load())
	if delay == 0 || !strings.HasPrefix(request.Header.Get("Content-Type"), "multipart/") {
		return true
	}
	select {
	case <-time.After(delay):
		return true
	case <-request.Context().Done():
		return false
	}
}

// BanAddress refuses every request with a [ProxyLimit] for so long, in real time.
// The gateway stays up, and its interactions need no answer meanwhile.
func (s *Sim) BanAddress(length time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.bannedUntil = time.Now().Add(length)
	s.interruptInteractions()
}

func (s *Sim) banLeft() time.Duration { return time.Until(s.bannedUntil) }
