package app

import (
	"context"
	"errors"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/admin"
	"github.com/quarto-bot/quartobot/bot/internal/analyst"
	"github.com/quarto-bot/quartobot/bot/internal/commands"
	"github.com/quarto-bot/quartobot/bot/internal/delivery"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/explore"
	"github.com/quarto-bot/quartobot/bot/internal/games"
	"github.com/quarto-bot/quartobot/bot/internal/lobby"
	"github.com/quarto-bot/quartobot/bot/internal/privacy"
	"github.com/quarto-bot/quartobot/bot/internal/puzzle"
	"github.com/quarto-bot/quartobot/bot/internal/settings"
	"github.com/quarto-bot/quartobot/bot/internal/standings"
	"github.com/quarto-bot/quartobot/bot/internal/tournament"
	"github.com/quarto-bot/quartobot/store"
)

// services builds the features, and tells each how its messages are drawn.
func (b *App) services(claimWindow time.Duration, seed uint64) commands.Services {
	s := commands.Services{
		Logger: b.logger, Discord: b.discord, View: b.installer.View, Playing: b.installer.InstallIn,
		Servers: &b.presence.Servers, Invite: b.installer.Invite,
		Sender:    &delivery.Sender{Discord: b.discord, Tokens: b.discord, Clock: b.clock, Logger: b.logger},
		Settings:  settings.Service{Store: b.store},
		Standings: standings.Service{Store: b.store, Clock: b.clock},
		Lobby:     lobby.New(b.store, b.clock),
		Trainer:   puzzle.Trainer{Store: b.store, Clock: b.clock, Solve: b.computer.Solve},
		Analyst:   analyst.New(b.computer.Background, b.clock, b.logger),
		Explorer:  explore.New(b.computer.Background, b.clock),
		Guard:     explore.Guard{Store: b.store},
	}
	s.Tournaments = b.tournaments(s.Sender)
	s.Games = games.New(games.Config{
		Store: b.store, Clock: b.clock, Presence: b.presence, Sender: s.Sender, Computer: b.computer, Shards: b.shards,
		Listeners:        []games.Listener{s.Standings, s.Tournaments},
		OpenThread:       b.openThread,
		Guard:            s.Guard.Check,
		DrawBoard:        b.Board,
		DrawAccepted:     func(game *store.Game) discord.Message { return s.View(game.Language).Accepted(game) },
		DrawMoved:        func(game *store.Game) discord.Message { return s.View(game.Language).Moved(game) },
		DrawAnnouncement: func(game *store.Game) discord.Message { return s.View(game.Language).Announcement(game) },
		ClaimWindow:      claimWindow, Seed: seed,
	})
	s.Tournaments.Games = s.Games
	s.Admin = admin.Service{
		Store: b.store, Settings: s.Settings, Clock: b.clock, Logger: b.logger, Discord: b.discord,
		DrawPuzzle: func(language string, daily puzzle.Puzzle) discord.Message { return s.View(language).DailyPuzzle(daily) },
	}
	s.Eraser = &privacy.Eraser{Store: b.store, Clock: b.clock, Logger: b.logger, Games: s.Games, Tournaments: s.Tournaments, Servers: &b.presence.Servers}
	return s
}

// Board is what a game's message should be.
func (b *App) Board(game *store.Game) discord.Message {
	return b.installer.View(game.Language).Board(game)
}

// tournaments returns a service whose Games field is still to be set. The two need each
// other: tournaments create games, and hear of their ends.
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
