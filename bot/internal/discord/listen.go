package discord

import (
	"context"
	"time"

	"github.com/cenkalti/backoff/v5"
)

// maxResumeFailures keeps a dead resume address from being tried for ever.
const maxResumeFailures = 3

// Listen stays connected to the gateway, resuming where it can. It returns nil
// when ctx ends, and an error when reconnecting is pointless: [ErrTokenRefused],
// or a sentence for the host. Running handlers then get a second before their
// context ends, and Listen waits for them.
//
// One of discordgo's goroutines sleeps in Close for a second more.
func (c *Client) Listen(ctx context.Context, handlers Handlers) error {
	defer c.transport.CloseIdleConnections()
	events := newDispatcher(ctx, c, handlers.withDefaults())
	defer events.stop()

	identifies := newIdentifyPacer(c)
	pauses := backoff.NewExponentialBackOff()
	pauses.MaxInterval = 30 * time.Second
	session := newGatewaySession(c, events, identifies)
	for {
		wasReady, err := session.connect(ctx)
		if ctx.Err() != nil {
			return nil //nolint:nilerr // The connection failed because it was asked to end.
		}
		if fatal := fatalError(err); fatal != nil {
			return fatal
		}
		c.logger.Warn("not connected to Discord; trying again", "error", secrets{c.token}.redactError(err))

		if wasReady {
			pauses.Reset()
		} else if sleep(ctx, pauses.NextBackOff()) != nil {
			return nil //nolint:nilerr // As above.
		}
		if endsSession(err) || !session.resumable() {
			session = newGatewaySession(c, events, identifies)
		}
	}
}
