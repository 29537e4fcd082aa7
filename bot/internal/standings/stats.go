package standings

import (
	"context"
	"slices"

	"github.com/quarto-bot/quartobot/bot/internal/games"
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
func (s Service) Stats(ctx context.Context, who games.Person, user store.UserID) (stats Stats, err error) {
	user = subject(who, user)
	err = s.Store.View(ctx, func(tx *store.Tx) error {
		if stats.Player, err = tx.Player(who.Server, user); err != nil {
			return err
		}
		ranked, err := tx.Ranking(who.Server, store.ByRating, maxRanked)
		if err != nil {
			return err
		}
		stats.DailyStreak = stats.Player.Puzzles.StreakAt(s.Clock.Now())
		stats.Rank = slices.Index(ranked, user) + 1
		rivalry, err := tx.Rivalry(who.Server, who.User, user)
		if err == nil {
			stats.Versus = rivalry.Tally
		}
		return err
	})
	return stats, err
}
