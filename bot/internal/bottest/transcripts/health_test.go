package transcripts_test

import (
	"regexp"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

func newWatchedClub(t *testing.T) *bottest.Club {
	t.Helper()
	t.Parallel()
	c := bottest.NewClosedClub(t)
	c.Config.MetricsAddr = bottest.AnyLoopbackPort
	c.Sim.SetSharding(discordsim.Sharding{Recommended: 2})
	c.Launch()
	c.ConnectedOn(2)
	return c
}

func TestReadinessFollowsTheShards(t *testing.T) {
	c := newWatchedClub(t)
	bottest.Equal(c, "readiness", c.Visit("/readyz"), "200 ready")
	c.Sim.RefuseShard(1)
	c.UntilLogged("shard=1/2")
	bottest.Equal(c, "health", c.Visit("/healthz"), "200 ok")
	bottest.Equal(c, "readiness", c.Visit("/readyz"), "503 shard 1/2 is not connected")
	bottest.Equal(c, "shard 0", c.Metric(`gateway_connected{shard="0"}`), "1")
	bottest.Equal(c, "shard 1", c.Metric(`gateway_connected{shard="1"}`), "0")
}

func TestMetricsFollowPlayAndNameNobody(t *testing.T) {
	c := newWatchedClub(t)
	game := c.NewTable("")
	c.NewTable("").Mover.Types("/quarto resign")
	c.Spoil(1, discordsim.RateLimit(discordsim.RouteLimit, time.Millisecond), discordsim.RouteCallback)
	game.Give("0")
	c.Pass(20 * time.Second)
	bottest.Equal(c, "answers", c.Metric("answer_seconds_count"), "6")
	bottest.Equal(c, "429s", c.Metric(`rate_limited_total{global="false"}`), "1")
	bottest.Equal(c, "live games", c.Metric("live_games"), "1")
	bottest.Equal(c, "backlog", c.Metric("repaint_backlog"), "0")
	bottest.Equal(c, "solver queue", c.Metric("solver_queue"), "0")

	c.NewTable("")
	c.BreakDiscord()
	game.Mover.Presses("a1")
	c.Wait(time.Minute)
	bottest.Equal(c, "live games", c.Metric("live_games"), "2")
	bottest.Equal(c, "the backlog is empty", c.Metric("repaint_backlog") == "0", false)
	page := c.Visit("/metrics")
	bottest.Equal(c, "an id or a token shows", bottest.AnyToken.MatchString(page) || regexp.MustCompile(`"\d{17}`).MatchString(page), false)
}

func TestScrapingAnIdleBotReadsNothing(t *testing.T) {
	c := newWatchedClub(t)
	c.NewTable("")
	c.Metric("live_games")
	const reads = `store_seconds_count{kind="read"}`
	// The last settling may have woken a loop, which reads once more.
	c.Eventually("two scrapes with no read between them", func() bool {
		before := c.Metric(reads)
		return before != "" && c.Metric(reads) == before
	})
}
