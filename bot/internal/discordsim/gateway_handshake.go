package discordsim

import (
	"crypto/rand"
	"encoding/json"
	"maps"
	"slices"
	"strings"
)

// closeCode is why the gateway ends a connection.
type closeCode int

const (
	closeUnknownError         closeCode = 4000
	closeUnknownOpcode        closeCode = 4001
	closeDecodeError          closeCode = 4002
	closeNotAuthenticated     closeCode = 4003
	closeAuthenticationFailed closeCode = 4004
	closeAlreadyAuthenticated closeCode = 4005
	closeInvalidSequence      closeCode = 4007
	closeInvalidShard         closeCode = 4010
	closeShardingRequired     closeCode = 4011
	closeDisallowedIntents    closeCode = 4014
)

func (c closeCode) Error() string {
	return map[closeCode]string{
		closeUnknownError:         "Unknown error.",
		closeUnknownOpcode:        "Unknown opcode.",
		closeDecodeError:          "Error while decoding payload.",
		closeNotAuthenticated:     "Not authenticated.",
		closeAuthenticationFailed: "Authentication failed.",
		closeAlreadyAuthenticated: "Already authenticated.",
		closeInvalidSequence:      "Invalid seq.",
		closeInvalidShard:         "Invalid shard.",
		closeShardingRequired:     "Sharding required.",
		closeDisallowedIntents:    "Disallowed intent(s).",
	}[c]
}

// credentials are the data of an identify or a resume.
type credentials struct {
	Token    string  `json:"token"`
	Intents  intents `json:"intents"`
	Shard    shard   `json:"shard"`
	Session  string  `json:"session_id"`
	Sequence int64   `json:"seq"`
}

func (s *Sim) receive(k *socket, data []byte) error {
	s.mu.Lock()
	defer s.unlockAndNotify()
	var f frame
	if json.Unmarshal(data, &f) != nil {
		return closeDecodeError
	}
	switch f.Op {
	case opHeartbeat:
		k.send(frame{Op: opHeartbeatAck})
	case opIdentify, opResume:
		return s.authenticate(k, f)
	case opPresence:
		if k.session == nil {
			return closeNotAuthenticated
		}
	default:
		return closeUnknownOpcode
	}
	return nil
}

func (s *Sim) authenticate(k *socket, f frame) error {
	given := credentials{Shard: shard{0, 1}}
	switch {
	case k.session != nil:
		return closeAlreadyAuthenticated
	case json.Unmarshal(f.Data, &given) != nil:
		return closeDecodeError
	case strings.TrimPrefix(given.Token, "Bot ") != s.token:
		return closeAuthenticationFailed
	case len(s.greetings) > 0:
		k.send(s.greetings[0])
		s.greetings = s.greetings[1:]
		return nil
	case f.Op == opResume:
		return s.resume(k, given)
	}
	return s.identify(k, given)
}

type wireReady struct {
	Version         int                    `json:"v"`
	Session         string                 `json:"session_id"`
	ResumeURL       string                 `json:"resume_gateway_url"`
	Shard           shard                  `json:"shard"`
	User            *wireUser              `json:"user"`
	Application     wireApplication        `json:"application"`
	Guilds          []wireUnavailableGuild `json:"guilds"`
	PrivateChannels emptyList              `json:"private_channels"`
	undocumented
}

func (s *Sim) identify(k *socket, given credentials) error {
	switch {
	case given.Intents&privilegedIntents != 0:
		return closeDisallowedIntents
	case !given.Shard.valid():
		return closeInvalidShard
	case given.Shard[1] < uint64(s.sharding.Required):
		return closeShardingRequired
	case s.refusedShards[given.Shard[0]]:
		return closeUnknownError
	case !s.takeLane(given.Shard):
		k.send(frame{Op: opInvalidSession, Data: encode(false)})
		return nil
	}
	maps.DeleteFunc(s.lastSequences, func(old shard, _ int64) bool { return old[1] != given.Shard[1] })
	s.spendSessionStart()
	// The sessions that this one replaces will never be resumed, and would collect events for ever.
	maps.DeleteFunc(s.sessions, func(_ string, old *session) bool { return old.socket == nil && old.shard == given.Shard })
	n := &session{id: rand.Text(), intents: given.Intents, shard: given.Shard, socket: k}
	s.sessions[n.id], k.session = n, n

	guilds := slices.DeleteFunc(slices.Sorted(maps.Keys(s.guilds)), func(id ID) bool { return !n.shard.owns(id) || !s.guilds[id].hasBot() })
	s.deliver(n, event{name: "READY", data: encode(wireReady{
		Version: 10, Session: n.id, ResumeURL: s.gatewayURL(), Shard: n.shard,
		User: s.bot.wire(), Application: s.application(),
		Guilds: convert(guilds, func(id ID) wireUnavailableGuild { return wireUnavailableGuild{ID: id, Unavailable: true} }),
	})})
	for _, id := range guilds {
		news := s.guildCreate(s.guilds[id], false)
		if s.guilds[id].unavailable {
			news = guildDelete(s.guilds[id])
		}
		if n.wants(news) {
			s.deliver(n, news)
		}
	}
	return nil
}

func (s *Sim) resume(k *socket, given credentials) error {
	n, known := s.sessions[given.Session]
	if !known || n.sequence-given.Sequence > int64(len(n.recent)) {
		k.send(frame{Op: opInvalidSession, Data: encode(false)})
		return nil
	}
	if given.Sequence > n.sequence {
		return closeInvalidSequence
	} else if s.refusedShards[n.shard[0]] {
		return closeUnknownError
	}
	n.disconnect()
	n.socket, k.session = k, n
	for _, missed := range n.recent {
		if missed.Sequence > given.Sequence {
			k.send(missed)
		}
	}
	s.deliver(n, event{name: "RESUMED", data: json.RawMessage("{}")})
	return nil
}
