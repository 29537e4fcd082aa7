package commands

import (
	"context"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/view"
	"github.com/quarto-bot/quartobot/store"
)

func (r request) history(ctx context.Context) error {
	user, name := r.subject()
	return r.showHistory(ctx, user, name, 0)
}

func (r request) pageHistory(ctx context.Context, tapped button.History) error {
	return r.showHistory(ctx, tapped.User, "", tapped.Page)
}

// showHistory prefers name, if there is one, since someone who never played here has none stored.
func (r request) showHistory(ctx context.Context, user store.UserID, name string, page int) error {
	history, err := r.Standings.History(ctx, r.who, user, page, view.HistoryPage)
	if err != nil {
		return err
	}
	if name != "" {
		history.Player.Name = name
	}
	return r.privately(ctx, r.reader.History(history))
}

func (r request) download(ctx context.Context, tapped button.Download) error {
	history, err := r.Standings.History(ctx, r.who, tapped.User, 0, view.MaxDownloaded)
	if err != nil {
		return err
	}
	return r.reply(ctx, r.reader.Download(history))
}

func (r request) liveGames(ctx context.Context) error { return r.pageLiveGames(ctx, button.Games{}) }

func (r request) pageLiveGames(ctx context.Context, tapped button.Games) error {
	live, err := r.Games.LiveGames(ctx, r.who)
	if err != nil {
		return err
	}
	return r.privately(ctx, r.reader.Games(live, tapped.Page))
}
