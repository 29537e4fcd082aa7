package commands

import (
	"context"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/standings"
)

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
