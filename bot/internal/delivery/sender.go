package delivery

import (
	"context"
	"errors"
	"log/slog"
	"runtime/debug"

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
	// DrawRetired returns what is left of an old message that isn't deleted: one that
	// was [Quoted], or any of a token-only board's.
	DrawRetired() discord.Message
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
	Tokens  Tokens
	Clock   clockwork.Clock
	Logger  *slog.Logger

	recovery recovery
	recent   recentInteractions
}

// Deliver sends the paint that a record has just begun, and all that follows from
// it. The paint goes through answer if there is one, and to the channel otherwise.
// Whatever fails stays owed in the record, and the schedule comes back for it.
func (s *Sender) Deliver(ctx context.Context, record Record, answer Answer) {
	s.DeliverAfter(ctx, nil, record, answer)
}

// DeliverAfter is [Sender.Deliver] for a change that an interaction made. With no answer,
// that interaction has had its own. Its token is kept if the board has no other way.
func (s *Sender) DeliverAfter(ctx context.Context, interaction *discord.Interaction, record Record, answer Answer) {
	if interaction != nil && record.State().TokenOnly {
		answer = s.byTokens(record).keep(interaction, answer)
	}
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
		return Changed{} // Another paint begins, which takes the board's own route.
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
			event = Failed{Paint: board, Cause: Temporary}
		}
	}()
	route := s.routeTo(record)
	id, fresh, err := route.show(ctx, record.Draw())
	if err == nil {
		return Landed{Paint: board, Message: id, Fresh: fresh}
	} else if !errors.Is(err, errNoToken) {
		s.warn(ctx, "showing the board", record, err)
	}
	return route.failure(err)
}

// route is a way to reach the messages of one record.
type route interface {
	// show returns the message that now shows the record, and whether it is a new one.
	show(context.Context, discord.Message) (id store.MessageID, fresh bool, err error)
	// failure returns the event that an error of show stands for.
	failure(error) Event
	// retire puts an old message away. It fails only if trying again may help.
	retire(context.Context, store.MessageID) error
}

func (s *Sender) routeTo(record Record) route {
	if record.State().TokenOnly {
		return s.byTokens(record)
	}
	return channelRoute{s.Discord, record}
}

func (s *Sender) tidy(ctx context.Context, record Record) Event {
	state := record.State()
	tidied := Tidied{Paint: state.Board}
	for _, old := range state.Retired {
		if err := s.routeTo(record).retire(ctx, old); err != nil {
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

// warn stays quiet during a shutdown, which cuts every request short.
func (s *Sender) warn(ctx context.Context, doing string, record Record, err error) {
	if ctx.Err() == nil {
		s.Logger.WarnContext(ctx, doing+" failed", "of", record.Name(), "error", err)
	}
}
