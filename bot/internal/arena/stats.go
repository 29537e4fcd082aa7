package arena

import (
	"context"
	"slices"

	"github.com/quarto-bot/quartobot/store"
)

// Stats is what is known of a player in a server.
type Stats struct {
	Row
	// Versus is the asker's results against the player.
	Versus store.Tally
	// DailyStreak counts the daily puzzles solved in a row, as of now.
	DailyStreak int
}

// Stats returns user's stats, or who's own if user is empty.
func (a *Arena) Stats(ctx context.Context, who Person, user store.UserID) (stats Stats, err error) {
	user = who.about(user)
	err = a.Store.View(ctx, func(tx *store.Tx) error {
		if stats.Player, err = tx.Player(who.Server, user); err != nil {
			return err
		}
		ranked, err := tx.Ranking(who.Server, store.ByRating, maxRanked)
		if err != nil {
			return err
		}
		stats.DailyStreak = stats.Player.Puzzles.StreakAt(a.Clock.Now())
		stats.Rank = slices.Index(ranked, user) + 1
		rivalry, err := tx.Rivalry(who.Server, who.User, user)
		if err == nil {
			stats.Versus = rivalry.Tally
		}
		return err
	})
	return stats, err
}
