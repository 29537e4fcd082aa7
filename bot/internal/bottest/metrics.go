package bottest

import (
	"io"
	"net/http"
	"regexp"
	"strings"
)

// AnyLoopbackPort lets the system choose the port for metrics.
const AnyLoopbackPort = "127.0.0.1:0"

var metricsOrigin = regexp.MustCompile(`at=(http://127.0.0.1:\d+)/metrics`)

// Visit returns the status and the text of one of the bot's pages.
func (c *Club) Visit(path string) string {
	c.Helper()
	c.UntilLogged("serving metrics")
	origins := metricsOrigin.FindAllStringSubmatch(c.Logs.String(), -1)
	request, err := http.NewRequestWithContext(c.Ctx, http.MethodGet, origins[len(origins)-1][1]+path, nil)
	c.Must(err)
	request.Close = true
	response, err := http.DefaultClient.Do(request)
	c.Must(err)
	defer func() { _ = response.Body.Close() }()
	text, err := io.ReadAll(response.Body)
	c.Must(err)
	return response.Status[:4] + strings.TrimSpace(string(text))
}

// Metric returns a value from /metrics. The name leaves "quartobot_" out.
func (c *Club) Metric(name string) string {
	c.Helper()
	_, rest, _ := strings.Cut(c.Visit("/metrics"), "\nquartobot_"+name+" ")
	value, _, _ := strings.Cut(rest, "\n")
	return value
}
