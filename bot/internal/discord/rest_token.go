package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"
)

// TokenLife is how long an answered interaction can be used to post and to edit.
const TokenLife = 15 * time.Minute

// FollowUp posts a public message through an interaction that was answered, even after
// its handler has returned. A message that Discord makes private is removed again.
func (c *Client) FollowUp(ctx context.Context, i *Interaction, message Message) (messageID string, err error) {
	a := i.answer
	a.mu.Lock()
	answered := a.state != unanswered
	a.mu.Unlock()
	if !answered {
		return "", fmt.Errorf("follow up: %w", ErrInteractionGone)
	}
	messageID, err = c.Reply(ctx, i, message)
	if errors.Is(err, ErrForcedPrivate) {
		err = errors.Join(err, c.do(ctx, a.request("remove a private copy"), func(session *discordgo.Session) error {
			_, err := session.Request(http.MethodDelete, a.messageEndpoint(messageID), nil)
			return err
		}))
	}
	return messageID, err
}

// EditReply replaces a message that an interaction posted or rewrote, even after its
// handler has returned. It notifies nobody.
func (c *Client) EditReply(ctx context.Context, i *Interaction, messageID string, message Message) error {
	a := i.answer
	_, err := fetch(ctx, c, a.request("edit an answer"), send(http.MethodPatch, a.messageEndpoint(messageID), message.quietPayload(), message.Image))
	return err
}

// messageEndpoint returns the address of a follow-up, or for any other id that of the original message.
func (a *answer) messageEndpoint(messageID string) string {
	a.mu.Lock()
	defer a.mu.Unlock()
	if slices.Contains(a.followUps, messageID) {
		return discordgo.EndpointFollowupMessageActions(a.interaction.AppID, a.interaction.Token, messageID)
	}
	return discordgo.EndpointInteractionResponseActions(a.interaction.AppID, a.interaction.Token)
}
