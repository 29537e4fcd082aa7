package discord

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// closeFrameStart is the first byte of a WebSocket close frame.
const closeFrameStart = 0x80 | websocket.CloseMessage

// relayConn is the socket that discordgo takes for the gateway's. A read fetches
// the relay's next frame in discordgo's own goroutine. Handing frames over from
// another goroutine would make each wait for a core behind the running handlers,
// and the gateway would be read too slowly just when the bot is overloaded.
type relayConn struct {
	// Conn is the gateway's real socket, which gets discordgo's frames as they are.
	net.Conn
	relay *relay
	// framer wraps messages in WebSocket frames, and leaves them in unread.
	framer *websocket.Conn
	unread bytes.Buffer
}

// attach makes the session's next Open use the relay.
func (r *relay) attach(session *discordgo.Session) {
	session.Client = &http.Client{Transport: relayLocator{}}
	session.Dialer = &websocket.Dialer{NetDialContext: func(context.Context, string, string) (net.Conn, error) {
		return &relayConn{Conn: r.gateway.NetConn(), relay: r}, nil
	}}
}

func (c *relayConn) Read(into []byte) (int, error) {
	if c.unread.Len() == 0 {
		frame, err := c.relay.next()
		if err == nil {
			err = c.framer.WriteMessage(websocket.TextMessage, frame)
		}
		if err != nil {
			c.relay.end(err)
			return 0, err
		}
	}
	return c.unread.Read(into)
}

// Write gets discordgo's handshake first, and then one whole frame at a time.
func (c *relayConn) Write(data []byte) (int, error) {
	switch {
	case c.framer == nil:
		return len(data), c.acceptHandshake(data)
	case data[0] == closeFrameStart:
		// discordgo closes with code 1000 after a fault, which would rule out a resume.
		c.relay.end(errClosedByDiscordgo)
	default:
		_, _ = c.Conn.Write(data) // The next read reports a broken socket, with its close code if one came.
	}
	return len(data), nil
}

func (c *relayConn) acceptHandshake(data []byte) error {
	handshake, err := http.ReadRequest(bufio.NewReader(bytes.NewReader(data)))
	if err == nil {
		c.framer, err = new(websocket.Upgrader).Upgrade(bufferConn{buffer: &c.unread}, handshake, nil)
	}
	return err
}

// SetDeadline does nothing, since discordgo's dialer would clear the relay's deadline.
func (*relayConn) SetDeadline(time.Time) error { return nil }

// bufferConn is as much of an [http.ResponseWriter] and a [net.Conn] as it takes
// to write WebSocket frames to a buffer.
type bufferConn struct {
	net.Conn
	buffer *bytes.Buffer
}

func (c bufferConn) Write(data []byte) (int, error) { return c.buffer.Write(data) }
func (bufferConn) Header() http.Header              { return http.Header{} }
func (bufferConn) WriteHeader(int)                  {}
func (bufferConn) SetDeadline(time.Time) error      { return nil }
func (bufferConn) SetWriteDeadline(time.Time) error { return nil }
func (bufferConn) Close() error                     { return nil }

func (c bufferConn) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	return c, bufio.NewReadWriter(bufio.NewReader(http.NoBody), bufio.NewWriter(c)), nil
}

// relayLocator answers discordgo's request for the gateway's address. The name is
// never looked up, since the dialer returns a [relayConn].
type relayLocator struct{}

func (relayLocator) RoundTrip(*http.Request) (*http.Response, error) {
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(strings.NewReader(`{"url":"ws://relay.invalid"}`))}, nil
}
