package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/tidwall/gjson"
)

const maxChoices = 25

// Reply answers with a new message, whether or not the interaction was
// deferred or answered before. The id may be empty for a private reply. If Discord
// makes a public one private, its id comes with [ErrForcedPrivate].
func (c *Client) Reply(ctx context.Context, i *Interaction, message Message) (messageID string, err error) {
	messageID, err = c.reply(ctx, i, message, c.Timing.Call)
	if err == nil && !message.Private && i.answer.repliedInPrivate() {
		err = ErrForcedPrivate
	}
	return messageID, err
}

// Tell is [Client.Reply] for a message whose id is of no use. Since the caller can't
// mend such a message later, its picture gets [Timing.Upload] to arrive.
func (c *Client) Tell(ctx context.Context, i *Interaction, message Message) error {
	_, err := c.reply(ctx, i, message, c.timeoutFor(message))
	return err
}

func (c *Client) timeoutFor(message Message) time.Duration {
	if message.Image != nil {
		return c.Timing.Upload
	}
	return c.Timing.Call
}

// reply sends a new message by the route that the answer's state allows. The timeout is for
// a message that is sent after the callback.
func (c *Client) reply(ctx context.Context, i *Interaction, message Message, timeout time.Duration) (string, error) {
	a := i.answer
	ctx, end := a.begin(ctx, c.Timing.Call+timeout)
	defer end()

	if a.state == unanswered {
		if id, err := c.replyFirst(ctx, i, message); err != nil || a.state == replied {
			return id, err
		}
	}
	if a.state == thinking && !message.Private && len(message.Ping) == 0 {
		fill, call := a.editOriginal(message, timeout)
		id, err := c.fetchReply(ctx, a, fill, call)
		if !refused(err) {
			// Even without a response, the reply may be there and must be kept.
			a.state = replied
		}
		return id, err
	}
	if a.state == thinking {
		// The placeholder can't become this reply: it is public, and an edit pings nobody.
		if err := c.removePlaceholder(ctx, a); err != nil {
			return "", err
		}
	}
	followUp := a.request("follow up")
	followUp.repeatable, followUp.timeout = false, timeout
	endpoint := discordgo.EndpointFollowupMessage(a.interaction.AppID, a.interaction.Token)
	id, err := c.fetchReply(ctx, a, followUp, send(http.MethodPost, endpoint, message.replyPayload(), message.Image))
	if err == nil {
		a.followUps = append(a.followUps, id)
	}
	return id, err
}

// fetchReply is [Client.fetchID] for a reply, and notes who can see it.
func (c *Client) fetchReply(ctx context.Context, a *answer, r request, call rawCall) (string, error) {
	return c.fetchID(ctx, r, func(session *discordgo.Session) ([]byte, error) {
		response, err := call(session)
		a.private = isPrivate(gjson.ParseBytes(response))
		return response, err
	})
}

func isPrivate(message gjson.Result) bool {
	return discordgo.MessageFlags(message.Get("flags").Int())&discordgo.MessageFlagsEphemeral != 0
}

func (a *answer) repliedInPrivate() bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.private
}

// replyFirst replies with the callback. With no error, the state says whether the
// reply is posted, or was deferred and is still to be sent.
func (c *Client) replyFirst(ctx context.Context, i *Interaction, message Message) (string, error) {
	a := i.answer
	payload := callbackPayload[messagePayload]{discordgo.InteractionResponseChannelMessageWithSource, message.replyPayload()}
	call := send(http.MethodPost, a.callbackEndpoint()+"?with_response=true", payload, message.Image)
	response, gaveUp, err := c.uploadOrDefer(ctx, i, "reply", message, call)
	switch {
	case err == nil && gaveUp:
		return "", nil
	case err == nil:
		a.state = replied
		a.private = gjson.GetBytes(response, "interaction.response_message_ephemeral").Bool() || isPrivate(gjson.GetBytes(response, "resource.message"))
		// A proxy may ignore with_response, and the reply's id must then be read back.
		if id := gjson.GetBytes(response, "resource.message.id").Str; id != "" || message.Private {
			return id, nil
		}
		return c.readOriginal(ctx, i)
	case !refused(err) || gaveUp && alreadyAnswered(err):
		// Discord may have posted the reply without saying so, and posting it again would ping twice.
		if id, readErr := c.readOriginal(ctx, i); readErr == nil {
			return id, nil
		}
	}
	return "", err
}

