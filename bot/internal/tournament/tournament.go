// Package tournament runs arenas, Swiss tournaments and leagues.
//
// A tournament is one record. People and the ends of games change it, and ask for a
// step. Only its task takes that step: it begins the tournament, pairs the players,
// starts their games and ends it, each in the transaction that records it. So no round
// or game is made twice. The decisions are left to packages pairing and scoring.
package tournament

import (
	"errors"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/quarto-bot/quartobot/bot/internal/delivery"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/games"
	"github.com/quarto-bot/quartobot/bot/internal/presence"
	"github.com/quarto-bot/quartobot/store"
)

// The limits of a tournament's field, and of a server's tournaments that aren't over.
const (
	MaxPlayers       = 256
	MaxLeaguePlayers = 32
	MaxOpen          = 10
)

// Why a request can be refused.
var (
	ErrNotFound       = errors.New("no such tournament in this server")
	ErrNotOrganiser   = errors.New("not an organiser")
	ErrTooManyOpen    = errors.New("too many tournaments are open")
	ErrUntimed        = errors.New("a tournament needs a clock")
	ErrSlowArena      = errors.New("an arena needs a live pace")
	ErrWeeklyNeedsDay = errors.New("a weekly tournament needs a start")

	ErrOver       = errors.New("the tournament is over")
	ErrBegun      = errors.New("the tournament has begun")
	ErrNotBegun   = errors.New("the tournament hasn't begun")
	ErrTooFew     = errors.New("a tournament needs two players")
	ErrFull       = errors.New("the field is full")
	ErrLeagueFull = errors.New("the league is full")
	ErrTooLate    = errors.New("it is too late to join")
	ErrRemoved    = errors.New("an organiser removed this player")
	ErrNotIn      = errors.New("not a player of this tournament")
	// ErrLeavingCosts refuses to leave unasked, where that would forfeit anything.
	ErrLeavingCosts = errors.New("leaving would forfeit a game")

	ErrNoFixture  = errors.New("no fixture is left to play this round")
	ErrChallenged = errors.New("the opponent was already challenged")
	ErrNoDeadline = errors.New("no deadline is running")
	ErrNoPairing  = errors.New("no such pairing")
	ErrOwnResult  = errors.New("only a moderator may decide their own game")
)

// Service is a [games.Listener]. It is safe for concurrent use.
type Service struct {
	Store    *store.Store
	Clock    clockwork.Clock
	Presence *presence.Presence
	Sender   *delivery.Sender
	Games    *games.Service
	// Crown is told of a winner, inside the transaction that decides it.
	Crown func(tx *store.Tx, server store.ServerID, winner store.UserID, now time.Time) error
	// DrawPost, DrawNotice and DrawFixture return a tournament's public messages.
	DrawPost, DrawNotice func(Standings) discord.Message
	DrawFixture          func(*store.Tournament, store.Pairing) discord.Message
}
