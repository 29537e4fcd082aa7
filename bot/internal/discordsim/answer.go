package discordsim

import (
	"context"
	"errors"
	"fmt"
)

// ErrAnswerRefused ends the wait for an answer that was late or invalid.
var ErrAnswerRefused = errors.New("the bot's answer was refused")

// CallbackType is how the bot answered an interaction.
type CallbackType int

// The callback types.
const (
	Reply          CallbackType = 4 // a new message
	DeferredReply  CallbackType = 5 // a "thinking" placeholder
	DeferredUpdate CallbackType = 6 // a silent acknowledgement of a tap
	Update         CallbackType = 7 // the tapped message, rewritten
	Suggestions    CallbackType = 8 // autocomplete's choices
)

// Answer is the bot's first answer to an interaction.
type Answer struct {
	Type CallbackType
	// Message is the new or the tapped message, as the answer left it.
	Message Message
	Choices []Choice
}

// Pending is an interaction that was sent to the bot.
type Pending struct {
	sim     *Sim
	id      ID
	what    string
	settled chan struct{}
	answer  Answer
	err     error
}

// ID is the interaction's id.
func (p *Pending) ID() ID { return p.id }

// Wait returns the bot's first answer. Only ctx bounds the wait for a bot that
// stays silent.
func (p *Pending) Wait(ctx context.Context) (Answer, error) {
	var err error
	select {
	case <-p.settled:
	case <-p.sim.stopped:
		err = ErrClosed
	case <-ctx.Done():
		err = ctx.Err()
	}
	if !p.isSettled() {
		return Answer{}, fmt.Errorf("no answer to %s: %w", p.what, err)
	}
	return p.answer, p.err
}

func (p *Pending) isSettled() bool {
	select {
	case <-p.settled:
		return true
	default:
		return false
	}
}

// settle is called with the simulator locked.
func (i *interaction) settle(answer Answer, err error) {
	if p := i.pending; p != nil {
		p.answer, p.err, i.pending = answer, err, nil
		close(p.settled)
	}
}

func await(ctx context.Context, pending *Pending, err error) (Answer, error) {
	if err != nil {
		return Answer{}, err
	}
	return pending.Wait(ctx)
}
