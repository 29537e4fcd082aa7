package discord

import (
	"errors"
	"fmt"

	"github.com/gorilla/websocket"
)

const (
	closeTokenRefused    = 4004
	closeBadSequence     = 4007
	closeSessionTimedOut = 4009
	closeTooFewShards    = 4011
)

// ErrTooFewShards is Discord's close code 4011.
var ErrTooFewShards = errors.New("the connection was closed by Discord with code 4011: the bot is in too many servers for its number of shards")

var fatalCloseReasons = map[int]string{
	4010: "it refuses that number of shards, so use the one that it recommends",
	4012: "this version of its API is retired, so upgrade the bot",
	4013: "the bot's intents are invalid, so upgrade the bot",
	4014: "the bot's intents are not allowed, so check the Bot page of the developer portal",
}

// fatalError explains why not to reconnect after err, or is nil.
func fatalError(err error) error {
	code := closeCode(err)
	if code == closeTokenRefused || errors.Is(err, ErrTokenRefused) {
		return ErrTokenRefused
	} else if code == closeTooFewShards {
		return ErrTooFewShards
	}
	if reason, fatal := fatalCloseReasons[code]; fatal {
		return fmt.Errorf("the connection was closed by Discord with code %d: %s", code, reason)
	}
	return nil
}

// endsSession reports whether resuming after err would be refused.
func endsSession(err error) bool {
	code := closeCode(err)
	return code == closeBadSequence || code == closeSessionTimedOut || errors.Is(err, errSessionInvalid)
}

func closeCode(err error) int {
	if closed, ok := errors.AsType[*websocket.CloseError](err); ok {
		return closed.Code
	}
	return 0
}
