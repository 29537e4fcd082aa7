package discord

import (
	"errors"
	"fmt"
	"net/http"
	"time"
)

// The failures that a caller can act on. Test for them with [errors.Is].
var (
	ErrMessageGone     = errors.New("the message is gone")
	ErrChannelGone     = errors.New("the channel is gone")
	ErrForbidden       = errors.New("the bot lacks access or a permission")
	ErrArchived        = errors.New("the thread is archived")
	ErrTooManyEdits    = errors.New("the message is too old for more edits")
	ErrInteractionGone = errors.New("the interaction has expired or was already answered")
	ErrRateLimited     = errors.New("a rate limit outlasts the call")
	ErrTokenRefused    = errors.New("the bot token was refused by Discord")
	ErrAutoMod         = errors.New("AutoMod blocked the message")
)

// errEarlierAttempt marks a refusal that says nothing about the call as a whole.
var errEarlierAttempt = errors.New("after an attempt that may have been applied")

const codeAlreadyAnswered = 40060

// APIError is a response other than a success.
type APIError struct {
	Status int
	// Code is Discord's JSON error code, or 0.
	Code int
	// Body is the start of the response, without tokens.
	Body string
	// RetryAfter is how long a 429 asks to wait.
	RetryAfter time.Duration

	global         bool
	viaInteraction bool
}

func (e *APIError) Error() string {
	return fmt.Sprintf("status %d, code %d: %s", e.Status, e.Code, e.Body)
}

// Passing reports whether the same request may succeed later.
func (e *APIError) Passing() bool {
	return e.Status == http.StatusTooManyRequests || e.Status >= http.StatusInternalServerError
}

// Unwrap returns the sentinel error that the response stands for, if any.
func (e *APIError) Unwrap() error {
	switch e.Code {
	case 10008:
		return ErrMessageGone
	case 10003, 10004:
		return ErrChannelGone
	case 50001, 50013, 160005:
		return ErrForbidden
	case 50083:
		return ErrArchived
	case 30046:
		return ErrTooManyEdits
	case 200000, 200001:
		return ErrAutoMod
	case 10062, codeAlreadyAnswered, 10015, 50027:
		return ErrInteractionGone
	}
	switch {
	case e.Status == http.StatusTooManyRequests:
		return ErrRateLimited
	case e.Status == http.StatusForbidden:
		return ErrForbidden
	case e.Status == http.StatusUnauthorized && e.viaInteraction:
		return ErrInteractionGone
	case e.Status == http.StatusUnauthorized:
		return ErrTokenRefused
	}
	return nil
}

// refused reports whether Discord is known not to have applied the request.
func refused(err error) bool {
	failure, ok := errors.AsType[*APIError](err)
	return ok && failure.Status < http.StatusInternalServerError && !errors.Is(err, errEarlierAttempt)
}

// answeredByEarlierAttempt reports whether a callback was refused only because
// it had already gone through.
func answeredByEarlierAttempt(err error) bool {
	failure, ok := errors.AsType[*APIError](err)
	return ok && failure.Code == codeAlreadyAnswered && errors.Is(err, errEarlierAttempt)
}
