package discord

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/tidwall/gjson"
)

// Gateway opcodes, for which discordgo has no names.
const (
	opDispatch       = 0
	opHeartbeat      = 1
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatAck   = 11
)

var (
	errReconnectAsked = errors.New("the gateway asked for a reconnection")
	errSessionInvalid = errors.New("the gateway ended the session")
	errBadHandshake   = errors.New("the gateway's handshake is malformed")
	errSlowHandshake  = errors.New("the gateway did not finish its handshake in time")
)

const wholeEvent = "@this"

// usedEvents says, as a gjson path, which part of each event discordgo gets to decode.
// A field that the bot starts to read must be added here. Decoding a whole server,
// or a tapped message with its buttons, is slow, and discordgo panics on a null
// among a server's channels or members.
var usedEvents = map[string]string{
	"READY":   `{session_id,resume_gateway_url,"user":user.{id},"application":application.{id},"guilds":guilds.#.{id}}`,
	"RESUMED": wholeEvent,
	"INTERACTION_CREATE": `{id,application_id,type,token,data,guild_id,channel_id,locale,guild_locale,app_permissions,user,` +
		`context,authorizing_integration_owners,` +
		`"member":member.{nick,permissions,roles,"user":user.{id,username,global_name,bot}},` +
		`"channel":channel.{id,type,parent_id},"message":message.{id,flags,timestamp,edited_timestamp}}`,
	// discordgo also panics on a server with no field at all, so it always gets one.
	"GUILD_CREATE":            `{id,unavailable,"channels":![],"layout":` + serverLayout + `}`,
	"GUILD_DELETE":            wholeEvent,
	"CHANNEL_UPDATE":          wholeEvent,
	"CHANNEL_DELETE":          wholeEvent,
	"THREAD_UPDATE":           wholeEvent,
	"THREAD_DELETE":           wholeEvent,
	"MESSAGE_DELETE":          wholeEvent,
	"MESSAGE_DELETE_BULK":     wholeEvent,
	"MESSAGE_REACTION_ADD":    wholeEvent,
	"MESSAGE_REACTION_REMOVE": wholeEvent,
}

// filter returns what discordgo gets of a frame, which may be nothing, or the
// reason to end the connection.
func (r *relay) filter(data []byte) (forward []byte, err error) {
	frame := gjson.ParseBytes(data).Map()
	op := frame["op"]
	if op.Type != gjson.Number || !gjson.ValidBytes(data) {
		return nil, nil // One unreadable frame is no reason to end the connection.
	}
	switch op.Int() {
	case opHello:
		milliseconds := int32(frame["d"].Get("heartbeat_interval").Int())
		if r.heartbeat = time.Duration(milliseconds) * time.Millisecond; r.heartbeat <= 0 {
			return nil, errBadHandshake
		}
		return data, nil
	case opDispatch:
		return r.filterEvent(frame["t"].Str, frame["s"].Int(), frame["d"])
	case opHeartbeat:
		return data, nil
	case opHeartbeatAck:
		if !r.ready {
			return nil, nil // An ack before READY would deadlock discordgo's Open.
		}
		r.noteAck()
		return data, r.expectAck()
	case opReconnect:
		return nil, errReconnectAsked
	case opInvalidSession:
		if resumable := frame["d"].Bool(); resumable {
			return nil, errReconnectAsked
		}
		return nil, errSessionInvalid
	}
	return nil, nil
}

// filterEvent cuts an event down to the fields in [usedEvents]. Of an event that the bot
// doesn't use it keeps only the sequence number, which a resume needs.
func (r *relay) filterEvent(name string, sequence int64, data gjson.Result) (forward []byte, err error) {
	r.sequence.Store(sequence)
	if name == "READY" && (data.Get("user.id").Str == "" || data.Get("application.id").Str == "") {
		return nil, errBadHandshake
	}
	if !r.ready && (name == "READY" || name == "RESUMED") {
		r.ready = true
		r.handshake.Stop()
		err = r.expectAck()
	}
	if path, used := usedEvents[name]; used {
		return fmt.Appendf(nil, `{"op":0,"s":%d,"t":%q,"d":%s}`, sequence, name, gjson.Get(cmp.Or(data.Raw, "null"), path).Raw), err
	}
	return fmt.Appendf(nil, `{"op":0,"s":%d}`, sequence), err
}

// expectAck makes reading fail unless the next heartbeat is acknowledged.
func (r *relay) expectAck() error {
	slack := max(r.heartbeat/4, time.Second)
	return r.gateway.SetReadDeadline(time.Now().Add(r.heartbeat + slack))
}
