package discord

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
)

// relay carries one connection's frames between the gateway and discordgo.
//
// On a socket of its own, discordgo hides close codes, ignores the resume
// address, spoils resumes by closing with 1000, and hangs or deadlocks on
// anything unexpected before READY. So it gets a pipe, and sees only the frames
// that it handles well.
type relay struct {
	gateway *websocket.Conn
	pipe    pipe
	// takeEarly may handle a dispatch in discordgo's place.
	takeEarly func(frame) bool

	heartbeat time.Duration
	ready     bool
	lastHeard time.Time

	writing  sync.Mutex
	sequence atomic.Int64
	acks     chan struct{}
	closed   chan struct{}
	closing  sync.Once
	// awake is when the process was last seen running, in Unix nanoseconds.
	awake atomic.Int64
}

func dialRelay(ctx context.Context, address string, handshake time.Duration) (*relay, error) {
	target, err := url.Parse(address)
	if err != nil {
		return nil, fmt.Errorf("read the gateway's address: %w", err)
	}
	target.RawQuery = "v=" + apiVersion + "&encoding=json"

	deadline := time.Now().Add(handshake)
	ctx, cancel := context.WithDeadline(ctx, deadline)
	defer cancel()
	gateway, err := dialGateway(ctx, target.String())
	if err != nil {
		return nil, fmt.Errorf("dial the gateway: %w", err)
	}
	_ = gateway.SetReadDeadline(deadline) // A broken socket fails the first read.
	r := &relay{gateway: gateway, pipe: newPipe(), acks: make(chan struct{}, 1), closed: make(chan struct{})}
	r.awake.Store(time.Now().UnixNano())
	return r, nil
}

func dialGateway(ctx context.Context, address string) (*websocket.Conn, error) {
	// The dialer heeds a deadline, but not a cancellation, once it has a socket.
	keepOpen := func() bool { return true }
	dialer := websocket.Dialer{
		Proxy: http.ProxyFromEnvironment,
		NetDialContext: func(ctx context.Context, network, host string) (net.Conn, error) {
			socket, err := new(net.Dialer).DialContext(ctx, network, host)
			if err == nil {
				keepOpen = context.AfterFunc(ctx, func() { _ = socket.Close() })
			}
			return socket, err
		},
	}
	gateway, _, err := dialer.DialContext(ctx, address, nil) //nolint:bodyclose // The dialer closes it.
	keepOpen()
	return gateway, err
}

// run relays until the connection ends, and says why it did. onReady gets the
// READY event, or nil after a resume.
func (r *relay) run(ctx context.Context, onReady func(*readyEvent)) error {
	var helpers sync.WaitGroup
	defer helpers.Wait()
	defer r.close()
	defer context.AfterFunc(ctx, r.leave)()

	session, err := r.pipe.accept()
	if err != nil {
		return fmt.Errorf("open discordgo's session: %w", err)
	}
	helpers.Go(func() { r.send(session) })
	helpers.Go(r.watchForSuspension)
	for {
		_, data, err := r.gateway.ReadMessage()
		if r.wasSuspended() {
			return errSuspended
		} else if err != nil {
			return fmt.Errorf("read from the gateway: %w", err)
		}
		// By the wall clock, since the monotonic one stops while the host sleeps.
		r.lastHeard = time.Now().Round(0)
		forward, err := r.inspect(data, onReady)
		if err != nil {
			return err
		}
		if forward == nil {
			continue
		}
		if err := session.WriteMessage(websocket.TextMessage, forward); err != nil {
			return fmt.Errorf("pass a frame to discordgo: %w", err)
		}
	}
}

// send passes on discordgo's identify, resume and heartbeats.
func (r *relay) send(session *websocket.Conn) {
	for {
		_, data, err := session.ReadMessage()
		if err != nil {
			r.close()
			return
		}
		r.write(data)
	}
}

func (r *relay) write(data []byte) {
	r.writing.Lock()
	defer r.writing.Unlock()
	// The reader reports a broken socket, with its close code if one came.
	_ = r.gateway.WriteMessage(websocket.TextMessage, data)
}

// close sends no close frame, which keeps the session resumable.
func (r *relay) close() {
	r.closing.Do(func() { close(r.closed) })
	_ = r.gateway.Close()
	r.pipe.close()
}

// leave ends the session, so the bot shows as offline at once.
func (r *relay) leave() {
	goodbye := websocket.FormatCloseMessage(websocket.CloseNormalClosure, "")
	_ = r.gateway.WriteControl(websocket.CloseMessage, goodbye, time.Now().Add(time.Second))
	r.close()
}
