package discord

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/cenkalti/backoff/v5"

	"github.com/quarto-bot/quartobot/bot/internal/shard"
)

// maxResumeFailures keeps a dead resume address from being tried for ever.
const maxResumeFailures = 3

// Listen keeps each shard connected to the gateway, resuming where it can. It
// returns nil when ctx ends, and an error when reconnecting is pointless:
// [ErrTokenRefused], [ErrTooFewShards], or a sentence for the host. Running
// handlers then get a second before their context ends, and Listen waits for them.
//
// One of discordgo's goroutines sleeps in Close for a second more.
func (c *Client) Listen(ctx context.Context, handlers Handlers) error {
	defer c.transport.CloseIdleConnections()
	identifies := newIdentifyPacer(c)
	for least := 1; ; {
		var gateway discordgo.GatewayBotResponse
		err := c.keepTrying(ctx, c.logger, func() (_ bool, err error) {
			gateway, err = identifies.gateway(ctx)
			return false, err
		})
		if err != nil || ctx.Err() != nil {
			return err
		}
		shards := c.shardSet.Shards(max(least, gateway.Shards))
		if count := shards[0].Count; count < gateway.Shards {
			c.logger.Warn("Discord recommends more shards", "have", count, "recommended", gateway.Shards)
		}
		err = c.listenOn(ctx, shards, identifies, handlers.withDefaults())
		if !errors.Is(err, ErrTooFewShards) || !c.shardSet.Automatic() {
			return err
		}
		c.logger.Info("the bot has outgrown its shards; reconnecting with more")
		least = len(shards) + 1
		identifies.forgetGateway()
	}
}

// listenOn runs the shards until ctx ends, or one of them fails for good.
func (c *Client) listenOn(ctx context.Context, shards []shard.Shard, identifies *identifyPacer, handlers Handlers) error {
	feeds := make([]*feed, len(shards))
	for index, s := range shards {
		feeds[index] = &feed{shard: s}
	}
	c.feeds.Store(&feeds)

	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var listening sync.WaitGroup
	var failed sync.Once
	var failure error
	for _, f := range feeds {
		// Discord wants shards started in order.
		begun := make(chan struct{})
		listening.Go(func() {
			events := newDispatcher(ctx, c, f, handlers)
			defer events.stop()
			if err := c.listenTo(ctx, events, identifies, sync.OnceFunc(func() { close(begun) })); err != nil {
				failed.Do(func() { failure = err })
				stop()
			}
		})
		select {
		case <-begun:
		case <-ctx.Done():
		}
	}
	listening.Wait()
	return failure
}

// listenTo keeps one shard connected.
func (c *Client) listenTo(ctx context.Context, events *dispatcher, identifies *identifyPacer, dialling func()) error {
	session := newGatewaySession(events, identifies)
	return c.keepTrying(ctx, c.logger.With("shard", events.feed.shard), func() (bool, error) {
		wasReady, err := session.connect(ctx, dialling)
		if ctx.Err() == nil && (endsSession(err) || !session.resumable()) {
			session = newGatewaySession(events, identifies)
		}
		return wasReady, err
	})
}

// keepTrying repeats an attempt, ever more slowly unless the last one made progress. It
// returns nil after a success or when ctx ends, and otherwise a fatal error.
func (c *Client) keepTrying(ctx context.Context, logger *slog.Logger, attempt func() (progressed bool, err error)) error {
	pauses := backoff.NewExponentialBackOff()
	pauses.InitialInterval, pauses.MaxInterval = c.Timing.Reconnect, 30*time.Second
	for {
		progressed, err := attempt()
		if err == nil || ctx.Err() != nil {
			return nil //nolint:nilerr // The attempt failed because it was asked to end.
		}
		if fatal := fatalError(err); fatal != nil {
			return fatal
		}
		logger.Warn("not connected to Discord; trying again", "error", secrets{c.token}.redactError(err))

		if progressed {
			pauses.Reset()
		} else if sleep(ctx, pauses.NextBackOff()) != nil {
			return nil //nolint:nilerr // As above.
		}
	}
}
