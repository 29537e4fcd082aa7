// Package games creates games and applies actions to them.
//
// Each use case is one transaction, which also notes that a paint has begun. Its
// caller then hands [Service.Board] to package delivery. If that never happens,
// the game comes due and [Service.RunDue] paints it.
package games

import (
	"context"
	"errors"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/quarto-bot/quartobot/bot/internal/computer"
	"github.com/quarto-bot/quartobot/bot/internal/delivery"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/presence"
	"github.com/quarto-bot/quartobot/bot/internal/shard"
	"github.com/quarto-bot/quartobot/store"
)

// Why a request can be refused, besides the errors of match and engine.
var (
	ErrNoGame         = errors.New("no such game here")
	ErrSpectator      = errors.New("not a player of this game")
	ErrNotInvited     = errors.New("the challenge is for someone else")
	ErrOnlyOwner      = errors.New("only the challenger can bring in the computer")
	ErrSelf           = errors.New("nobody plays themselves")
	ErrStale          = errors.New("the board has moved on")
	ErrDrawOffered    = errors.New("the opponent has offered a draw meanwhile")
	ErrRatedUndo      = errors.New("a rated game has no undo")
	ErrTournamentUndo = errors.New("a tournament has no undo")
	ErrStillLive      = errors.New("the game is not over")
	ErrHasSeatHere    = store.ErrSeatTaken
	// ErrNoFinishedGame refuses a game that doesn't exist, or isn't the asker's to see.
	ErrNoFinishedGame = errors.New("no such finished game in this server")
)

// Listener is told inside the transaction that changes a game, so what it writes
// counts exactly once. It may change the game, which is saved afterwards. An error
// undoes the whole change.
type Listener interface {
	// Ended is called for every game that ends, with a result or without.
	Ended(tx *store.Tx, game *store.Game, now time.Time) error
	// Voided is called when a moderator voids a result.
	Voided(tx *store.Tx, game *store.Game, now time.Time) error
}

// Config is what games run on.
type Config struct {
	Store    *store.Store
	Clock    clockwork.Clock
	Presence *presence.Presence
	Sender   *delivery.Sender
	Computer *computer.Pool
	Guard    Guard
	// Shards are those of this process.
	Shards    shard.Set
	Listeners []Listener
	// DrawBoard and DrawAnnouncement return a game's two messages.
	DrawBoard, DrawAnnouncement func(*store.Game) discord.Message
	// DrawAccepted returns what is left of a challenge once its first board is posted.
	DrawAccepted func(*store.Game) discord.Message
	// DrawMoved returns what is left of a token-only board once a fresh one is posted.
	DrawMoved func(*store.Game) discord.Message
	// OpenThread opens a thread for a game in its channel, or returns false.
	OpenThread func(context.Context, *store.Game) (store.ChannelID, bool)
	// ClaimWindow is that of a server that sets none.
	ClaimWindow time.Duration
	// Seed decides who starts and how the computer varies its play.
	Seed uint64
}

// Service runs the games of this process's shards. It is safe for concurrent use.
type Service struct {
	Config
	allowances allowances
	lockouts   lockouts
	// writes counts the changes to games. While it stands still, live and backlog need no recount.
	writes        atomic.Uint64
	live, backlog count

	seedsMu sync.Mutex
	seeds   *rand.Rand
}

// New returns a service, whose timed work is left to [Service.Workers].
func New(config Config) *Service {
	return &Service{Config: config, allowances: newAllowances(), seeds: rand.New(rand.NewPCG(config.Seed, 0))}
}

func (s *Service) newRandom() *rand.Rand {
	s.seedsMu.Lock()
	defer s.seedsMu.Unlock()
	return rand.New(rand.NewPCG(s.seeds.Uint64(), s.seeds.Uint64()))
}
