package bot

import (
	"context"

	"github.com/jonboulle/clockwork"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/store"
)

// Process is a bot on an injected clock, which can tell when it has caught up.
type Process struct{ bot *bot }

func Open(ctx context.Context, config Config, clock clockwork.Clock, seed uint64) (Process, error) {
	b, err := open(ctx, config, clock, seed)
	return Process{b}, err
}

func (p Process) Run(ctx context.Context) error { return p.bot.run(ctx) }

// Settled reports whether all that follows from the gateway's events up to
// sequence, and from the time on the clock, has been done.
func (p Process) Settled(ctx context.Context, sequence int64) bool {
	handled, idle := p.bot.discord.Handled()
	return handled == sequence && idle && p.bot.installed.Load() && p.bot.eraser.Idle(ctx) && p.bot.office.Idle(ctx) && p.bot.arena.Idle(ctx)
}

// Timing may be changed before Run.
func (p Process) Timing() *discord.Timing { return &p.bot.discord.Timing }

// Break makes every handler panic, until it is mended.
func (p Process) Break() (mend func()) {
	emojis := p.bot.emojis.Swap(nil)
	return func() { p.bot.emojis.Store(emojis) }
}

func (p Process) Store() *store.Store { return p.bot.store }

// Board is what a game's message should be.
func (p Process) Board(game *store.Game) discord.Message { return p.bot.view(game.Language).Game(game) }
