package discord

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/cenkalti/backoff/v5"
)

const maxAttempts = 3

// request says how to pace and repeat one of discordgo's REST calls.
type request struct {
	// action names the call in errors, since its path may hold a token.
	action string
	// bucket names the route's rate limit. Interaction routes have none, and are
	// exempt from the global limit.
	bucket string
	// queue names whose share of the global limit is spent. Empty is the application's own.
	queue string
	// optional makes the request fail rather than wait in a long queue.
	optional bool
	// repeatable means that applying the request twice does no harm.
	repeatable bool
	// timeout replaces [Timing.Call], unless it is 0.
	timeout          time.Duration
	interactionToken string
}

// do makes a call, and repeats it after a failure if that is safe.
func (c *Client) do(ctx context.Context, r request, call func(*discordgo.Session) error) error {
	ctx, cancel := context.WithTimeout(ctx, cmp.Or(r.timeout, c.Timing.Call))
	defer cancel()

	pauses := backoff.NewExponentialBackOff()
	pauses.InitialInterval = c.Timing.Retry
	maybeApplied := false
	for attempt := 1; ; attempt++ {
		err := c.attempt(ctx, r, call)
		if err == nil {
			return nil
		}
		pause, retry := r.retryPause(err, pauses)
		if !retry || attempt == maxAttempts || !hasTime(ctx, pause) || sleep(ctx, pause) != nil {
			if maybeApplied && refused(err) {
				err = fmt.Errorf("%w, %w", err, errEarlierAttempt)
			}
			return fmt.Errorf("%s: %w", r.action, err)
		}
		maybeApplied = maybeApplied || !refused(err)
	}
}

// fetch is [Client.do] for a call that has a result.
func fetch[T any](ctx context.Context, c *Client, r request, call func(*discordgo.Session) (T, error)) (result T, err error) {
	err = c.do(ctx, r, func(session *discordgo.Session) (err error) {
		result, err = call(session)
		return err
	})
	return result, err
}

func (c *Client) attempt(ctx context.Context, r request, call func(*discordgo.Session) error) error {
	if err := c.pacer.wait(ctx, r); err != nil {
		return err
	}
	defer c.pacer.release(r)
	// Each attempt has a session of its own, because a session never frees its
	// buckets, and ignores the context while it waits on them. This one never retries.
	err := call(&discordgo.Session{
		Token:       "Bot " + c.token,
		UserAgent:   c.userAgent,
		LogLevel:    silent,
		Ratelimiter: discordgo.NewRatelimiter(),
		Client:      &http.Client{Transport: exchange{ctx, c, r}},
	})
	if err != nil {
		return c.secretsOf(r).redactError(err)
	}
	return nil
}

func (r request) retryPause(err error, pauses backoff.BackOff) (pause time.Duration, retry bool) {
	if failure, ok := errors.AsType[*APIError](err); ok && errors.Is(err, ErrRateLimited) {
		return failure.RetryAfter, true
	}
	return pauses.NextBackOff(), r.repeatable && !refused(err)
}

func (c *Client) secretsOf(r request) secrets {
	return secrets{c.token, r.interactionToken}
}
