package standings_test

import (
	"fmt"
	"path/filepath"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/quarto-bot/quartobot/bot/internal/games"
	"github.com/quarto-bot/quartobot/bot/internal/standings"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/engine/rating"
	"github.com/quarto-bot/quartobot/store"
)

// BenchmarkLists shows that a player's pages don't depend on how many games are
// stored. The asker played every one of them, which is the worst case.
func BenchmarkLists(b *testing.B) {
	who := games.Person{Server: "club", User: "asker"}
	for _, count := range []int{100, 100_000} {
		db := storeWith(b, who, count)
		s, playing := standings.Service{Store: db, Clock: clockwork.NewRealClock()}, games.New(games.Config{Store: db})
		for _, page := range []struct {
			name string
			read func() (rows int, err error)
		}{
			{"stats", func() (int, error) {
				stats, err := s.Stats(b.Context(), who, "rival")
				return stats.Rank, err
			}},
			{"history", func() (int, error) {
				history, err := s.History(b.Context(), who, "", 0, 5)
				return len(history.Games), err
			}},
			{"games", func() (int, error) {
				live, err := playing.LiveGames(b.Context(), who)
				return len(live), err
			}},
		} {
			b.Run(fmt.Sprint(page.name, "/", count), func(b *testing.B) {
				for b.Loop() {
					if rows, err := page.read(); err != nil || rows == 0 {
						b.Fatal(rows, err)
					}
				}
			})
		}
	}
}

// storeWith stores games between who and one rival, of which five are live.
func storeWith(b *testing.B, who games.Person, count int) *store.Store {
	must := func(err error) {
		if err != nil {
			b.Fatal(err)
		}
	}
	db, err := store.Open(b.Context(), filepath.Join(b.TempDir(), "quarto.db"))
	must(err)
	b.Cleanup(func() { must(db.Close()) })
	now := time.Now()
	live, err := match.New(match.Setup{Rules: engine.Classic(), Created: now}).Apply(match.Action{Kind: match.Accept, Seat: match.Opponent}, now)
	must(err)
	over, err := live.Apply(match.Action{Kind: match.OfferDraw}, now)
	must(err)
	over, err = over.Apply(match.Action{Kind: match.AcceptDraw, Seat: match.Opponent}, now)
	must(err)
	const batch = 100
	for first := 0; first < count; first += batch {
		must(db.Update(b.Context(), func(tx *store.Tx) error {
			for index := first; index < first+batch; index++ {
				game := &store.Game{Server: who.Server, Channel: store.ChannelID(fmt.Sprint(index)), Players: [2]store.UserID{who.User, "rival"}, Match: over}
				if index < 5 {
					game.Match = live
				}
				if err := tx.SaveGame(game); err != nil {
					return err
				}
			}
			return tx.SavePlayer(&store.Player{Server: who.Server, User: "rival", Rated: store.Tally{Wins: first + batch}})
		}))
	}
	return db
}

// BenchmarkLeaderboard reads a page in a server of 100,000 players who have all been
// established, and whose last games are spread over a year.
func BenchmarkLeaderboard(b *testing.B) {
	const players, batch, day = 100_000, 1000, 24 * time.Hour
	who, today := games.Person{Server: "club", User: "0"}, time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)
	db := storeWith(b, who, 0)
	for first := 0; first < players; first += batch {
		err := db.Update(b.Context(), func(tx *store.Tx) (err error) {
			for index := first; index < first+batch && err == nil; index++ {
				err = tx.SavePlayer(&store.Player{
					Server: who.Server, User: store.UserID(fmt.Sprint(index)), Proven: true, Rated: store.Tally{Wins: 5},
					Rating: rating.Rating{Value: float64(1000 + index%997), At: today.Add(-time.Duration(index%365) * day)},
				})
			}
			return err
		})
		if err != nil {
			b.Fatal(err)
		}
	}
	for _, days := range []time.Duration{0, 89, 365} {
		s := standings.Service{Store: db, Clock: clockwork.NewFakeClockAt(today.Add(days * day))}
		b.Run(fmt.Sprint(int(days), " quiet days"), func(b *testing.B) {
			for b.Loop() {
				if board, err := s.Leaderboard(b.Context(), who, standings.Listing{}, 0); err != nil || board.Pages != 100 {
					b.Fatal(board.Pages, err)
				}
			}
		})
	}
}
