package discord

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/gorilla/websocket"

	"github.com/quarto-bot/quartobot/bot/internal/shard"
)

// suspension is how long the process must stand still for that to count as an outage.
const suspension = 5 * time.Second

var (
	errSuspended = errors.New("the process was suspended, or the clock jumped")
	errNoAck     = errors.New("the gateway did not acknowledge a heartbeat")
)

// Reachable reports whether the gateway acknowledges a shard's heartbeat now. If
// not, it ends the connection, so that [Handlers.Disconnected] follows. Discord
// allows 120 frames a minute: call it once a second at most for each shard.
func (c *Client) Reachable(ctx context.Context, s shard.Shard) bool {
	for _, f := range *c.feeds.Load() {
		if link := f.link.Load(); f.shard == s && link != nil {
			return link.probe(ctx, c.Timing.Ack)
		}
	}
	return false
}

func (r *relay) probe(ctx context.Context, timeout time.Duration) bool {
	defer r.timers.AfterFunc(timeout, func() { r.end(errNoAck) }).Stop()
	select {
	case <-r.acks: // The ack of an earlier heartbeat says nothing about now.
	default:
	}
	r.probing.Lock()
	// The reader reports a broken socket, with its close code if one came.
	_ = r.gateway.WriteMessage(websocket.TextMessage, fmt.Appendf(nil, `{"op":%d,"d":%d}`, opHeartbeat, r.sequence.Load()))
	r.probing.Unlock()
	select {
	case <-r.acks:
		return true
	case <-r.ended:
	case <-ctx.Done():
	}
	return false
}

func (r *relay) noteAck() {
	select {
	case r.acks <- struct{}{}:
	default:
	}
}

// wasSuspended reports a gap in which nobody was served. Ending the connection
// makes the gap count as an outage, so that no player's clock runs through it.
func (r *relay) wasSuspended() bool { return time.Since(time.Unix(0, r.awake.Load())) > suspension }
