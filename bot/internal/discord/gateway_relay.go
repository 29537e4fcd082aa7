package discord

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/url"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
	"github.com/jonboulle/clockwork"
)

var errClosedByDiscordgo = errors.New("discordgo closed the connection")

// relay is one connection to the gateway. It stands between the socket and
// discordgo, which identifies, resumes, sends heartbeats and decodes every event.
//
// On a socket of its own, discordgo hides close codes, ignores the resume
// address, spoils resumes by closing with 1000, and hangs or deadlocks on
// anything unexpected before READY. So it sees only the frames that it handles well.
type relay struct {
	gateway *websocket.Conn
	timers  clockwork.Clock

	// Only the goroutine that reads uses these.
	heartbeat time.Duration
	ready     bool
	// handshake ends the connection unless READY stops it first.
	handshake clockwork.Timer

	sequence atomic.Int64
	// lastHeard is when the last frame came, and awake when the process was last seen
	// running. Both are in Unix nanoseconds, since the monotonic clock stops while
	// the host sleeps.
	lastHeard, awake atomic.Int64
	probing          sync.Mutex
	acks             chan struct{}

	ending sync.Once
	// ended is closed once cause is set.
	ended chan struct{}
	cause error
}

func (c *Client) dialRelay(ctx context.Context, address string) (*relay, error) {
	target, err := url.Parse(address)
	if err != nil {
		return nil, fmt.Errorf("read the gateway's address: %w", err)
	}
	target.RawQuery = "v=" + apiVersion + "&encoding=json"

	deadline := time.Now().Add(c.Timing.Handshake)
	ctx, cancel := context.WithDeadline(ctx, deadline)
	defer cancel()
	gateway, err := c.dialGateway(ctx, target.String())
	if err != nil {
		return nil, fmt.Errorf("dial the gateway: %w", err)
	}
	r := &relay{gateway: gateway, timers: c.Timing.Timers, acks: make(chan struct{}, 1), ended: make(chan struct{})}
	r.awake.Store(time.Now().UnixNano())
	r.handshake = r.timers.AfterFunc(time.Until(deadline), func() { r.end(errSlowHandshake) })
	return r, nil
}

func (c *Client) dialGateway(ctx context.Context, address string) (*websocket.Conn, error) {
	// Once it has a socket, the dialer ignores a cancellation, so that closes the socket.
	keepOpen := func() bool { return true }
	dialer := websocket.Dialer{
		Proxy:           c.transport.Proxy,
		TLSClientConfig: c.gatewayTLS,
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

// next waits for a frame that discordgo should see.
func (r *relay) next() (frame []byte, err error) {
	for frame == nil && err == nil {
		_, frame, err = r.gateway.ReadMessage()
		if r.wasSuspended() {
			return nil, errSuspended
		} else if err != nil {
			return nil, fmt.Errorf("read from the gateway: %w", err)
		}
		r.lastHeard.Store(r.timers.Now().UnixNano())
		frame, err = r.filter(frame)
	}
	return frame, err
}

// wait returns why the connection ended. It ends the connection itself when ctx
// ends, or when it finds that the process was suspended.
func (r *relay) wait(ctx context.Context) error {
	ticker := time.NewTicker(time.Second)
	defer ticker.Stop()
	for {
		select {
		case <-r.ended:
			return r.cause
		case <-ctx.Done():
			// Code 1000 ends the session, so the bot shows as offline at once.
			goodbye := websocket.FormatCloseMessage(websocket.CloseNormalClosure, "")
			_ = r.gateway.WriteControl(websocket.CloseMessage, goodbye, time.Now().Add(time.Second))
			r.end(ctx.Err())
		case <-ticker.C:
			if r.wasSuspended() {
				r.end(errSuspended)
			}
			r.awake.Store(time.Now().UnixNano())
		}
	}
}

// silence is how long ago the last frame came.
func (r *relay) silence() time.Duration {
	return max(0, r.timers.Since(time.Unix(0, r.lastHeard.Load())))
}

// end closes the socket without a close frame, so that the session can be resumed. Only the
// first cause is kept.
func (r *relay) end(cause error) {
	r.ending.Do(func() {
		r.cause = cause
		close(r.ended)
		_ = r.gateway.Close()
	})
}
