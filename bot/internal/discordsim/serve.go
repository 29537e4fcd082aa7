package discordsim

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"time"
)

const maxRequestBytes = 25 << 20

// call is a REST request with its body read.
type call struct {
	*http.Request
	route   Route
	body    json.RawMessage
	uploads []upload
	// malformed is what was found wrong before reaching the handler.
	malformed error
	// answering is the interaction that a callback names.
	answering *interaction
	// inTime says that a callback arrived by its deadline, whatever held it since.
	inTime bool
}

func (r *call) id(name string) ID { return ID(r.PathValue(name)) }

func (r *call) record(status int) Request {
	return Request{Method: r.Method, Route: r.route, Path: r.URL.Path, Body: string(r.body), Status: status}
}

type reply struct {
	status int
	header http.Header
	body   json.RawMessage
}

func ok[T any](body T) reply { return reply{status: http.StatusOK, body: encode(body)} }

func created[T any](body T) reply { return reply{status: http.StatusCreated, body: encode(body)} }

func noContent() reply { return reply{status: http.StatusNoContent} }

func (s *Sim) serve(route Route, handle handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		data, err := readAll(request.Body, request.ContentLength)
		if err != nil || !s.awaitUpload(request) {
			// The bot hung up before its request had fully arrived, so the request has no effect.
			panic(http.ErrAbortHandler)
		}
		r := &call{Request: request, route: route}
		hook, verdict := s.arrive(r, w.Header())
		if r.malformed = r.parseBody(data); r.malformed == nil && s.spec != nil {
			r.malformed = s.spec.check(route, r.body)
		}
		if hook != nil && !verdict.skip {
			verdict = hook(request.Context(), r.record(0))
		}
		response := s.execute(r, handle, verdict)
		if verdict.stall {
			<-request.Context().Done()
		}
		if verdict.hangUp {
			panic(http.ErrAbortHandler)
		}
		if response.body != nil {
			w.Header().Set("Content-Type", "application/json")
		}
		maps.Copy(w.Header(), response.header)
		w.WriteHeader(response.status)
		_, _ = w.Write(response.body)
	})
}

// arrive counts a request against the rate limits, and writes their headers.
func (s *Sim) arrive(r *call, header http.Header) (Hook, Verdict) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if r.route == RouteCallback {
		s.callbackArrived(r)
	}
	verdict, bucket := s.limiter.admit(r, time.Now())
	maps.Copy(header, bucket)
	return s.hook, verdict
}

// execute logs under the same lock as it acts, so that whoever sees a request's
// effect also finds it counted.
func (s *Sim) execute(r *call, handle handler, verdict Verdict) reply {
	s.mu.Lock()
	defer s.unlockAndNotify()
	if left := s.banLeft(); left > 0 {
		verdict = RateLimit(ProxyLimit, left)
	}
	response := verdict.reply
	if !verdict.skip {
		err := r.malformed
		if err == nil {
			response, err = handle(r)
		}
		if err != nil {
			response = s.refuse(r, refusalOf(err))
		}
	}
	if verdict.hidesOutcome() {
		response = verdict.reply
	}
	if r.answering != nil && (verdict.hidesOutcome() || r.Context().Err() != nil) {
		r.answering.replyLost = true
	}
	s.counts[r.route]++
	s.requests = appendRecent(s.requests, r.record(response.status))
	return response
}

func (s *Sim) refuse(r *call, why refusal) reply {
	if why.botsFault {
		s.violations = appendRecent(s.violations, Violation{Route: r.route, Code: why.code, Reason: why.message})
	}
	if r.answering != nil {
		r.answering.settle(Answer{}, fmt.Errorf("%w: %w", ErrAnswerRefused, why))
	}
	return why.reply()
}
