package store_test

import (
	"strings"
	"testing"

	bolt "go.etcd.io/bbolt"

	"github.com/quarto-bot/quartobot/store"
)

func TestCheckingForSpaceLeavesNoData(t *testing.T) {
	onEachBackend(t, func(t *testing.T, d database) {
		check(t, d.CheckSpace(t.Context()))
		check(t, d.Close())
		_, err := store.Import(t.Context(), d.path, strings.NewReader(export(t, filled(t, 2))))
		check(t, err)
	})
}

func TestScratchDataThatAKillLeftIsHarmlessAndRemoved(t *testing.T) {
	path := filled(t, 2)
	before := export(t, path)
	tamper(t, path, func(tx *bolt.Tx) error {
		return tx.Bucket([]byte("quartobot")).Put([]byte("scratch"), make([]byte, 512<<10))
	})
	if wantSound(t, path); export(t, path) != before {
		t.Error("the export changed")
	}
	d := openAt(t, path)
	check(t, d.CheckSpace(t.Context()))
	check(t, d.Close())
	tamper(t, path, func(tx *bolt.Tx) error {
		if tx.Bucket([]byte("quartobot")).Get([]byte("scratch")) != nil {
			t.Error("the scratch data is still there")
		}
		return nil
	})
}

func TestRoomForASmallWriteIsNotEnoughSpace(t *testing.T) {
	d := openAt(t, newPostgres(t))
	execute(t, d.path, "ALTER TABLE quartobot_entries ADD CHECK (length(value) < 100000)")
	check(t, d.save(challenge("1", "10", "")))
	wantError(t, d.CheckSpace(t.Context()), store.ErrUnwritable)
}
