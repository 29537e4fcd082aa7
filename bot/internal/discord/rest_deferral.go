package discord

import (
	"context"
	"errors"

	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/stopwatch"
)

// serve runs a handler, and asks Discord for more time if it is slow.
func (c *Client) serve(ctx context.Context, i *Interaction, handle func(context.Context, *Interaction)) {
	ctx = stopwatch.Start(ctx, c.logger, i.ID, i.answer.arrived)
	if i.Type == discordgo.InteractionApplicationCommandAutocomplete {
		handle(ctx, i)
		return
	}
	deferred := make(chan struct{})
	timer := c.Timing.Timers.AfterFunc(c.Timing.DeferAfter, func() {
		defer close(deferred)
		if err := c.deferIfUnanswered(ctx, i); err != nil {
			c.logger.Warn("could not defer a slow answer", "error", err)
		}
	})
	defer func() {
		if !timer.Stop() {
			<-deferred
		}
		if err := c.stopThinking(ctx, i.answer); err != nil {
			c.logger.Warn("could not remove an unanswered command's placeholder", "error", err)
		}
	}()
	handle(ctx, i)
}

func (c *Client) deferIfUnanswered(ctx context.Context, i *Interaction) error {
	a := i.answer
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.state != unanswered || a.unsure || ctx.Err() != nil {
		return nil //nolint:nilerr // A bot that is stopping has no use for more time.
	}
	err := c.sendDeferral(ctx, i)
	// A deferral whose outcome is unknown counts as taken, since another callback would come too late.
	if !refused(err) {
		_, a.state = i.deferral()
	}
	return err
}

// deferral returns the callback that asks for more time, and the state that it leads to.
func (i *Interaction) deferral() (discordgo.InteractionResponseType, answerState) {
	if i.Type == discordgo.InteractionMessageComponent {
		return discordgo.InteractionResponseDeferredMessageUpdate, acknowledged
	}
	return discordgo.InteractionResponseDeferredChannelMessageWithSource, thinking
}

func (c *Client) sendDeferral(ctx context.Context, i *Interaction) error {
	responseType, state := i.deferral()
	_, err := c.callback(ctx, i.answer, "defer an answer", func(session *discordgo.Session) ([]byte, error) {
		return nil, session.InteractionRespond(i.answer.interaction, &discordgo.InteractionResponse{Type: responseType})
	})
	if err == nil {
		i.answer.state = state
	}
	return err
}

// stopThinking keeps a placeholder from spinning for 15 minutes. It gets a little
// time even when a stop is what ended the handler.
func (c *Client) stopThinking(ctx context.Context, a *answer) error {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.state != thinking {
		return nil
	}
	if ctx.Err() != nil {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
		defer cancel()
	}
	// If the token is unknown, a deferral of unknown outcome never made a placeholder.
	if err := c.removePlaceholder(ctx, a); !errors.Is(err, ErrInteractionGone) {
		return err
	}
	return nil
}

func (c *Client) removePlaceholder(ctx context.Context, a *answer) error {
	err := c.do(ctx, a.request("remove a placeholder"), func(session *discordgo.Session) error {
		return session.InteractionResponseDelete(a.interaction)
	})
	if err != nil && !errors.Is(err, ErrMessageGone) {
		return err
	}
	a.state = replied
	return nil
}
