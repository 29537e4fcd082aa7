package discord

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"

	"github.com/bwmarrin/discordgo"
)

const maxChoices = 25

// Reply answers with a new message, whether or not the interaction was
// deferred or answered before. The id may be empty for a private reply.
func (c *Client) Reply(ctx context.Context, interaction *Interaction, message Message) (messageID string, err error) {
	a := interaction.answer
	var unsure bool
	err = c.inTurn(ctx, a, func(ctx context.Context) (err error) {
		switch a.state {
		case unanswered:
			messageID, err = c.replyFirst(ctx, a, message)
			a.unsure = err != nil && !refused(err)
			unsure = a.unsure
		case thinking:
			messageID, err = c.replyAfterThinking(ctx, a, message)
		case acknowledged, replied:
			messageID, err = c.fetchID(ctx, a.followUp(message))
		}
		return err
	})
	if unsure {
		if id, lookErr := c.findReply(ctx, a); lookErr == nil {
			return id, nil
		}
	}
	return messageID, err
}

// findReply looks for a reply that Discord may have posted without saying so.
// Posting it again would ping twice.
func (c *Client) findReply(ctx context.Context, a *answer) (messageID string, err error) {
	err = c.inTurn(ctx, a, func(ctx context.Context) (err error) {
		if messageID, err = c.fetchID(ctx, a.original("look for a reply", http.MethodGet)); err == nil {
			a.state = replied
		}
		return err
	})
	return messageID, err
}

func (c *Client) replyFirst(ctx context.Context, a *answer, message Message) (string, error) {
	payload := callbackPayload[messagePayload]{discordgo.InteractionResponseChannelMessageWithSource, new(message.replyPayload())}
	callback := a.callback("reply", bodyWithImage(payload, message.Image))
	callback.path += "?with_response=true"
	response, err := c.do(ctx, callback)
	if err != nil {
		return "", err
	}
	a.state = replied

	var created struct {
		Resource struct {
			Message identified `json:"message"`
		} `json:"resource"`
	}
	_ = json.Unmarshal(response, &created) // A proxy may ignore with_response.
	if id := created.Resource.Message.ID; id != "" || message.Private {
		return id, nil
	}
	return c.fetchID(ctx, a.original("fetch a reply", http.MethodGet))
}

func (c *Client) replyAfterThinking(ctx context.Context, a *answer, message Message) (string, error) {
	if message.Private || len(message.Ping) > 0 {
		// Whatever fills the placeholder is public, and notifies nobody.
		if err := c.removePlaceholder(ctx, a); err != nil {
			return "", err
		}
		return c.fetchID(ctx, a.followUp(message))
	}
	id, err := c.fetchID(ctx, a.editOriginal(message))
	if !refused(err) {
		// Even without a response, the reply may be there and must be kept.
		a.state = replied
	}
	return id, err
}

// Tell is [Client.Reply] for a message whose id is of no use.
func (c *Client) Tell(ctx context.Context, interaction *Interaction, message Message) error {
	_, err := c.Reply(ctx, interaction, message)
	return err
}

// Rewrite replaces the message whose button was tapped. It must come before
// any reply.
func (c *Client) Rewrite(ctx context.Context, interaction *Interaction, message Message) error {
	a := interaction.answer
	return c.inTurn(ctx, a, func(ctx context.Context) error {
		if interaction.Kind != KindButton || a.state == replied {
			return errors.New("rewrite a message: only a tap that has no reply can do that")
		}
		if a.state == acknowledged {
			_, err := c.do(ctx, a.editOriginal(message))
			return err
		}
		payload := callbackPayload[messagePayload]{discordgo.InteractionResponseUpdateMessage, new(message.payload())}
		_, err := c.do(ctx, a.callback("rewrite a message", bodyWithImage(payload, message.Image)))
		if err != nil && !answeredByEarlierAttempt(err) {
			return err
		}
		a.state = acknowledged
		return nil
	})
}

// Suggest answers an autocomplete request with the first 25 choices.
func (c *Client) Suggest(ctx context.Context, interaction *Interaction, choices []Choice) error {
	type suggestions struct {
		Choices []Choice `json:"choices"`
	}
	payload := callbackPayload[suggestions]{
		Type: discordgo.InteractionApplicationCommandAutocompleteResult,
		Data: &suggestions{append([]Choice{}, choices[:min(len(choices), maxChoices)]...)},
	}
	_, err := c.do(ctx, interaction.answer.callback("suggest", jsonBody(payload)))
	return err
}
