// Package monitor serves a process's health and its Prometheus metrics. No label
// names a person, a server or a game.
package monitor

import (
	"errors"
	"net"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"github.com/quarto-bot/quartobot/store"
)

// buckets run from a fast write to past the 3 s that Discord allows for an answer.
var buckets = []float64{.001, .0025, .005, .01, .025, .05, .1, .25, .5, 1, 2, 3, 10}

// Monitor counts what it is told of. It is safe for concurrent use.
type Monitor struct {
	registry *prometheus.Registry
	// listener is nil if nothing is served.
	listener net.Listener

	answers        prometheus.Histogram
	rateLimits     map[bool]prometheus.Counter // by whether it is the global one
	views, updates prometheus.Observer
	storeFailures  prometheus.Counter
}

// New returns a monitor that serves nothing until [Monitor.Listen].
func New() *Monitor {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	metrics := promauto.With(registry)
	rateLimits := metrics.NewCounterVec(prometheus.CounterOpts{
		Name: "quartobot_rate_limited_total", Help: "Responses from Discord with status 429.",
	}, []string{"global"})
	transactions := metrics.NewHistogramVec(prometheus.HistogramOpts{
		Name: "quartobot_store_seconds", Help: "Time that a transaction takes, its waits included.", Buckets: buckets,
	}, []string{"kind"})
	return &Monitor{
		registry: registry,
		answers: metrics.NewHistogram(prometheus.HistogramOpts{
			Name: "quartobot_answer_seconds", Help: "Time from an interaction's arrival until Discord takes its first answer.", Buckets: buckets,
		}),
		rateLimits: map[bool]prometheus.Counter{false: rateLimits.WithLabelValues("false"), true: rateLimits.WithLabelValues("true")},
		views:      transactions.WithLabelValues("read"),
		updates:    transactions.WithLabelValues("write"),
		storeFailures: metrics.NewCounter(prometheus.CounterOpts{
			Name: "quartobot_store_failures_total", Help: "Transactions that the disk or the database server failed.",
		}),
	}
}

// Answered notes the time that an interaction took to answer.
func (m *Monitor) Answered(took time.Duration) { m.answers.Observe(took.Seconds()) }

// RateLimited notes a 429.
func (m *Monitor) RateLimited(global bool) { m.rateLimits[global].Inc() }

// Transacted notes the end of a transaction.
func (m *Monitor) Transacted(update bool, took time.Duration, err error) {
	if update {
		m.updates.Observe(took.Seconds())
	} else {
		m.views.Observe(took.Seconds())
	}
	if errors.Is(err, store.ErrUnwritable) || errors.Is(err, store.ErrDamaged) {
		m.storeFailures.Inc()
	}
}
