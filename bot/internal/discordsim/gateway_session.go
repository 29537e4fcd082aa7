package discordsim

import "encoding/json"

type intents int

const (
	intentGuilds          intents = 1 << 0
	intentGuildMessages   intents = 1 << 9
	intentGuildReactions  intents = 1 << 10
	intentDirectMessages  intents = 1 << 12
	intentDirectReactions intents = 1 << 13

	// Members, presences and message content.
	privilegedIntents intents = 1<<1 | 1<<8 | 1<<15
)

type event struct {
	name   string
	guild  ID
	intent intents // 0 when none is needed
	data   json.RawMessage
}

// session collects events even without a socket, for a resume to replay.
type session struct {
	id       string
	intents  intents
	shard    shard
	socket   *socket
	sequence int64
	recent   []frame
}

func (n *session) wants(e event) bool { return n.intents&e.intent == e.intent && n.shard.owns(e.guild) }

func (n *session) disconnect() {
	if n.socket != nil {
		n.socket.cut()
		n.socket = nil
	}
}

// Connected reports whether a gateway session is identified, connected and not silent.
func (s *Sim) Connected() bool { return len(s.Shards()) > 0 }

// Sequence is the number of the last event sent on the gateway, summed over the
// shards. A new session counts from 1 again.
func (s *Sim) Sequence() (sum int64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, last := range s.lastSequences {
		sum += last
	}
	return sum
}

// DropGateway cuts every gateway connection, as a network fault would. The
// sessions can be resumed, and interactions in flight need no answer.
func (s *Sim) DropGateway() {
	s.mu.Lock()
	defer s.unlockAndNotify()
	for _, n := range s.sessions {
		n.disconnect()
	}
	s.interruptInteractions()
}

func (s *Sim) interruptInteractions() {
	for _, i := range s.interactionLog {
		if i.owed && !s.overdue(i) {
			i.owed, i.interrupted = false, true
		}
	}
}

func (s *Sim) hangUp(k *socket, endSession bool) {
	s.mu.Lock()
	defer s.unlockAndNotify()
	if n := k.session; n != nil && n.socket == k {
		n.socket = nil
		if endSession {
			delete(s.sessions, n.id)
			delete(s.lastSequences, n.shard)
		}
	}
}

func (s *Sim) listening(guild ID) bool {
	for _, n := range s.sessions {
		if n.socket != nil && n.shard.owns(guild) {
			return true
		}
	}
	return false
}

func (s *Sim) dispatch(e event) {
	for _, e := range s.events.pass(e) {
		for _, n := range s.sessions {
			if n.wants(e) {
				s.deliver(n, e)
			}
		}
	}
}

// dispatchIn reports what happened in a channel, if the bot can see it.
func (s *Sim) dispatchIn(c *channel, name string, inGuild, inDM intents, data json.RawMessage) {
	e := event{name: name, guild: c.Guild, intent: inGuild, data: data}
	if c.Guild == "" {
		e.intent = inDM
	}
	if s.botMay(c, ViewChannel) {
		s.dispatch(e)
	}
}

func (s *Sim) deliver(n *session, e event) {
	n.sequence++
	f := frame{Op: opDispatch, Event: e.name, Sequence: n.sequence, Data: e.data}
	n.recent = appendRecent(n.recent, f)
	if n.socket != nil && !n.socket.silent {
		s.lastSequences[n.shard] = n.sequence
		n.socket.send(f)
	}
}
