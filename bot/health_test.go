package bot_test

import (
	"io"
	"net"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

const anyLoopbackPort = "127.0.0.1:0"

var metricsOrigin = regexp.MustCompile(`at=(http://127.0.0.1:\d+)/metrics`)

// eventually polls, for what the simulator can't announce.
func (c *club) eventually(what string, done func() bool) {
	c.Helper()
	poll := time.NewTicker(10 * time.Millisecond)
	defer poll.Stop()
	for ; !done(); <-poll.C {
		if c.ctx.Err() != nil {
			c.Fatal("this never happened: " + what)
		}
	}
}

func (c *club) untilLogged(text string) {
	c.Helper()
	c.eventually("logging "+text, func() bool { return strings.Contains(c.log.String(), text) })
}

// visit returns the status and the text of one of the bot's pages.
func (c *club) visit(path string) string {
	c.Helper()
	c.untilLogged("serving metrics")
	origins := metricsOrigin.FindAllStringSubmatch(c.log.String(), -1)
	request, err := http.NewRequestWithContext(c.ctx, http.MethodGet, origins[len(origins)-1][1]+path, nil)
	c.must(err)
	request.Close = true
	response, err := http.DefaultClient.Do(request)
	c.must(err)
	defer func() { _ = response.Body.Close() }()
	text, err := io.ReadAll(response.Body)
	c.must(err)
	return response.Status[:4] + strings.TrimSpace(string(text))
}

func (c *club) metric(name string) string {
	c.Helper()
	_, rest, _ := strings.Cut(c.visit("/metrics"), "\nquartobot_"+name+" ")
	value, _, _ := strings.Cut(rest, "\n")
	return value
}

func newWatchedClub(t *testing.T) *club {
	t.Helper()
	t.Parallel()
	c := newClosedClub(t)
	c.config.MetricsAddr = anyLoopbackPort
	c.sim.SetSharding(discordsim.Sharding{Recommended: 2})
	c.launch()
	c.connectedOn(2)
	return c
}

func TestReadinessFollowsTheShards(t *testing.T) {
	c := newWatchedClub(t)
	equal(c, "readiness", c.visit("/readyz"), "200 ready")
	c.sim.RefuseShard(1)
	c.untilLogged("shard=1/2")
	equal(c, "health", c.visit("/healthz"), "200 ok")
	equal(c, "readiness", c.visit("/readyz"), "503 shard 1/2 is not connected")
	equal(c, "shard 0", c.metric(`gateway_connected{shard="0"}`), "1")
	equal(c, "shard 1", c.metric(`gateway_connected{shard="1"}`), "0")
}

func TestMetricsFollowPlayAndNameNobody(t *testing.T) {
	c := newWatchedClub(t)
	game := c.newTable("")
	c.newTable("").mover.types("/quarto resign")
	c.spoil(1, discordsim.RateLimit(discordsim.RouteLimit, time.Millisecond), discordsim.RouteCallback)
	game.give("0")
	c.pass(20 * time.Second)
	equal(c, "answers", c.metric("answer_seconds_count"), "6")
	equal(c, "429s", c.metric(`rate_limited_total{global="false"}`), "1")
	equal(c, "live games", c.metric("live_games"), "1")
	equal(c, "backlog", c.metric("repaint_backlog"), "0")
	equal(c, "solver queue", c.metric("solver_queue"), "0")

	c.newTable("")
	c.breakDiscord()
	game.mover.presses("a1")
	c.wait(time.Minute)
	equal(c, "live games", c.metric("live_games"), "2")
	equal(c, "the backlog is empty", c.metric("repaint_backlog") == "0", false)
	page := c.visit("/metrics")
	equal(c, "an id or a token shows", anyToken.MatchString(page) || regexp.MustCompile(`"\d{17}`).MatchString(page), false)
}

func TestScrapingAnIdleBotReadsNothing(t *testing.T) {
	c := newWatchedClub(t)
	c.newTable("")
	c.metric("live_games")
	const reads = `store_seconds_count{kind="read"}`
	// The last settling may have woken a loop, which reads once more.
	c.eventually("two scrapes with no read between them", func() bool {
		before := c.metric(reads)
		return before != "" && c.metric(reads) == before
	})
}

func TestABadMetricsAddressEndsTheStartWithOneSentence(t *testing.T) {
	h := newHost(t)
	taken, err := new(net.ListenConfig).Listen(h.ctx, "tcp", anyLoopbackPort)
	h.must(err)
	defer func() { _ = taken.Close() }()
	h.refuses("set QUARTO_METRICS_ADDR to a free port", "QUARTO_METRICS_ADDR="+taken.Addr().String())
	for _, bad := range []string{"9464", "127.0.0.1:99999", "http://127.0.0.1:9464"} {
		h.refuses("write it as 127.0.0.1:9464", "QUARTO_METRICS_ADDR="+bad)
	}
}
