package store_test

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	bolt "go.etcd.io/bbolt"

	"github.com/quarto-bot/quartobot/store"
)

func TestAFileInUseIsLocked(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		_, err := store.Open(t.Context(), open(t).path)
		wantError(t, err, store.ErrLocked)
	})
}

// A backup is such a read.
func TestALongReadDoesNotHoldUpAWriteThatGrowsTheFile(t *testing.T) {
	if runtime.GOOS == "windows" || strconv.IntSize < 64 {
		t.Skip("the file is mapped with no room to grow here")
	}
	d, large := open(t), rated("1", 1500, 50)
	large.Name = strings.Repeat("n", 3<<20)
	written := make(chan error, 1)
	check(t, d.View(t.Context(), func(*store.Tx) error {
		go func() { written <- d.Update(t.Context(), func(tx *store.Tx) error { return tx.SavePlayer(large) }) }()
		select {
		case err := <-written:
			return err
		case <-time.After(2 * time.Minute): // Only a test that fails waits for this.
			return errors.New("the write waits for the read to end")
		}
	}))
}

func TestAnotherKindOfFileIsRefusedAndLeftAlone(t *testing.T) {
	for _, lines := range []int{1, 500, 50_000} {
		path, content := filepath.Join(t.TempDir(), "notes.txt"), strings.Repeat("some notes\n", lines)
		check(t, os.WriteFile(path, []byte(content), 0o600))
		_, err := store.Open(t.Context(), path)
		wantError(t, err, store.ErrForeign)
		if after, err := os.ReadFile(path); string(after) != content {
			t.Errorf("a file of %d lines was changed: %v", lines, err)
		}
	}
}

func TestAnotherProgramsOrANewerDatabaseIsRefused(t *testing.T) {
	for name, want := range map[string]error{"recipes": store.ErrForeign, "quartobot": store.ErrNewer} {
		path := filepath.Join(t.TempDir(), "other.db")
		db, err := bolt.Open(path, 0o600, nil)
		check(t, err)
		check(t, errors.Join(db.Update(func(tx *bolt.Tx) error {
			bucket, err := tx.CreateBucket([]byte(name))
			check(t, err)
			return bucket.Put([]byte("format"), []byte("999"))
		}), db.Close()))
		_, err = store.Open(t.Context(), path)
		wantError(t, err, want)
	}
}