// readOriginal asks Discord which callback it took, and sets the state to match.
func (c *Client) readOriginal(ctx context.Context, i *Interaction) (messageID string, err error) {
	a := i.answer
	original, err := fetch(ctx, c, a.request("look for a reply"), func(session *discordgo.Session) (*discordgo.Message, error) {
		return session.InteractionResponse(a.interaction)
	})
	switch {
	case err != nil:
		return "", err
	case orZero(original).ID == "":
		return "", fmt.Errorf("look for a reply: %w", errNoID)
	case original.Flags&discordgo.MessageFlagsLoading != 0:
		a.state = thinking
	case original.ID == i.MessageID:
		a.state = acknowledged
	default:
		a.state = replied
	}
	a.private = original.Flags&discordgo.MessageFlagsEphemeral != 0
	return original.ID, nil
}

func (a *answer) editOriginal(message Message, timeout time.Duration) (request, rawCall) {
	edit := a.request("edit an answer")
	edit.timeout = timeout
	endpoint := discordgo.EndpointInteractionResponseActions(a.interaction.AppID, a.interaction.Token)
	return edit, send(http.MethodPatch, endpoint, message.quietPayload(), message.Image)
}

// Rewrite replaces the message whose button was tapped. It must come before any
// reply. A private message can be reached in no other way, so its picture gets
// [Timing.Upload] to arrive.
func (c *Client) Rewrite(ctx context.Context, i *Interaction, message Message) error {
	timeout := c.Timing.Call
	if i.MessagePrivate {
		timeout = c.timeoutFor(message)
	}
	a := i.answer
	ctx, end := a.begin(ctx, c.Timing.Call+timeout)
	defer end()

	if i.Type != discordgo.InteractionMessageComponent || a.state == replied {
		return errors.New("rewrite a message: only a tap that has no reply can do that")
	}
	if a.state == unanswered {
		payload := callbackPayload[messagePayload]{discordgo.InteractionResponseUpdateMessage, message.quietPayload()}
		_, gaveUp, err := c.uploadOrDefer(ctx, i, "rewrite a message", message, send(http.MethodPost, a.callbackEndpoint(), payload, message.Image))
		// If the upload was given up for a deferral, the edit below is right whichever of the two
		// Discord took.
		if taken := err == nil || alreadyAnswered(err) && (gaveUp || errors.Is(err, errEarlierAttempt)); !taken {
			return err
		}
		a.state = acknowledged
		if !gaveUp {
			return nil
		}
	}
	edit, call := a.editOriginal(message, timeout)
	_, err := fetch(ctx, c, edit, call)
	return err
}

// Suggest answers an autocomplete request with the first 25 choices.
func (c *Client) Suggest(ctx context.Context, i *Interaction, choices []*discordgo.ApplicationCommandOptionChoice) error {
	// discordgo's own payload leaves an empty list out.
	type suggestions struct {
		Choices []*discordgo.ApplicationCommandOptionChoice `json:"choices"`
	}
	payload := callbackPayload[suggestions]{
		Type: discordgo.InteractionApplicationCommandAutocompleteResult,
		Data: suggestions{append([]*discordgo.ApplicationCommandOptionChoice{}, choices[:min(len(choices), maxChoices)]...)},
	}
	a := i.answer
	ctx, end := a.begin(ctx, c.Timing.Call)
	defer end()
	_, err := c.callback(ctx, a, "suggest", send(http.MethodPost, a.callbackEndpoint(), payload, nil))
	return err
}
