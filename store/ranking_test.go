package store_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/store"
)

func TestLeadersAgreeWithSortingEveryPlayer(t *testing.T) {
	const day = 24 * time.Hour
	onEachBackend(t, func(t *testing.T, d database) {
		random := rand.New(rand.NewPCG(1, 2))
		var listed []*store.Player
		check(t, d.Update(t.Context(), func(tx *store.Tx) error {
			for index := range 300 {
				player := rated(store.UserID(fmt.Sprint(1000+index)), float64(1400+random.IntN(200)), float64(45+random.IntN(400)))
				player.Rating.At = start.Add(time.Duration(random.IntN(400)) * day)
				player.Rated.Losses, player.Proven, player.Hidden = 2+random.IntN(8), random.IntN(4) > 0, index%20 == 0
				player.Puzzles = store.Puzzles{Rating: player.Rating, Rated: player.Rated}
				if !player.Hidden {
					listed = append(listed, player)
				}
				check(t, tx.SavePlayer(player))
			}
			return nil
		}))
		for days := 0; days <= 500; days += 25 {
			at := start.Add(time.Duration(days) * day)
			for _, table := range []store.Table{store.ByRating, store.ByPuzzles} {
				group := func(p *store.Player) int {
					if table == store.ByRating && p.Proven && p.Rated.Games() >= 5 && at.Sub(p.Rating.At) <= 90*day {
						return 0
					}
					return 1
				}
				slices.SortFunc(listed, func(a, b *store.Player) int {
					return cmp.Or(group(a)-group(b), cmp.Compare(b.Rating.Value, a.Rating.Value), a.Rating.At.Compare(b.Rating.At), cmp.Compare(a.User, b.User))
				})
				var want []store.UserID
				for _, player := range listed {
					want = append(want, player.User)
				}
				for _, limit := range []int{0, 1, 7, 60, 1000} {
					d.view(func(tx *store.Tx) {
						if got, err := tx.Leaders(server, table, 0, at, limit); err != nil || !slices.Equal(got, want[:min(limit, len(want))]) {
							t.Fatalf("the first %d by %s on day %d: %v, %v; want %v", limit, table, days, got, err, want)
						}
					})
				}
			}
		}
	})
}
