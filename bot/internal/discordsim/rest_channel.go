package discordsim

import (
	"encoding/json"
	"net/http"
	"slices"
	"strconv"
	"time"
)

const (
	maxNonce      = 25
	nonceLifetime = 3 * time.Minute
)

type postBody struct {
	messageBody
	Nonce        json.RawMessage `json:"nonce"`
	EnforceNonce bool            `json:"enforce_nonce"`
	Reference    json.RawMessage `json:"message_reference"`
	Stickers     json.RawMessage `json:"sticker_ids"`
}

type editBody struct {
	messageBody
	// discordgo sends these two by accident.
	ID      ID `json:"ID"`
	Channel ID `json:"Channel"`
}

func (s *Sim) postMessage(r *call) (reply, error) {
	c, err := s.reachableChannel(r)
	if err != nil {
		return reply{}, err
	}
	body, err := decode[postBody](r.body)
	if err != nil {
		return reply{}, err
	}
	body.uploads = r.uploads
	if !s.botMay(c, c.sendPermission()|body.permissions()) {
		return reply{}, errMissingPermissions
	}
	if err := c.refusesPosts(); err != nil {
		return reply{}, err
	}
	nonce := scalarText(body.Nonce)
	if err := checkLength("nonce", nonce, 0, maxNonce); err != nil {
		return reply{}, err
	}
	if earlier := s.recentPost(c, nonce); earlier != nil && body.EnforceNonce {
		return ok(s.wireMessage(earlier)), nil
	}
	m, err := s.post(c, Message{nonce: nonce}, body.messageBody)
	if err != nil {
		return reply{}, err
	}
	return ok(s.wireMessage(m)), nil
}

func (s *Sim) recentPost(c *channel, nonce string) *Message {
	for _, m := range slices.Backward(c.messages) {
		if nonce == "" || s.clock.Since(m.Created) > nonceLifetime {
			break
		}
		if m.nonce == nonce {
			return m
		}
	}
	return nil
}

func (s *Sim) editMessage(r *call) (reply, error) {
	c, m, err := s.channelMessage(r)
	if err != nil {
		return reply{}, err
	}
	body, err := decode[editBody](r.body)
	if err != nil {
		return reply{}, err
	}
	body.uploads = r.uploads
	if !s.botMay(c, body.permissions()) {
		return reply{}, errMissingPermissions
	}
	if s.oldEditsRefused && s.clock.Since(m.Created) > time.Hour {
		return reply{}, errTooManyOldEdits
	}
	if err := s.edit(m, body.messageBody); err != nil {
		return reply{}, err
	}
	return ok(s.wireMessage(m)), nil
}

func (s *Sim) deleteMessage(r *call) (reply, error) {
	_, m, err := s.channelMessage(r)
	if err != nil {
		return reply{}, err
	}
	s.remove(m)
	return noContent(), nil
}

func (b messageBody) permissions() Permissions {
	if len(b.uploads) > 0 {
		return AttachFiles
	}
	return 0
}

func (s *Sim) reachableChannel(r *call) (*channel, error) {
	c, known := s.channels[r.id("channel_id")]
	switch {
	case !known:
		return nil, errUnknownChannel
	case c.amongFriends(), s.guilds[c.Guild].neverJoined:
		return nil, errNeverJoined
	case s.guilds[c.Guild].unavailable:
		return nil, errServerUnavailable
	case !s.botMay(c, ViewChannel):
		return nil, errMissingAccess
	}
	return c, nil
}

func (s *Sim) channelMessage(r *call) (*channel, *Message, error) {
	c, err := s.reachableChannel(r)
	if err != nil {
		return nil, nil, err
	}
	m, known := s.messages[r.id("message_id")]
	switch {
	case !known || m.Channel != c.ID:
		return nil, nil, errUnknownMessage
	case c.archived:
		return nil, nil, errThreadArchived
	case m.Ephemeral():
		return nil, nil, errEphemeralMessage
	}
	return c, m, nil
}

var (
	errDMClosed = refusal{status: http.StatusForbidden, code: 50007, message: "Cannot send messages to this user"}
	errNotText  = botsMistake(http.StatusBadRequest, 50008, "Cannot send messages in a non-text channel")
)

// refusesPosts returns why the channel takes no message from the bot, whatever its permissions.
func (c *channel) refusesPosts() error {
	switch {
	case c.locked:
		return errThreadLocked
	case c.closed:
		return errDMClosed
	case c.Kind == Forum:
		return errNotText
	}
	return nil
}

// listMessages gives the messages that follow "after", the latest of them first.
func (s *Sim) listMessages(r *call) (reply, error) {
	c, err := s.reachableChannel(r)
	if err != nil {
		return reply{}, err
	}
	after := ID(r.URL.Query().Get("after")).number()
	limit, err := strconv.Atoi(r.URL.Query().Get("limit"))
	if err != nil || limit < 1 || limit > 100 || after == 0 {
		return reply{}, invalid("the simulator lists messages only with an id in after, and a limit from 1 to 100")
	}
	listed := []*wireMessage{}
	for _, m := range c.messages {
		if m.ID.number() > after && !m.Ephemeral() && len(listed) < limit && s.botMay(c, ReadMessageHistory) {
			listed = append(listed, s.wireMessage(m))
		}
	}
	slices.Reverse(listed)
	return ok(listed), nil
}
