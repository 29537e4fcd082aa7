package discord

import (
	"context"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/sync/semaphore"
)

// answerState decides which route an interaction's next message takes.
type answerState int

const (
	unanswered answerState = iota
	// thinking: the original is a public placeholder that awaits the reply.
	thinking
	// acknowledged: the original is the tapped message.
	acknowledged
	// replied: the original is a reply, or is gone.
	replied
)

// answer is the way back to the user of one interaction.
type answer struct {
	applicationID, interactionID, token string
	arrived                             time.Time

	// turn guards state. Unlike a mutex, it can be awaited under a context.
	turn  *semaphore.Weighted
	state answerState
	// unsure says that a reply was sent, and may or may not have been posted.
	unsure bool
	// prepared is called when a callback is ready to go.
	prepared func()
}

type callbackPayload[T any] struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data *T                                `json:"data,omitempty"`
}

func newAnswer(applicationID, interactionID, token string) *answer {
	return &answer{applicationID: applicationID, interactionID: interactionID, token: token, arrived: time.Now(), turn: semaphore.NewWeighted(1), prepared: func() {}}
}

// inTurn runs the requests of one call under one deadline, and never during
// another call for the same interaction.
func (c *Client) inTurn(ctx context.Context, a *answer, call func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, c.Timing.Call)
	defer cancel()
	if err := a.turn.Acquire(ctx, 1); err != nil {
		return err
	}
	defer a.turn.Release(1)
	return call(ctx)
}

// callback is repeatable because Discord accepts only one.
func (a *answer) callback(action string, payload body) request {
	a.prepared()
	return request{
		action:           action,
		method:           http.MethodPost,
		path:             "/interactions/" + a.interactionID + "/" + a.token + "/callback",
		body:             payload,
		answers:          a.arrived,
		interactionToken: a.token,
		repeatable:       true,
	}
}

func (a *answer) followUp(message Message) request {
	return request{
		action:           "follow up",
		method:           http.MethodPost,
		path:             a.webhookPath(),
		body:             bodyWithImage(message.replyPayload(), message.Image),
		interactionToken: a.token,
	}
}

func (a *answer) original(action, method string) request {
	return request{
		action:           action,
		method:           method,
		path:             a.webhookPath() + "/messages/@original",
		interactionToken: a.token,
		repeatable:       true,
	}
}

func (a *answer) editOriginal(message Message) request {
	edit := a.original("edit an answer", http.MethodPatch)
	edit.body = bodyWithImage(message.payload(), message.Image)
	return edit
}

func (a *answer) webhookPath() string {
	return "/webhooks/" + a.applicationID + "/" + a.token
}
