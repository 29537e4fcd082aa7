// Package arena holds the bot's use cases. It knows no Discord.
//
// The stored game is the truth; its board and its timers follow from it. A use
// case writes the game and marks a paint as begun in one transaction. Its caller
// then hands the game to [Arena.Show]. If that never happens, the mark comes
// due and [Arena.Run] paints instead.
package arena

import (
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/quarto-bot/quartobot/bot/internal/bell"
	"github.com/quarto-bot/quartobot/bot/internal/computer"
	"github.com/quarto-bot/quartobot/bot/internal/shard"
	"github.com/quarto-bot/quartobot/store"
)

// Why a request can be refused, besides the errors of match and engine.
var (
	ErrNoGame      = errors.New("no such game here")
	ErrSpectator   = errors.New("not a player of this game")
	ErrNotInvited  = errors.New("the challenge is for someone else")
	ErrOnlyOwner   = errors.New("only the challenger can bring in the computer")
	ErrSelf        = errors.New("nobody plays themselves")
	ErrStale       = errors.New("the board has moved on")
	ErrDoubleTap   = errors.New("a second tap on the same spot came too soon")
	ErrStillLive   = errors.New("the game is not over")
	ErrHasSeatHere = store.ErrSeatTaken
)

// Config is what an arena runs on.
type Config struct {
	Store  *store.Store
	Screen Screen
	// Shards are those of this process.
	Shards shard.Set
	// Reachable proves that a shard's players can reach the bot right now. If they
	// can't, [Arena.Disconnected] must follow. Nil takes that on trust.
	Reachable   func(context.Context, shard.Shard) bool
	Clock       clockwork.Clock
	Logger      *slog.Logger
	ClaimWindow time.Duration
	// Seed decides who starts and how the computer varies its play.
	Seed uint64
}

// Person is someone acting in a channel.
type Person struct {
	Server  store.ServerID
	Channel store.ChannelID
	// Parent is the channel that Channel is a thread of, if it is one.
	Parent   store.ChannelID
	User     store.UserID
	Name     string
	Language string
}

// Arena runs the games of its shards. It is safe for concurrent use.
type Arena struct {
	Config
	pool       *computer.Pool
	connection connection
	allowances allowances
	retries    retries
	tending    jobs
	thinking   jobs
	// claiming is held from reading due games until their jobs have started.
	claiming sync.Mutex
	alarm    alarm
	// writes counts the changes to games, which outdate the counts.
	writes        atomic.Uint64
	live, backlog count

	seedsMu sync.Mutex
	seeds   *rand.Rand
}

// New returns an arena that counts as disconnected until [Arena.Connected].
func New(ctx context.Context, config Config) (*Arena, error) {
	a := &Arena{
		Config:     config,
		pool:       computer.NewPool(config.Logger),
		allowances: newAllowances(),
		alarm:      alarm{moved: bell.New()},
		seeds:      rand.New(rand.NewPCG(config.Seed, 0)),
	}
	err := a.Store.View(ctx, func(tx *store.Tx) error {
		uptimes, err := tx.Uptimes()
		a.connection.load(uptimes)
		return err
	})
	return a, err
}

func (a *Arena) newRandom() *rand.Rand {
	a.seedsMu.Lock()
	defer a.seedsMu.Unlock()
	return rand.New(rand.NewPCG(a.seeds.Uint64(), a.seeds.Uint64()))
}
