package discord

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/shard"
)

// suspension is the longest that the process may stand still unnoticed.
const suspension = 5 * time.Second

var errSuspended = errors.New("the process was suspended, or the clock jumped")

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

func (r *relay) probe(ctx context.Context, patience time.Duration) bool {
	defer time.AfterFunc(patience, r.close).Stop()
	select {
	case <-r.acks: // An earlier heartbeat's proves nothing.
	default:
	}
	r.write(fmt.Appendf(nil, `{"op":%d,"d":%d}`, opHeartbeat, r.sequence.Load()))
	select {
	case <-r.acks:
		return true
	case <-r.closed:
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

// watchForSuspension ends a connection that outlived a suspension. Nobody was
// served meanwhile, so that must count as an outage.
func (r *relay) watchForSuspension() {
	ticker := time.NewTicker(time.Second)
	defer ticker.Stop()
	for !r.wasSuspended() {
		r.awake.Store(time.Now().UnixNano())
		select {
		case <-ticker.C:
		case <-r.closed:
			return
		}
	}
	r.close()
}

func (r *relay) wasSuspended() bool { return time.Since(time.Unix(0, r.awake.Load())) > suspension }
