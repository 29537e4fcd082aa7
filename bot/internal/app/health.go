package app

import (
	"context"

	"github.com/quarto-bot/quartobot/bot/internal/monitor"
	"github.com/quarto-bot/quartobot/store"
)

func (b *App) gauges() monitor.Gauges {
	return monitor.Gauges{
		Connections: b.discord.Connections, Database: b.checkDatabase,
		LiveGames: b.arena.CountLive, Backlog: b.arena.CountBacklog, SolverQueue: b.arena.SolverQueue,
	}
}

func (b *App) checkDatabase(ctx context.Context) error {
	if !b.arena.Writable() {
		return store.ErrUnwritable
	}
	return b.store.View(ctx, func(*store.Tx) error { return nil })
}
