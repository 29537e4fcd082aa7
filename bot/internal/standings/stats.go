package standings

import (
	"context"
	"slices"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/games"
	"github.com/quarto-bot/quartobot/store"
)

// Stats is what is known of a player in a server.
type Stats struct {
	Row
	// Versus is the asker's results against the player.
	Versus store.Tally
	// Rival names that player if the stats are not theirs, but the asker's own.
	Rival string
	// Trophies counts the first, second and third places in tournaments, and SeasonTrophies in seasons.
	Trophies, SeasonTrophies [podiumSize]int
	// At is when they were read.
	At time.Time
}

// Stats returns user's stats, or who's own if user is empty. Outside a server
// they are always who's own, and user only chooses the head-to-head.
func (s Service) Stats(ctx context.Context, who games.Person, user store.UserID) (stats Stats, err error) {
	stats.At = s.Clock.Now()
	err = s.Store.View(ctx, func(tx *store.Tx) error {
		if stats.Player, err = tx.Player(who.Server, subject(who, user)); err != nil {
			return err
		}
		ranked, err := tx.Leaders(who.Server, store.ByRating, stats.Player.Season, stats.At, maxRanked)
		if err != nil {
			return err
		}
		stats.Rank = slices.Index(ranked, stats.Player.User) + 1
		if err := stats.countTrophies(tx); err != nil {
			return err
		}
		rivalry, err := tx.Rivalry(who.Server, who.User, user)
		if err == nil {
			stats.Versus = rivalry.Tally
		}
		return err
	})
	return stats, err
}

func (s *Stats) countTrophies(tx *store.Tx) error {
	for index := range podiumSize {
		won, err := tx.Trophies(s.Player.Server, s.Player.User, index+1)
		if err != nil {
			return err
		}
		s.Trophies[index] = len(won)
		for _, past := range s.Player.Past {
			if past.Podium == index+1 {
				s.SeasonTrophies[index]++
			}
		}
	}
	return nil
}
