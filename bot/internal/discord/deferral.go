package discord

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
)

// serve runs a handler, and asks Discord for more time if it is slow.
func (c *Client) serve(ctx context.Context, interaction *Interaction, handle func(context.Context, *Interaction)) {
	if interaction.Kind == KindAutocomplete {
		handle(ctx, interaction)
		return
	}
	deferred := make(chan struct{})
	timer := time.AfterFunc(c.Timing.DeferAfter, func() {
		defer close(deferred)
		if err := c.deferAnswer(ctx, interaction); err != nil {
			c.logger.Warn("could not defer a slow answer", "error", err)
		}
	})
	defer func() {
		if timer.Stop() {
			return
		}
		<-deferred
		if err := c.stopThinking(ctx, interaction.answer); err != nil {
			c.logger.Warn("could not remove an unanswered command's placeholder", "error", err)
		}
	}()
	handle(ctx, interaction)
}

func (c *Client) deferAnswer(ctx context.Context, interaction *Interaction) error {
	responseType, state := discordgo.InteractionResponseDeferredChannelMessageWithSource, thinking
	if interaction.Kind == KindButton {
		responseType, state = discordgo.InteractionResponseDeferredMessageUpdate, acknowledged
	}
	a := interaction.answer
	return c.inTurn(ctx, a, func(ctx context.Context) error {
		if a.state != unanswered || a.unsure {
			return nil
		}
		_, err := c.do(ctx, a.callback("defer an answer", jsonBody(callbackPayload[struct{}]{Type: responseType})))
		// When the outcome is unknown, it is too late for another callback anyway.
		if !refused(err) {
			a.state = state
		}
		return err
	})
}

// stopThinking keeps a placeholder from spinning for 15 minutes.
func (c *Client) stopThinking(ctx context.Context, a *answer) error {
	return c.inTurn(ctx, a, func(ctx context.Context) error {
		if a.state != thinking {
			return nil
		}
		return c.removePlaceholder(ctx, a)
	})
}

func (c *Client) removePlaceholder(ctx context.Context, a *answer) error {
	_, err := c.do(ctx, a.original("remove a placeholder", http.MethodDelete))
	if err != nil && !errors.Is(err, ErrMessageGone) {
		return err
	}
	a.state = replied
	return nil
}
