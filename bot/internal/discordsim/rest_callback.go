package discordsim

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
)

type callbackBody struct {
	Type CallbackType    `json:"type"`
	Data json.RawMessage `json:"data"`
}

// allowedCallbacks are the answers that fit each kind of interaction.
var allowedCallbacks = map[interactionKind][]CallbackType{
	commandInteraction:      {Reply, DeferredReply},
	componentInteraction:    {Reply, DeferredReply, DeferredUpdate, Update},
	autocompleteInteraction: {Suggestions},
}

// callbackArrived notes the attempt before a hook can delay or lose it.
func (s *Sim) callbackArrived(r *call) {
	i, known := s.interactions[r.PathValue("interaction_token")]
	if !known || i.id != r.id("interaction_id") {
		return
	}
	r.answering, r.inTime = i, !s.overdue(i)
	i.owed, i.attempted = false, true
}

func (s *Sim) callback(r *call) (reply, error) {
	i := r.answering
	switch {
	case i == nil:
		return reply{}, errUnknownInteraction
	case i.answered && (i.replyLost || r.crossedAnUpload(i)):
		return reply{}, errAlreadyAnswered.excused()
	case i.answered:
		return reply{}, errAlreadyAnswered
	case s.overdue(i) && (r.inTime || i.interrupted):
		return reply{}, errUnknownInteraction.excused()
	case s.overdue(i):
		return reply{}, errUnknownInteraction
	}
	body, err := decode[callbackBody](r.body)
	if err != nil {
		return reply{}, err
	}
	if !slices.Contains(allowedCallbacks[i.kind], body.Type) {
		return reply{}, invalid("type: %d cannot answer %s", body.Type, i)
	}
	if body.Data == nil {
		body.Data = json.RawMessage("{}")
	}
	answer, err := s.applyCallback(i, body, r.uploads)
	if err != nil {
		return reply{}, err
	}
	i.answered, i.uploaded, i.original = true, len(r.uploads) > 0, answer.Message.ID
	i.settle(answer, nil)
	if withResponse, _ := strconv.ParseBool(r.URL.Query().Get("with_response")); withResponse {
		return ok(s.callbackResponse(i, answer)), nil
	}
	return noContent(), nil
}

// crossedAnUpload reports whether a second answer comes of giving up on a slow
// upload for a deferral. The bot can't know which of the two will arrive first.
func (r *call) crossedAnUpload(i *interaction) bool {
	body, _ := decode[callbackBody](r.body)
	deferral := body.Type == DeferredReply || body.Type == DeferredUpdate
	return deferral && i.uploaded || len(r.uploads) > 0 && r.Context().Err() != nil
}

func (s *Sim) applyCallback(i *interaction, callback callbackBody, uploads []upload) (Answer, error) {
	if callback.Type == Suggestions {
		choices, err := decodeSuggestions(callback.Data, i)
		return Answer{Type: Suggestions, Choices: choices}, err
	}
	body, err := decodeMessage(callback.Data, uploads)
	if err != nil {
		return Answer{}, err
	}
	var m *Message
	switch callback.Type {
	case Reply:
		m, err = s.postReply(i, body)
	case DeferredReply:
		m, err = s.postPlaceholder(i, body)
	case Update:
		m, err = s.updateTapped(i, body)
	default:
		m, err = cmp.Or(s.messages[i.tapped], &Message{ID: i.tapped}), body.checkDeferral()
	}
	if err != nil {
		return Answer{}, err
	}
	return Answer{Type: callback.Type, Message: m.snapshot()}, nil
}

func (s *Sim) postReply(i *interaction, body messageBody) (*Message, error) {
	c, known := s.channels[i.channel]
	if !known {
		return nil, errUnknownChannel
	}
	return s.post(c, i.draft(body), body)
}

func (s *Sim) postPlaceholder(i *interaction, body messageBody) (*Message, error) {
	c, known := s.channels[i.channel]
	if !known {
		return nil, errUnknownChannel
	}
	if err := body.checkDeferral(); err != nil {
		return nil, err
	}
	placeholder := i.draft(body)
	placeholder.Thinking = true
	return s.insert(c, placeholder), nil
}

func (s *Sim) updateTapped(i *interaction, body messageBody) (*Message, error) {
	m, known := s.messages[i.tapped]
	if !known {
		return nil, errUnknownMessage
	}
	return m, s.edit(m, body)
}

func (b messageBody) checkDeferral() error {
	if b.Flags&^flagEphemeral != 0 || b.Content.value != "" || len(b.Embeds)+len(b.Components.value)+len(b.uploads) > 0 {
		return invalid("data: a deferred answer takes nothing but the ephemeral flag")
	}
	return nil
}

type wireCallbackResponse struct {
	Interaction struct {
		ID        ID              `json:"id"`
		Type      interactionKind `json:"type"`
		Message   ID              `json:"response_message_id,omitempty"`
		Loading   bool            `json:"response_message_loading"`
		Ephemeral bool            `json:"response_message_ephemeral"`
	} `json:"interaction"`
	Resource struct {
		Type    CallbackType `json:"type"`
		Message *wireMessage `json:"message"`
	} `json:"resource,omitzero"`
}

func (s *Sim) callbackResponse(i *interaction, answer Answer) wireCallbackResponse {
	var response wireCallbackResponse
	summary := &response.Interaction
	summary.ID, summary.Type, summary.Message = i.id, i.kind, answer.Message.ID
	summary.Loading, summary.Ephemeral = answer.Message.Thinking, answer.Message.Ephemeral()
	if answer.Type == Reply || answer.Type == Update {
		response.Resource.Type, response.Resource.Message = answer.Type, s.wireMessage(&answer.Message)
	}
	return response
}
