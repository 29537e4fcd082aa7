package store

import (
	"context"
	"fmt"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

const (
	// postgresWait bounds each exchange with the server.
	postgresWait = 10 * time.Second
	// postgresConnections is the pool's size, unless the URL sets pool_max_conns.
	postgresConnections = 16
)

// IsPostgres reports whether location is the URL of a PostgreSQL database, and
// not the path of a file.
func IsPostgres(location string) bool {
	return strings.HasPrefix(location, "postgres://") || strings.HasPrefix(location, "postgresql://")
}

// Name returns location without the password that a URL may hold.
func Name(location string) string {
	if !IsPostgres(location) {
		return location
	}
	address, err := url.Parse(location)
	// An unescaped / or ? in a password moves its rest to the path or the query.
	if err != nil || strings.Contains(address.Path+address.RawQuery+address.Fragment, "@") {
		return "postgres://…"
	}
	return "postgres://" + address.Host + address.Path
}

// postgres is the backend that several processes can share. It leaves nothing on a
// connection between transactions, so that a pooler may give each one another.
type postgres struct {
	pool   *pgxpool.Pool
	closed atomic.Bool
	// lease is nil unless the process has taken one.
	lease atomic.Pointer[heldLease]
}

func connectPostgres(ctx context.Context, location string) (*postgres, error) {
	config, err := pgxpool.ParseConfig(location)
	if err != nil {
		// pgx's own error is left out, since it quotes the URL, which may hold a password.
		return nil, fmt.Errorf("%w: its URL can't be read", ErrUnreachable)
	}
	if !strings.Contains(location, "pool_max_conns") {
		config.MaxConns = postgresConnections
	}
	// The simple protocol prepares no statement, and sends a batch as one message.
	// The server's limit on silence doesn't run between the messages of a batch,
	// so a process that froze between two would keep its locks for ever.
	config.ConnConfig.DefaultQueryExecMode = pgx.QueryExecModeSimpleProtocol
	// pgx needs these two settings to quote arguments safely. Poolers keep track of both.
	config.ConnConfig.RuntimeParams["client_encoding"] = "UTF8"
	config.ConnConfig.RuntimeParams["standard_conforming_strings"] = "on"
	pool, err := pgxpool.NewWithConfig(ctx, config)
	if err != nil {
		return nil, unreachable(err)
	}
	ctx, cancel := context.WithTimeout(ctx, postgresWait)
	defer cancel()
	if err := pool.Ping(ctx); err != nil {
		pool.Close()
		return nil, unreachable(err)
	}
	return &postgres{pool: pool}, nil
}

// unreachable keeps pgx's account of each address that it tried to one line.
func unreachable(cause error) error {
	return fmt.Errorf("%w (%s)", ErrUnreachable, strings.Join(strings.Fields(cause.Error()), " "))
}

func (p *postgres) close() error {
	p.releaseLease()
	p.closed.Store(true)
	p.pool.Close()
	return nil
}
