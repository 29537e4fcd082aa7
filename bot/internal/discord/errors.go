package discord

import (
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
)

// The failures that a caller can act on. Test for them with [errors.Is].
var (
	ErrMessageGone     = errors.New("the message is gone")
	ErrChannelGone     = errors.New("the channel is gone")
	ErrMemberGone      = errors.New("the user is not in the server")
	ErrRoleGone        = errors.New("the role is gone")
	ErrForbidden       = errors.New("the bot lacks access or a permission")
	ErrArchived        = errors.New("the thread is archived")
	ErrTooManyEdits    = errors.New("the message is too old for more edits")
	ErrInteractionGone = errors.New("the interaction has expired or was already answered")
	ErrRateLimited     = errors.New("a rate limit outlasts the call")
	ErrTokenRefused    = errors.New("the bot token was refused by Discord")
	ErrAutoMod         = errors.New("AutoMod blocked the message")
	ErrForcedPrivate   = errors.New("a public reply was made private by Discord")
)

// errEarlierAttempt marks a refusal after which the call may still have taken effect.
var errEarlierAttempt = errors.New("after an attempt that may have been applied")

// errBucketFull marks a request that waited in vain for its own route's limit.
var errBucketFull = fmt.Errorf("the route is busy: %w", ErrRateLimited)

// RouteBusy reports whether a request was never sent, only because others of its kind have
// used up its channel's limit. That limit usually lifts within seconds.
func RouteBusy(err error) bool { return errors.Is(err, errBucketFull) && refused(err) }

// The error codes of blocked words. discordgo lacks AutoMod's two.
const (
	codeMessageBlocked = 200000
	codeTitleBlocked   = 200001
	// codeNameNotAllowed is for a channel's name in a server that is listed in Discovery.
	codeNameNotAllowed = discordgo.ErrCodeStageTopicContainsNotAllowedWordsForPublicStages
)

// APIError is a response other than a success.
type APIError struct {
	Status int
	// Code is Discord's JSON error code, or 0.
	Code int
	// Body is the start of the response, without tokens.
	Body string
	// RetryAfter is how long a 429 asks to wait.
	RetryAfter time.Duration

	global, ban    bool
	viaInteraction bool
}

func (e *APIError) Error() string {
	return fmt.Sprintf("status %d, code %d: %s", e.Status, e.Code, e.Body)
}

// Unwrap returns the sentinel error that the response stands for, if any.
func (e *APIError) Unwrap() error {
	switch e.Code {
	case discordgo.ErrCodeUnknownMessage:
		return ErrMessageGone
	case discordgo.ErrCodeUnknownChannel, discordgo.ErrCodeUnknownGuild:
		return ErrChannelGone
	case discordgo.ErrCodeUnknownMember, discordgo.ErrCodeUnknownUser:
		return ErrMemberGone
	case discordgo.ErrCodeUnknownRole:
		return ErrRoleGone
	case discordgo.ErrCodeMissingAccess, discordgo.ErrCodeMissingPermissions, discordgo.ErrCodeThreadIsLocked:
		return ErrForbidden
	case discordgo.ErrCodePerformedOperationOnArchivedThread:
		return ErrArchived
	case discordgo.ErrCodeMaximumNumberOfEditsToMessagesOlderThanOneHourReached:
		return ErrTooManyEdits
	case codeMessageBlocked, codeTitleBlocked, codeNameNotAllowed:
		return ErrAutoMod
	case discordgo.ErrCodeUnknownInteraction, discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged,
		discordgo.ErrCodeUnknownWebhook, discordgo.ErrCodeInvalidWebhookTokenProvided:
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

// Permanent reports whether err is a refusal that Discord would give again if the request
// were repeated. A rate limit, a server's error or a lost connection is not.
func Permanent(err error) bool {
	failure, answered := errors.AsType[*APIError](err)
	return answered && failure.Status != http.StatusTooManyRequests && failure.Status < http.StatusInternalServerError
}

// refused reports whether Discord is known not to have applied the request,
// because it said so or because the pacer never sent it.
func refused(err error) bool {
	failure, answered := errors.AsType[*APIError](err)
	notApplied := answered && failure.Status < http.StatusInternalServerError || errors.Is(err, ErrRateLimited)
	return notApplied && !errors.Is(err, errEarlierAttempt)
}

// alreadyAnswered reports whether a callback was refused because Discord had taken one.
func alreadyAnswered(err error) bool {
	failure, ok := errors.AsType[*APIError](err)
	return ok && failure.Code == discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged
}
