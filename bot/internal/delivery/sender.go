package delivery

import (
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"log/slog"
	"runtime/debug"
	"strconv"

	"github.com/jonboulle/clockwork"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/store"
)

// Record is a stored record with a message, as one transaction left it.
type Record interface {
	State() State
	Channel() discord.Channel
	// Name is for the log, such as "game 12".
	Name() string
	// Version differs whenever the record or what it shows does.
	Version() string
	// Draw returns the message. Its pings only count if it is a new one.
	Draw() discord.Message
	// DrawQuoted returns what is left of the message that was [Quoted].
	DrawQuoted() discord.Message
	// Note applies [Next] to the stored record in a transaction, and returns the result.
	Note(context.Context, Event) (Record, Work, error)
}

// Discord is the part of [discord.Client] that reaches channels. Each call must
// end within half a Lease.
type Discord interface {
	Post(ctx context.Context, channel discord.Channel, nonce string, message discord.Message) (string, error)
	Edit(ctx context.Context, channel discord.Channel, messageID string, message discord.Message) error
	Delete(ctx context.Context, channel discord.Channel, messageID string) error
	React(ctx context.Context, channel discord.Channel, messageID, emoji string) error
}

// Answer shows a message in answer to the interaction that changed its record,
// and returns the id of the message that now shows it.
type Answer func(context.Context, discord.Message) (store.MessageID, error)

// Sender makes the requests that [Next] asks for. It is safe for concurrent use.
type Sender struct {
	Discord Discord
	Clock   clockwork.Clock
	Logger  *slog.Logger

	recovery recovery
}

// Deliver sends the paint that a record has just begun, and all that follows from
// it. The paint goes through answer if there is one, and to the channel otherwise.
// Whatever fails stays owed in the record, and the schedule comes back for it.
func (s *Sender) Deliver(ctx context.Context, record Record, answer Answer) {
	for work := Paint; work != Rest; answer = nil {
		var event Event
		switch {
		case work == Tidy:
			event = s.tidy(ctx, record)
		case answer != nil:
			event = s.answer(ctx, record, answer)
		default:
			event = s.paint(ctx, record)
		}
		if _, landed := event.(Landed); landed {
			s.recovery.landed(s.Clock.Now())
		}
		noted, next, err := record.Note(ctx, event)
		if err != nil {
			s.warn(ctx, "recording a paint", record, err)
			return
		}
		record, work = noted, next
	}
}

func (s *Sender) answer(ctx context.Context, record Record, answer Answer) Event {
	board := record.State().Board
	message, err := answer(ctx, record.Draw())
	if err != nil {
		s.warn(ctx, "answering with the board", record, err)
		return Changed{} // Another paint begins, which goes to the channel.
	}
	return Landed{Paint: board, Message: message, Fresh: message.After(board.Message)}
}

// paint reports a panic as a failed paint. Otherwise a bug in drawing would let the
// clocks run on a board that nobody sees, or end the process.
func (s *Sender) paint(ctx context.Context, record Record) (event Event) {
	board := record.State().Board
	defer func() {
		if cause := recover(); cause != nil {
			s.Logger.ErrorContext(ctx, "a paint panicked", "of", record.Name(), "panic", cause, "stack", string(debug.Stack()))
			event = Failed{Paint: board, Cause: Passing}
		}
	}()
	message := record.Draw()
	id, err := string(board.Message), error(nil)
	if MustPost(board) {
		id, err = s.Discord.Post(ctx, record.Channel(), nonce(record), message)
	} else {
		err = s.Discord.Edit(ctx, record.Channel(), id, message)
	}
	if err == nil {
		return Landed{Paint: board, Message: store.MessageID(id), Fresh: MustPost(board)}
	}
	s.warn(ctx, "showing the board", record, err)
	if errors.Is(err, discord.ErrChannelGone) {
		return ChannelGone{}
	}
	return Failed{Paint: board, Cause: causeOf(err)}
}

// nonce makes a post safe to repeat, for as long as it would show the same and
// replace the same message.
func nonce(record Record) string {
	hash, board := fnv.New64a(), record.State().Board
	_, _ = fmt.Fprintln(hash, record.Name(), record.Version(), board.Repost, board.Message)
	return strconv.FormatUint(hash.Sum64(), 36)
}

func causeOf(err error) Cause {
	switch {
	case errors.Is(err, discord.ErrMessageGone), errors.Is(err, discord.ErrTooManyEdits), errors.Is(err, discord.ErrArchived):
		return MessageGone
	case errors.Is(err, discord.ErrForbidden), errors.Is(err, discord.ErrAutoMod):
		return NoAccess
	default:
		return Passing
	}
}

func (s *Sender) tidy(ctx context.Context, record Record) Event {
	state := record.State()
	tidied := Tidied{Paint: state.Board}
	for _, old := range state.Retired {
		err := s.retire(ctx, record, old)
		if err != nil && causeOf(err) == Passing && !errors.Is(err, discord.ErrChannelGone) {
			// The other deletions would fail too, and only add to Discord's load.
			s.warn(ctx, "removing an old board", record, err)
			tidied.Failed = true
			break
		}
		tidied.Deleted = append(tidied.Deleted, old)
	}
	if state.needsReaction() {
		// A button does the same as the reaction, so one try is enough.
		if err := s.Discord.React(ctx, record.Channel(), string(state.Message), state.Reaction); err != nil {
			s.Logger.DebugContext(ctx, "no reaction on the board", "of", record.Name(), "error", err)
		}
		tidied.Reacted = state.Message
	}
	return tidied
}

func (s *Sender) retire(ctx context.Context, record Record, old store.MessageID) error {
	if old == record.State().Quoted {
		return s.Discord.Edit(ctx, record.Channel(), string(old), record.DrawQuoted())
	}
	return s.Discord.Delete(ctx, record.Channel(), string(old))
}

// warn stays quiet during a shutdown, which cuts every request short.
func (s *Sender) warn(ctx context.Context, doing string, record Record, err error) {
	if ctx.Err() == nil {
		s.Logger.WarnContext(ctx, doing+" failed", "of", record.Name(), "error", err)
	}
}
