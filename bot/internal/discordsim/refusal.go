package discordsim

import (
	"errors"
	"fmt"
	"net/http"
	"unicode/utf8"
)

// refusal is an error as Discord reports it.
type refusal struct {
	status    int
	code      int
	message   string
	botsFault bool
}

func (r refusal) Error() string { return r.message }

// excused returns the same refusal, for a case in which a correct bot can meet it.
func (r refusal) excused() refusal {
	r.botsFault = false
	return r
}

// botsMistake returns a refusal that is also kept as a [Violation].
func botsMistake(status, code int, message string) refusal {
	return refusal{status: status, code: code, message: message, botsFault: true}
}

// Refusals that a correct bot can meet.
var (
	errUnauthorized       = refusal{status: http.StatusUnauthorized, message: "401: Unauthorized"}
	errUnknownChannel     = refusal{status: http.StatusNotFound, code: 10003, message: "Unknown Channel"}
	errUnknownMessage     = refusal{status: http.StatusNotFound, code: 10008, message: "Unknown Message"}
	errMissingAccess      = refusal{status: http.StatusForbidden, code: 50001, message: "Missing Access"}
	errThreadArchived     = refusal{status: http.StatusBadRequest, code: 50083, message: "Thread is archived"}
	errThreadLocked       = refusal{status: http.StatusForbidden, code: 160005, message: "Thread is locked"}
	errTooManyOldEdits    = refusal{status: http.StatusTooManyRequests, code: 30046, message: "Maximum number of edits to messages older than 1 hour reached."}
	errAutoMod            = refusal{status: http.StatusBadRequest, code: 200000, message: "Message was blocked by automatic moderation"}
	errServerUnavailable  = refusal{status: http.StatusServiceUnavailable, message: "Service Unavailable"}
	errMissingPermissions = refusal{status: http.StatusForbidden, code: 50013, message: "Missing Permissions"}
)

// Refusals that only a bot with a bug can meet.
var (
	errUnknownRoute       = botsMistake(http.StatusNotFound, 0, "404: Not Found")
	errUnknownApplication = botsMistake(http.StatusNotFound, 10002, "Unknown Application")
	errEphemeralMessage   = botsMistake(http.StatusNotFound, 10008, "Unknown Message: an ephemeral one has no channel route")
	errUnknownEmoji       = botsMistake(http.StatusBadRequest, 10014, "Unknown Emoji")
	errUnknownWebhook     = botsMistake(http.StatusNotFound, 10015, "Unknown Webhook")
	errUnknownInteraction = botsMistake(http.StatusNotFound, 10062, "Unknown interaction")
	errTooLarge           = botsMistake(http.StatusRequestEntityTooLarge, 40005, "Request entity too large")
	errAlreadyAnswered    = botsMistake(http.StatusBadRequest, 40060, "Interaction has already been acknowledged.")
	errEmptyMessage       = botsMistake(http.StatusBadRequest, 50006, "Cannot send an empty message")
	errExpiredToken       = botsMistake(http.StatusUnauthorized, 50027, "Invalid Webhook Token")
	errInvalidJSON        = botsMistake(http.StatusBadRequest, 50109, "The request body contains invalid JSON.")
)

func invalid(format string, args ...any) refusal {
	return botsMistake(http.StatusBadRequest, 50035, "Invalid Form Body: "+fmt.Sprintf(format, args...))
}

// refusalOf keeps the first refusal's codes and every joined error's words.
func refusalOf(err error) refusal {
	r, found := errors.AsType[refusal](err)
	if !found {
		return invalid("%v", err)
	}
	r.message = err.Error()
	return r
}

func (r refusal) reply() reply {
	return reply{status: r.status, body: encode(struct {
		Message string `json:"message"`
		Code    int    `json:"code"`
	}{r.message, r.code})}
}

func checkLength(field, text string, least, most int) error {
	return checkCount(field+" length", utf8.RuneCountInString(text), least, most)
}

func checkCount(what string, count, least, most int) error {
	if count < least || count > most {
		return invalid("%s: %d is not between %d and %d", what, count, least, most)
	}
	return nil
}
