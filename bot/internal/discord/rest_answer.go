package discord

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/quarto-bot/quartobot/bot/internal/stopwatch"
)

// answerState decides which route an interaction's next message takes. The original
// message is the one that Discord's routes call @original.
type answerState int

const (
	unanswered answerState = iota
	// thinking means that the original message is a public placeholder, which awaits the reply.
	thinking
	// acknowledged means that the original message is the one that was tapped.
	acknowledged
	// replied means that the original message is a reply, or is gone.
	replied
)

// answer holds the token of one interaction, and what has been sent through it.
type answer struct {
	// interaction has only the ids and the token.
	interaction *discordgo.Interaction
	arrived     time.Time
	// prepared is called when a callback is ready to go.
	prepared func()

	// mu is held through all the requests of one call.
	mu    sync.Mutex
	state answerState
	// unsure says that a callback was sent, and may or may not have been applied.
	unsure bool
	// followUps holds the ids of the messages that were posted after the first answer.
	followUps []string
	// private says that Discord shows the latest reply to the user alone.
	private bool
}

func newAnswer(interaction *discordgo.Interaction) *answer {
	return &answer{interaction: interaction, arrived: time.Now(), prepared: func() {}}
}

// begin starts a call that answers the interaction. Until end is called, it holds a.mu, and
// the stopwatch counts the time as sending.
func (a *answer) begin(ctx context.Context, timeout time.Duration) (_ context.Context, end func()) {
	stopwatch.Lap(ctx, stopwatch.Draw)
	ctx, cancel := context.WithTimeout(ctx, timeout)
	a.mu.Lock()
	return ctx, func() {
		a.mu.Unlock()
		cancel()
		stopwatch.Finish(ctx)
	}
}

func (a *answer) request(action string) request {
	return request{action: action, interactionToken: a.interaction.Token, repeatable: true}
}

func (a *answer) callbackEndpoint() string {
	return discordgo.EndpointInteractionResponse(a.interaction.ID, a.interaction.Token)
}

// callback gives the interaction's first answer. It is safe to repeat, because
// Discord accepts only one. The caller holds a.mu.
func (c *Client) callback(ctx context.Context, a *answer, action string, call rawCall) ([]byte, error) {
	a.prepared()
	response, err := fetch(ctx, c, a.request(action), call)
	switch {
	case err == nil:
		c.observer.Answered(time.Since(a.arrived))
	case !refused(err):
		a.unsure = true
	case alreadyAnswered(err) && !a.unsure:
		c.logger.Error("something else answered an interaction first, so another copy of the bot is probably running with this token: " +
			"stop it, or if you can't find it, reset the token on the Bot page of the Developer Portal")
	}
	return response, err
}

var errSlowUpload = errors.New("the upload is too slow for a first answer")

// uploadOrDefer is [Client.callback] for a message. If the message's picture is
// still on its way when it is time to defer, the upload is given up for a deferral,
// whose outcome is returned. Discord would refuse the upload after three seconds.
func (c *Client) uploadOrDefer(ctx context.Context, i *Interaction, action string, message Message, call rawCall) (response []byte, gaveUp bool, err error) {
	upload, giveUp := context.WithCancelCause(ctx)
	defer giveUp(nil)
	if message.Image != nil {
		timer := c.Timing.Timers.AfterFunc(c.Timing.DeferAfter-time.Since(i.answer.arrived), func() { giveUp(errSlowUpload) })
		defer timer.Stop()
	}
	response, err = c.callback(upload, i.answer, action, call)
	if err == nil || !errors.Is(context.Cause(upload), errSlowUpload) {
		return response, false, err
	}
	return nil, true, c.sendDeferral(ctx, i)
}
