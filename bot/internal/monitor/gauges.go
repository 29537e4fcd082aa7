package monitor

import (
	"context"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/quarto-bot/quartobot/bot/internal/shard"
)

// databaseTimeout is how long a request waits for the database.
const databaseTimeout = 3 * time.Second

// Gauges reads the state of the bot when it is asked for.
type Gauges struct {
	// Waiting reports whether another process has some of this one's shards.
	Waiting            func() bool
	Connections        func() map[shard.Shard]bool
	Database           func(context.Context) error
	LiveGames, Backlog func(context.Context) (int, error)
	SolverQueue        func() int
}

var (
	connected   = prometheus.NewDesc("quartobot_gateway_connected", "Whether a shard of this process is connected.", []string{"shard"}, nil)
	liveGames   = prometheus.NewDesc("quartobot_live_games", "Games and challenges under way on this process's shards.", nil, nil)
	backlog     = prometheus.NewDesc("quartobot_repaint_backlog", "Boards on this process's shards that are not known to show their game.", nil, nil)
	solverQueue = prometheus.NewDesc("quartobot_solver_queue", "Turns of the computer that are searching or waiting to.", nil, nil)
)

// Describe lists the gauges.
func (Gauges) Describe(descriptions chan<- *prometheus.Desc) {
	for _, description := range []*prometheus.Desc{connected, liveGames, backlog, solverQueue} {
		descriptions <- description
	}
}

// Collect leaves out a gauge that the database fails to give, since the other metrics
// matter most when it is failing.
func (g Gauges) Collect(metrics chan<- prometheus.Metric) {
	report := func(description *prometheus.Desc, value int, labels ...string) {
		metrics <- prometheus.MustNewConstMetric(description, prometheus.GaugeValue, float64(value), labels...)
	}
	for s, up := range g.Connections() {
		value := 0
		if up {
			value = 1
		}
		report(connected, value, strconv.Itoa(s.Index))
	}
	report(solverQueue, g.SolverQueue())

	ctx, cancel := context.WithTimeout(context.Background(), databaseTimeout)
	defer cancel()
	if count, err := g.Backlog(ctx); err == nil {
		report(backlog, count)
	}
	if count, err := g.LiveGames(ctx); err == nil {
		report(liveGames, count)
	}
}
