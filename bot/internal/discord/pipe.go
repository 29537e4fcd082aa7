package discord

import (
	"bufio"
	"context"
	"io"
	"net"
	"net/http"
	"strings"

	"github.com/gorilla/websocket"
)

// pipe is an in-memory WebSocket, which discordgo takes for the gateway.
type pipe struct {
	theirs, ours net.Conn
}

func newPipe() pipe {
	theirs, ours := net.Pipe()
	return pipe{theirs, ours}
}

func (p pipe) dialer() *websocket.Dialer {
	return &websocket.Dialer{NetDialContext: func(context.Context, string, string) (net.Conn, error) {
		return p.theirs, nil
	}}
}

// accept answers the handshake that the dialer starts.
func (p pipe) accept() (*websocket.Conn, error) {
	buffers := bufio.NewReadWriter(bufio.NewReader(p.ours), bufio.NewWriter(p.ours))
	handshake, err := http.ReadRequest(buffers.Reader)
	if err != nil {
		return nil, err
	}
	return new(websocket.Upgrader).Upgrade(hijackable{p.ours, buffers}, handshake, nil)
}

// close fails every read and write, at both ends.
func (p pipe) close() {
	_ = p.ours.Close()
}

// hijackable is as much of an [http.ResponseWriter] as an upgrade needs.
type hijackable struct {
	conn    net.Conn
	buffers *bufio.ReadWriter
}

func (hijackable) Header() http.Header            { return http.Header{} }
func (hijackable) WriteHeader(int)                {}
func (hijackable) Write(data []byte) (int, error) { return len(data), nil }

func (h hijackable) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	return h.conn, h.buffers, nil
}

// pipeLocator answers discordgo's request for the gateway's address. The name
// is never looked up, since the dialer returns the pipe.
type pipeLocator struct{}

func (pipeLocator) RoundTrip(*http.Request) (*http.Response, error) {
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(strings.NewReader(`{"url":"ws://pipe.invalid"}`))}, nil
}
