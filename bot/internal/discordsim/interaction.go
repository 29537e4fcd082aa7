package discordsim

import (
	"cmp"
	"crypto/rand"
	"errors"
	"time"
)

const (
	answerDeadline = 3 * time.Second
	tokenLifetime  = 15 * time.Minute
)

// ErrOffline is returned for an interaction that no gateway session would get.
var ErrOffline = errors.New("the bot is offline")

// ErrClosedOff is returned for an interaction in a locked thread, a forum, or in a server
// that is unavailable or has removed the bot.
var ErrClosedOff = errors.New("the bot can't be used here")

type interactionKind int

const (
	commandInteraction      interactionKind = 2
	componentInteraction    interactionKind = 3
	autocompleteInteraction interactionKind = 4
)

type interaction struct {
	// pending is dropped once settled, so that a token doesn't keep a picture.
	pending *Pending
	what    string
	id      ID
	token   string
	kind    interactionKind
	created time.Time
	user    User
	channel ID
	owners  wireOwners
	command string     // for a command
	focused OptionType // for autocomplete
	tapped  ID         // for a component

	owed          bool // silence would be a new violation
	attempted     bool // a callback arrived, whatever became of it
	interrupted   bool // the gateway was dropped while it was owed
	replyLost     bool // the bot may not know that it has answered
	answered      bool
	uploaded      bool // the answer came with a file
	forcedPrivate bool // every reply is ephemeral
	original      ID
	followUps     []ID
}

func (i *interaction) String() string { return i.what }

func (s *Sim) overdue(i *interaction) bool { return s.clock.Since(i.created) > s.answerWithin }

// draft is a reply to the interaction, before its body is applied.
func (i *interaction) draft(body messageBody) Message {
	m := Message{Invoker: i.user.ID, Command: i.command, RepliesTo: i.tapped, answers: origin{i.id, i.kind, i.owners}}
	if body.ephemeral() || i.forcedPrivate {
		m.OnlyFor = i.user.ID
	}
	return m
}

// send completes an interaction and delivers it to the bot.
func (s *Sim) send(c *channel, i *interaction, what string, data wireInteractionData, tapped *Message) (*Pending, error) {
	if !s.listening(c.Guild) {
		return nil, ErrOffline
	}
	if c.locked || c.Kind == Forum || !s.guilds[c.Guild].serves() {
		return nil, ErrClosedOff
	}
	s.forgetExpiredInteractions()
	i.id, i.token, i.created, i.channel, i.owed = cmp.Or(i.id, s.newID()), rand.Text(), s.clock.Now(), c.ID, true
	i.what, i.pending = what, &Pending{sim: s, id: i.id, what: what, settled: make(chan struct{})}
	installer := i.user.installer()
	if tapped != nil {
		// Anyone may tap a button. The tap counts as coming from the install that posted it.
		installer = cmp.Or(tapped.answers.owners.User, installer)
	}
	i.owners, i.forcedPrivate = s.owners(c, installer), s.guilds[c.Guild].hidesRepliesTo(i.user)
	if s.events.holding || s.isSilent() || s.banLeft() > 0 {
		i.owed, i.interrupted = false, true
	}
	s.interactions[i.token] = i
	s.interactionLog = append(s.interactionLog, i)

	wire := s.wireInteraction(c, i, data)
	if tapped != nil {
		i.tapped, wire.Message = tapped.ID, s.wireMessage(tapped)
		wire.Data.ID = componentID(wire.Message, data.CustomID)
	}
	s.dispatch(event{name: "INTERACTION_CREATE", guild: c.Guild, data: encode(wire)})
	return i.pending, nil
}

func (s *Sim) forgetExpiredInteractions() {
	for len(s.interactionLog) > 0 && s.clock.Since(s.interactionLog[0].created) > tokenLifetime {
		expired := s.interactionLog[0]
		s.blameIfUnanswered(expired)
		delete(s.interactions, expired.token)
		s.interactionLog[0] = nil
		s.interactionLog = s.interactionLog[1:]
	}
}
