package commands

import (
	"cmp"
	"context"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/standings"
	"github.com/quarto-bot/quartobot/bot/internal/view"
	"github.com/quarto-bot/quartobot/store"
)

// subject returns the person that a command names, or else the asker.
func (r request) subject() (store.UserID, string) {
	if user, named := r.Options.User("player"); named && r.who.Server != "" {
		return store.UserID(user.ID), user.Name
	}
	return r.who.User, r.who.Name
}

// stats lets people show their own card, but not somebody else's, nor one that counts
// their games in other people's DMs.
func (r request) stats(ctx context.Context) error {
	if user, _ := r.subject(); user != r.who.User || r.who.TokenOnly {
		return r.showStats(ctx, r.privately)
	}
	return r.showStats(ctx, r.reply)
}

func (r request) tapStats(ctx context.Context, _ button.Stats) error {
	return r.showStats(ctx, r.privately)
}

func (r request) showStats(ctx context.Context, answer answerer) error {
	user, name := r.subject()
	named, _ := r.Options.User("player")
	stats, err := r.Standings.Stats(ctx, r.who, cmp.Or(store.UserID(named.ID), user))
	if err != nil {
		return err
	}
	if stats.Player.Name = name; r.who.Server == "" {
		stats.Rival = named.Name
	}
	return answer(ctx, r.reader.Stats(stats, r.who))
}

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

func (r request) leaderboard(ctx context.Context) error {
	if r.who.TokenOnly {
		return r.showLeaderboard(ctx, standings.Listing{}, 0, r.privately)
	}
	return r.showLeaderboard(ctx, standings.Listing{}, 0, r.reply)
}

func (r request) pageLeaderboard(ctx context.Context, tapped button.Ranks) error {
	listing := standings.Listing{Table: tapped.Table, PastSeason: tapped.PastSeason}
	switch {
	case !listing.Exists():
		return button.ErrUnknown
	case tapped.Asker == r.who.User:
		return r.showLeaderboard(ctx, listing, tapped.Page, r.rewrite)
	default:
		// Someone else's leaderboard stays as they left it.
		return r.showLeaderboard(ctx, listing, tapped.Page, r.privately)
	}
}

func (r request) showLeaderboard(ctx context.Context, listing standings.Listing, page int, answer answerer) error {
	board, err := r.Standings.Leaderboard(ctx, r.who, listing, page)
	if err != nil {
		return err
	}
	return answer(ctx, r.reader.Leaderboard(board, r.who))
}
