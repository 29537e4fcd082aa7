package app

import (
	"context"
	"errors"

	"github.com/quarto-bot/quartobot/bot/internal/admin"
	"github.com/quarto-bot/quartobot/bot/internal/delivery"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/tournament"
	"github.com/quarto-bot/quartobot/store"
)

// tournaments returns a service that still lacks its Games, which listen to it.
func (b *App) tournaments(sender *delivery.Sender) *tournament.Service {
	view := b.installer.View
	return &tournament.Service{
		Store: b.store, Clock: b.clock, Presence: b.presence, Sender: sender, Crown: admin.CrownChampion,
		DrawPost:    func(s tournament.Standings) discord.Message { return view(s.Language).TournamentPost(s) },
		DrawNotice:  func(s tournament.Standings) discord.Message { return view(s.Language).TournamentNotice(s) },
		DrawFixture: func(t *store.Tournament, p store.Pairing) discord.Message { return view(t.Language).Fixture(t, p) },
	}
}

// openThread opens a thread for a tournament's game, named after its players if AutoMod allows.
func (b *App) openThread(ctx context.Context, game *store.Game) (store.ChannelID, bool) {
	view, brief := b.installer.View(game.Language), !game.Match.Daily
	channel := discord.Channel{ServerID: string(game.Server), ID: string(game.Channel)}
	thread, err := b.discord.OpenThread(ctx, channel, view.PairedThreadName(game), brief)
	if errors.Is(err, discord.ErrAutoMod) {
		thread, err = b.discord.OpenThread(ctx, channel, view.PlainThreadName(game), brief)
	}
	b.warn(ctx, "giving a tournament's game a thread", err)
	return store.ChannelID(thread), err == nil
}
