package store_test

import (
	"context"
	"errors"
	"io"
	"math"
	"net"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/quarto-bot/quartobot/store"
)

// silencer is a proxy that passes a set number of bytes on to PostgreSQL. It
// then keeps its connections open and silent, as a frozen machine does.
type silencer struct {
	left   atomic.Int64
	silent chan struct{}
	fall   func()
}

// openSilenced opens the database through a new silencer.
func openSilenced(t *testing.T, location string) (*store.Store, *silencer) {
	t.Helper()
	config, err := pgconn.ParseConfig(location)
	check(t, err)
	network, address := pgconn.NetworkAddress(config.Host, config.Port)
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	check(t, err)
	context.AfterFunc(t.Context(), func() { _ = listener.Close() })
	s := &silencer{silent: make(chan struct{})}
	s.fall = sync.OnceFunc(func() { close(s.silent) })
	s.left.Store(math.MaxInt64)
	go func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			server, err := new(net.Dialer).DialContext(t.Context(), network, address)
			if err != nil {
				_ = client.Close()
				continue
			}
			context.AfterFunc(t.Context(), func() { _, _ = client.Close(), server.Close() })
			go func() { _, _ = io.Copy(client, server) }()
			go s.pass(client, server)
		}
	}()
	opened, err := store.Open(t.Context(), "postgres://"+listener.Addr().String()+"/"+config.Database+"?sslmode=disable")
	check(t, err)
	t.Cleanup(func() { _ = opened.Close() })
	return opened, s
}

func (s *silencer) pass(client io.Reader, server io.Writer) {
	for buffer := make([]byte, 1<<16); ; {
		size, err := client.Read(buffer)
		if err != nil {
			return
		}
		over := max(0, -s.left.Add(-int64(size)))
		if _, _ = server.Write(buffer[:max(0, int64(size)-over)]); over > 0 {
			s.fall()
		}
	}
}

// postpone changes a game and its timer, as a move does.
func postpone(id store.GameID) func(*store.Tx) error {
	return func(tx *store.Tx) error {
		game, err := tx.Game(id)
		if err != nil {
			return err
		}
		game.Due = start.Add(game.Due.Sub(start).Abs()%time.Hour + time.Second)
		return tx.SaveGame(game)
	}
}

func TestASessionThatGoesSilentAtAnyPointIsEnded(t *testing.T) {
	t.Parallel()
	const cuts = 12
	d := openAt(t, newPostgres(t))
	for index := range cuts + 1 {
		check(t, d.save(challenge(store.ChannelID(strconv.Itoa(index)), "10", "")))
	}
	const spared = cuts + 1
	for id := range store.GameID(cuts) {
		frozen, proxy := openSilenced(t, d.path)
		// The last of a few whole moves says how many bytes one takes.
		var size int64
		for range 3 {
			before := proxy.left.Load()
			check(t, frozen.Update(t.Context(), postpone(id+1)))
			size = before - proxy.left.Load()
		}
		proxy.left.Store(size * int64(id+1) / (cuts + 1))
		ended := make(chan error, 1)
		go func() { ended <- frozen.Update(t.Context(), postpone(id+1)) }()
		select {
		case <-proxy.silent:
		case err := <-ended:
			t.Fatalf("the move wasn't cut short, and ended with %v", err)
		}
	}
	wantError(t, d.Update(t.Context(), postpone(cuts)), store.ErrBusy)
	check(t, d.Update(t.Context(), postpone(spared)))

	patience, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	for id := range store.GameID(cuts) {
		err := store.ErrBusy
		for errors.Is(err, store.ErrBusy) {
			err = d.Update(patience, postpone(id+1))
		}
		if err != nil {
			t.Errorf("the game of a session that went silent after %d/%d of a move: %v", id+1, cuts+1, err)
		}
	}
}

// slowWriter holds an export up once, in the middle of its transaction.
type slowWriter struct{ pause func() }

func (w slowWriter) Write(data []byte) (int, error) {
	w.pause()
	return len(data), nil
}

func TestAnExportMayBeReadSlowly(t *testing.T) {
	t.Parallel()
	d := openAt(t, newPostgres(t))
	for index := range 50 {
		check(t, d.save(challenge(store.ChannelID(strconv.Itoa(index)), "10", "")))
	}
	// The server's limit on silence can't be put on an injected clock.
	check(t, store.Export(t.Context(), d.path, slowWriter{sync.OnceFunc(func() { <-time.After(11 * time.Second) })}))
}
