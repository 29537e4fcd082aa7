package discord

import (
	"cmp"
	"context"
	"net/http"
	"time"

	"golang.org/x/time/rate"
)

// identifyPacer rations new sessions: past 1000 a day, Discord resets the token.
type identifyPacer struct {
	client  *Client
	spacing *rate.Limiter
	daily   *rate.Limiter
}

type gatewayInfo struct {
	URL   string `json:"url"`
	Limit struct {
		Total        int   `json:"total"`
		Remaining    int   `json:"remaining"`
		ResetAfterMS int64 `json:"reset_after"`
	} `json:"session_start_limit"`
}

func newIdentifyPacer(client *Client) *identifyPacer {
	return &identifyPacer{
		client:  client,
		spacing: rate.NewLimiter(rate.Every(client.Timing.IdentifyEvery), 1),
		daily:   rate.NewLimiter(rate.Every(2*time.Minute), 100),
	}
}

// wait returns the gateway's address once a new session may start there.
func (p *identifyPacer) wait(ctx context.Context) (address string, err error) {
	gateway, err := fetch[gatewayInfo](ctx, p.client, request{
		action: "find the gateway",
		method: http.MethodGet,
		path:   "/gateway/bot",
		bucket: "gateway",
	})
	if err != nil {
		return "", err
	}
	// Only Discord's own count covers a process that restarts in a loop.
	// Once half are spent, the rest are spread over what is left of the day.
	if limit := gateway.Limit; limit.Remaining < limit.Total/2 {
		pause := time.Duration(limit.ResetAfterMS) * time.Millisecond / time.Duration(max(0, limit.Remaining)+1)
		p.client.logger.Warn("the bot has connected to Discord too often today; waiting", "for", pause, "left", limit.Remaining)
		if err := sleep(ctx, pause); err != nil {
			return "", err
		}
	}
	return gateway.URL, cmp.Or(p.daily.Wait(ctx), p.spacing.Wait(ctx))
}
