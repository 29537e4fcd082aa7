package discord

import (
	"cmp"
	"context"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
)

const (
	maxErrorRead  = 64 << 10
	maxErrorShown = 2 << 10
	// unstatedBan is how long to pause when a ban doesn't say how long it lasts.
	unstatedBan = 10 * time.Second
)

func newTransport() *http.Transport {
	return &http.Transport{
		Proxy:               http.ProxyFromEnvironment,
		DialContext:         (&net.Dialer{Timeout: 5 * time.Second}).DialContext,
		TLSHandshakeTimeout: 5 * time.Second,
		ForceAttemptHTTP2:   true,
		// Without pings, every call would time out on a dead HTTP/2 connection.
		HTTP2:               &http.HTTP2Config{SendPingTimeout: 15 * time.Second, PingTimeout: 5 * time.Second},
		MaxIdleConnsPerHost: maxHandlers,
		IdleConnTimeout:     90 * time.Second,
	}
}

// exchange is the transport of one attempt. It sends discordgo's request, which is
// for version 9 at Discord's own address, to the client's version and address. It
// reads a failure before discordgo, which hides headers and loses the details of
// 429s and 502s.
type exchange struct {
	ctx     context.Context
	client  *Client
	request request
}

func (e exchange) RoundTrip(original *http.Request) (*http.Response, error) {
	address, err := url.Parse(e.client.apiRoot + strings.TrimPrefix(original.URL.String(), discordgo.EndpointAPI))
	if err != nil {
		return nil, err
	}
	rerouted := original.WithContext(e.ctx)
	rerouted.URL, rerouted.Host = address, address.Host
	response, err := e.client.transport.RoundTrip(rerouted)
	if err != nil {
		return nil, err
	}
	if response.StatusCode < http.StatusMultipleChoices {
		e.client.pacer.observe(e.request.bucket, response.Header, nil)
		// discordgo fails on a rate limit header that it can't read, and on most other statuses.
		return &http.Response{StatusCode: http.StatusOK, Body: response.Body}, nil
	}
	defer func() { _ = response.Body.Close() }()
	failure := e.readFailure(response)
	if !failure.ban {
		e.client.pacer.observe(e.request.bucket, response.Header, failure)
	} else if e.client.pacer.ban(failure.RetryAfter) {
		e.client.logger.Error("Discord has banned this address for a while, so every request is paused: "+
			"look for another program here that sends it many bad requests", "for", failure.RetryAfter)
	}
	return nil, failure
}

func (e exchange) readFailure(response *http.Response) *APIError {
	// The status still tells enough when the body is cut short or is not JSON.
	body, _ := io.ReadAll(io.LimitReader(response.Body, maxErrorRead))
	var details struct {
		Code       int     `json:"code"`
		RetryAfter float64 `json:"retry_after"`
		Global     bool    `json:"global"`
	}
	_ = json.Unmarshal(body, &details)

	text := e.client.secretsOf(e.request).redact(string(body))
	failure := &APIError{
		Status:         response.StatusCode,
		Code:           details.Code,
		Body:           strings.TrimSpace(text[:min(len(text), maxErrorShown)]),
		viaInteraction: e.request.interactionToken != "",
	}
	if failure.Status == http.StatusTooManyRequests {
		failure.ban = details.Code == 0 && !namesALimit(response.Header)
		unstated := time.Second
		if failure.ban {
			unstated = unstatedBan
		}
		failure.RetryAfter = cmp.Or(seconds(details.RetryAfter), headerSeconds(response.Header, "Retry-After"), unstated)
		failure.global = details.Global || response.Header.Get("X-RateLimit-Global") != ""
		e.client.observer.RateLimited(failure.global || failure.ban)
	}
	return failure
}

// namesALimit reports whether a 429 comes from Discord's API. The proxy in front
// of it, which bans addresses, names no bucket and no scope.
func namesALimit(header http.Header) bool {
	for name := range header {
		if strings.HasPrefix(name, "X-Ratelimit-") {
			return true
		}
	}
	return false
}

// headerSeconds is 0 when the header is absent or unreadable.
func headerSeconds(header http.Header, name string) time.Duration {
	value, _ := strconv.ParseFloat(header.Get(name), 64)
	return seconds(value)
}

func seconds(value float64) time.Duration {
	return max(0, time.Duration(value*float64(time.Second)))
}
