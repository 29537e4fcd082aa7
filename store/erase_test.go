package store_test

import (
	"strings"
	"testing"

	bolt "go.etcd.io/bbolt"

	"github.com/quarto-bot/quartobot/store"
)

func TestErasingGoesInBatchesAndTakesUnreadableRecordsToo(t *testing.T) {
	for name, erase := range map[string]func(*store.Tx) (bool, error){
		"leaver": func(tx *store.Tx) (bool, error) { return tx.EraseUser("leaver", 4) },
		"gone":   func(tx *store.Tx) (bool, error) { return tx.EraseServer("gone", 4) },
	} {
		d := open(t)
		for index := range 12 {
			game := challenge(store.ChannelID(rune('a'+index)), "leaver", "")
			if game.Server = "gone"; index >= 10 {
				game.Server, game.Players[0] = "kept", "stayer"
			}
			check(t, d.save(game))
		}
		check(t, d.Close())
		tamper(t, d.path, func(tx *bolt.Tx) error {
			games := tx.Bucket([]byte("games"))
			for _, id := range []byte{1, 2, 11} {
				check(t, games.Put(gameKey(id), append([]byte("?"), games.Get(gameKey(id))...)))
			}
			return nil
		})
		d = openAt(t, d.path)
		// The first is set aside before the erasure, and the second is met by it.
		d.view(func(tx *store.Tx) { _, _ = tx.Game(1); _, _ = tx.Game(11) })
		batches := 0
		for done := false; !done; batches++ {
			check(t, d.Update(t.Context(), func(tx *store.Tx) (err error) {
				done, err = erase(tx)
				return err
			}))
		}
		check(t, d.Close())
		var exported strings.Builder
		check(t, store.Export(t.Context(), d.path, &exported))
		report := wantSound(t, d.path)
		if batches != 3 || report.Games != 1 || len(report.SetAside) != 1 || strings.Contains(exported.String(), name) {
			t.Errorf("erasing %s took %d batches, and left %+v:\n%s", name, batches, report, &exported)
		}
	}
}
