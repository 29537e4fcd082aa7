package discordsim

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/gorilla/websocket"
)

const (
	heartbeatMillis = 41250
	// outboxSize holds a full shard's GUILD_CREATE events, or a whole replay.
	outboxSize = 4096
)

type opcode int

const (
	opDispatch       opcode = 0
	opHeartbeat      opcode = 1
	opIdentify       opcode = 2
	opPresence       opcode = 3
	opResume         opcode = 6
	opReconnect      opcode = 7
	opInvalidSession opcode = 9
	opHello          opcode = 10
	opHeartbeatAck   opcode = 11
)

type frame struct {
	Op       opcode          `json:"op"`
	Data     json.RawMessage `json:"d"`
	Sequence int64           `json:"s"`
	Event    string          `json:"t"`
}

// wire doesn't parse a dispatch's data again, as encode would.
func (f frame) wire() []byte {
	if f.Op != opDispatch {
		return fmt.Appendf(nil, `{"op":%d,"d":%s,"s":null,"t":null}`, f.Op, encode(f.Data))
	}
	return fmt.Appendf(nil, `{"op":0,"d":%s,"s":%d,"t":%q}`, f.Data, f.Sequence, f.Event)
}

// socket is one gateway connection. Its session may outlive it.
type socket struct {
	conn    *websocket.Conn
	outbox  chan frame
	session *session
	silent  bool
}

// send never blocks: like Discord, it drops a client that stops reading.
func (k *socket) send(f frame) {
	if k.silent {
		return
	}
	select {
	case k.outbox <- f:
	default:
		k.cut()
	}
}

func (k *socket) cut() { _ = k.conn.Close() }

func (k *socket) writeUntilDone(ctx context.Context) {
	for {
		select {
		case f := <-k.outbox:
			if k.conn.WriteMessage(websocket.TextMessage, f.wire()) != nil {
				k.cut()
				return
			}
		case <-ctx.Done():
			return
		}
	}
}

func (s *Sim) serveGateway(w http.ResponseWriter, r *http.Request) {
	conn, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	k := &socket{conn: conn, outbox: make(chan frame, outboxSize)}
	ctx, cancel := context.WithCancel(r.Context())
	defer cancel()
	defer k.cut()
	context.AfterFunc(ctx, k.cut)
	s.running.Go(func() { k.writeUntilDone(ctx) })

	k.send(frame{Op: opHello, Data: encode(struct {
		Interval int `json:"heartbeat_interval"`
	}{heartbeatMillis})})
	err = s.readUntilClosed(k)
	s.hangUp(k, websocket.IsCloseError(err, websocket.CloseNormalClosure, websocket.CloseGoingAway))
	if code, rejected := errors.AsType[closeCode](err); rejected {
		_ = conn.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(int(code), code.Error()), time.Now().Add(time.Second))
	}
}

func (s *Sim) readUntilClosed(k *socket) error {
	for {
		_, data, err := k.conn.ReadMessage()
		if err != nil {
			return err
		}
		if err := s.receive(k, data); err != nil {
			return err
		}
	}
}
