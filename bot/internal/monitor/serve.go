package monitor

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// Listen takes the address that [Monitor.Serve] answers on.
func (m *Monitor) Listen(ctx context.Context, address string) (err error) {
	m.listener, err = new(net.ListenConfig).Listen(context.WithoutCancel(ctx), "tcp", address)
	return err
}

// Serve answers until ctx ends, if there is an address.
func (m *Monitor) Serve(ctx context.Context, gauges Gauges, logger *slog.Logger) {
	if m.listener == nil {
		return
	}
	m.registry.MustRegister(gauges)
	routes := http.NewServeMux()
	routes.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { _, _ = fmt.Fprintln(w, "ok") })
	routes.HandleFunc("GET /readyz", gauges.serveReadiness)
	routes.Handle("GET /metrics", promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{}))
	server := &http.Server{Handler: routes, ReadTimeout: 10 * time.Second, WriteTimeout: 30 * time.Second, IdleTimeout: 2 * time.Minute}
	context.AfterFunc(ctx, func() { _ = server.Close() })

	logger.InfoContext(ctx, "serving metrics", "at", "http://"+m.listener.Addr().String()+"/metrics")
	if err := server.Serve(m.listener); !errors.Is(err, http.ErrServerClosed) {
		logger.ErrorContext(ctx, "serving metrics failed", "error", err)
	}
}

func (g Gauges) serveReadiness(w http.ResponseWriter, r *http.Request) {
	if g.Waiting() {
		http.Error(w, "another process runs its shards", http.StatusServiceUnavailable)
		return
	}
	var problems []string
	connections := g.Connections()
	if len(connections) == 0 {
		problems = append(problems, "Discord has not been reached")
	}
	for s, up := range connections {
		if !up {
			problems = append(problems, fmt.Sprintf("shard %v is not connected", s))
		}
	}
	ctx, cancel := context.WithTimeout(r.Context(), databaseTimeout)
	defer cancel()
	if g.Database(ctx) != nil {
		// The error can name the database's host and user, so it is kept out of the page.
		problems = append(problems, "the database can't be used")
	}
	slices.Sort(problems)
	if len(problems) > 0 {
		http.Error(w, strings.Join(problems, "\n"), http.StatusServiceUnavailable)
		return
	}
	_, _ = fmt.Fprintln(w, "ready")
}
