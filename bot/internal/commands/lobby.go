package commands

import (
	"context"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

func (r request) lobby(ctx context.Context) error { return r.turnLobby(ctx, button.Lobby{}) }

func (r request) turnLobby(ctx context.Context, tapped button.Lobby) error {
	page, err := r.Lobby.Page(ctx, r.who, tapped.Page)
	if err != nil {
		return err
	}
	return r.privately(ctx, r.reader.Lobby(page, r.who.User, r.canAlert()))
}

func (r request) canAlert() bool { return r.who.Server != "" && r.Servers.HasBot(r.who.Server) }

func (r request) watch(ctx context.Context, tapped button.Watch) error {
	game, err := r.Lobby.Watch(ctx, r.who, tapped.Game)
	if err != nil {
		return err
	}
	return r.privately(ctx, r.reader.Watching(game))
}

func (r request) setAlerts(ctx context.Context, tapped button.Alert) error {
	if !r.canAlert() {
		return button.ErrUnknown
	}
	if err := r.Lobby.SetAlerts(ctx, r.who, tapped.Choice == button.AlertsOn); err != nil {
		return err
	} else if !r.MessagePrivate {
		return r.reply(ctx, r.reader.Notice("lobby.stopped"))
	}
	return r.lobby(ctx)
}

// alert pings those who asked to hear of an open challenge, once it is posted. The
// ping is a courtesy: one that fails isn't tried again.
func (r request) alert(ctx context.Context, id store.GameID) {
	game, err := r.Lobby.Watch(ctx, r.who, id)
	if err != nil || game.Match.Phase != match.Challenged || game.Board.Message == "" {
		return
	}
	users, err := r.Lobby.ToAlert(ctx, r.who)
	r.warn(ctx, "choosing whom to ping for a challenge", err)
	if len(users) > 0 {
		_ = r.reply(ctx, r.View(game.Language).Alert(game, users))
	}
}
