package discord

import (
	"cmp"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"strconv"
	"strings"
	"time"
)

const (
	maxErrorRead  = 64 << 10
	maxErrorShown = 2 << 10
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

// exchange is the transport of one attempt. It reads the response before
// discordgo, which hides headers and loses the details of 429s and 502s.
type exchange struct {
	client  *Client
	request request
}

func (e exchange) RoundTrip(httpRequest *http.Request) (*http.Response, error) {
	response, err := e.client.transport.RoundTrip(httpRequest)
	if err != nil {
		return nil, err
	}
	if response.StatusCode < http.StatusMultipleChoices {
		e.client.pacer.observe(e.request.bucket, response.Header, nil)
		if !e.request.answers.IsZero() {
			e.client.observer.Answered(time.Since(e.request.answers))
		}
		return response, nil
	}
	defer func() { _ = response.Body.Close() }()
	failure := e.readFailure(response)
	e.client.pacer.observe(e.request.bucket, response.Header, failure)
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
		failure.RetryAfter = cmp.Or(seconds(details.RetryAfter), headerSeconds(response.Header, "Retry-After"), time.Second)
		failure.global = details.Global || response.Header.Get("X-RateLimit-Global") != ""
		e.client.observer.RateLimited(failure.global)
	}
	return failure
}

// headerSeconds is 0 when the header is absent or unreadable.
func headerSeconds(header http.Header, name string) time.Duration {
	value, _ := strconv.ParseFloat(header.Get(name), 64)
	return seconds(value)
}

func seconds(value float64) time.Duration {
	return max(0, time.Duration(value*float64(time.Second)))
}
