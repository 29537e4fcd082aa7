package discord

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/cenkalti/backoff/v5"
)

const maxAttempts = 3

// request is one REST call.
type request struct {
	// action names the call in errors, since its path may hold a token.
	action string
	method string
	path   string
	body   body
	// bucket names the rate limit that applies. Interaction routes have none.
	bucket           string
	interactionToken string
	// repeatable means that applying the request twice does no harm.
	repeatable bool
	// answers is, for an interaction's first answer, when that arrived.
	answers time.Time
}

// do sends a request, again if that is safe, and returns the response's body.
func (c *Client) do(ctx context.Context, r request) ([]byte, error) {
	if r.body.err != nil {
		return nil, fmt.Errorf("%s: %w", r.action, r.body.err)
	}
	ctx, cancel := context.WithTimeout(ctx, c.Timing.Call)
	defer cancel()

	pauses := backoff.NewExponentialBackOff()
	pauses.InitialInterval = c.Timing.Retry
	maybeApplied := false
	for attempt := 1; ; attempt++ {
		response, err := c.attempt(ctx, r)
		if err == nil {
			return response, nil
		}
		pause, retry := r.retryPause(err, pauses)
		if !retry || attempt == maxAttempts || !hasTime(ctx, pause) || sleep(ctx, pause) != nil {
			if maybeApplied && refused(err) {
				err = fmt.Errorf("%w, %w", err, errEarlierAttempt)
			}
			return nil, fmt.Errorf("%s: %w", r.action, err)
		}
		maybeApplied = maybeApplied || !refused(err)
	}
}

func (c *Client) attempt(ctx context.Context, r request) ([]byte, error) {
	if err := c.pacer.wait(ctx, r.bucket); err != nil {
		return nil, err
	}
	// discordgo never frees its buckets, and waits on them deaf to the context.
	throwaway := discordgo.NewRatelimiter().LockBucket("")
	response, err := c.rest.RequestWithLockedBucket(r.method, c.apiRoot+r.path, r.body.contentType, r.body.data, throwaway, 0,
		discordgo.WithContext(ctx), discordgo.WithClient(&http.Client{Transport: exchange{c, r}}))
	if err != nil {
		return nil, c.secretsOf(r).redactError(err)
	}
	return response, nil
}

func (r request) retryPause(err error, pauses backoff.BackOff) (pause time.Duration, retry bool) {
	if errors.Is(err, ErrRateLimited) {
		if failure, ok := errors.AsType[*APIError](err); ok {
			return failure.RetryAfter, true
		}
		return 0, false
	}
	return pauses.NextBackOff(), r.repeatable && !refused(err)
}

func (c *Client) secretsOf(r request) secrets {
	return secrets{c.token, r.interactionToken}
}

// fetch is [Client.do] for a response in JSON.
func fetch[T any](ctx context.Context, c *Client, r request) (T, error) {
	var result T
	response, err := c.do(ctx, r)
	if err != nil {
		return result, err
	}
	if err := json.Unmarshal(response, &result); err != nil {
		return result, fmt.Errorf("%s: unreadable response: %w", r.action, err)
	}
	return result, nil
}

// fetchID is [Client.do] for a response of which only the id matters.
func (c *Client) fetchID(ctx context.Context, r request) (string, error) {
	resource, err := fetch[identified](ctx, c, r)
	if err == nil && resource.ID == "" {
		err = fmt.Errorf("%s: the response has no id", r.action)
	}
	return resource.ID, err
}

type identified struct {
	ID string `json:"id"`
}
