package discordsim

import (
	"cmp"
	"slices"
)

func (s *Sim) followUp(r *call) (reply, error) {
	i, err := s.webhook(r)
	if err != nil {
		return reply{}, err
	}
	// A follow-up to a deferred reply fills its placeholder, pinging nobody.
	if original, known := s.messages[i.original]; known && original.Thinking {
		return s.editReply(r)
	}
	if i.owners.Guild == "" && len(i.followUps) >= maxUserFollowUps {
		return reply{}, errTooManyFollowUps
	}
	body, err := decodeMessage(r.body, r.uploads)
	if err != nil {
		return reply{}, err
	}
	m, err := s.postReply(i, body)
	if err != nil {
		return reply{}, err
	}
	i.followUps = append(i.followUps, m.ID)
	return ok(s.wireMessage(m)), nil
}

func (s *Sim) getReply(r *call) (reply, error) {
	m, err := s.webhookMessage(r)
	if err != nil {
		return reply{}, err
	}
	return ok(s.wireMessage(m)), nil
}

func (s *Sim) editReply(r *call) (reply, error) {
	m, err := s.webhookMessage(r)
	if err != nil {
		return reply{}, err
	}
	body, err := decodeMessage(r.body, r.uploads)
	if err != nil {
		return reply{}, err
	}
	if err := s.edit(m, body); err != nil {
		return reply{}, err
	}
	return ok(s.wireMessage(m)), nil
}

func (s *Sim) deleteReply(r *call) (reply, error) {
	m, err := s.webhookMessage(r)
	if err != nil {
		return reply{}, err
	}
	s.remove(m)
	return noContent(), nil
}

// webhook finds the answered interaction whose token the request carries.
func (s *Sim) webhook(r *call) (*interaction, error) {
	s.forgetExpiredInteractions()
	token := r.PathValue("webhook_token")
	i, known := s.interactions[token]
	switch {
	case r.id("webhook_id") != s.bot.ID:
		return nil, errUnknownWebhook
	case !known:
		return nil, errExpiredToken
	case i.answered:
		return i, nil
	case i.attempted:
		// The bot cannot tell a lost answer from a lost reply to it.
		return nil, errUnknownWebhook.excused()
	}
	return nil, errUnknownWebhook
}

// webhookMessage finds the follow-up that the path names, or else the original.
func (s *Sim) webhookMessage(r *call) (*Message, error) {
	i, err := s.webhook(r)
	if err != nil {
		return nil, err
	}
	id := cmp.Or(r.id("message_id"), i.original)
	m, known := s.messages[id]
	if !known || id != i.original && !slices.Contains(i.followUps, id) {
		return nil, errUnknownMessage
	}
	return m, nil
}
