package store_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	bolt "go.etcd.io/bbolt"

	"github.com/quarto-bot/quartobot/store"
)

var flips = flag.Int("flips", 350, "how many bits of a database to flip, one at a time")

// flipper flips one bit of a sound file at a time.
type flipper struct {
	t           *testing.T
	path        string
	sound, dump []byte
}

func newFlipper(t *testing.T) flipper {
	path := filled(t, 12)
	return flipper{t, filepath.Join(t.TempDir(), "flipped.db"), contents(t, path), dump(t, path)}
}

// dump returns every bucket, count, key and value of a file.
func dump(t *testing.T, path string) (all []byte) {
	db, err := bolt.Open(path, 0o600, &bolt.Options{ReadOnly: true})
	check(t, err)
	check(t, errors.Join(db.View(func(tx *bolt.Tx) error {
		return tx.ForEach(func(name []byte, bucket *bolt.Bucket) error {
			all = fmt.Append(all, string(name), bucket.Sequence())
			return bucket.ForEach(func(key, value []byte) error {
				all = append(append(append(all, key...), '='), value...)
				return nil
			})
		})
	}), db.Close()))
	return all
}

// noticed reports whether a check notices a flip. One that it doesn't must have changed no data.
func (f flipper) noticed(at, bit int) bool {
	flipped := slices.Clone(f.sound)
	flipped[at] ^= 1 << bit
	check(f.t, os.WriteFile(f.path, flipped, 0o600))
	report, err := store.Check(f.t.Context(), f.path)
	switch {
	case errors.Is(err, store.ErrDamaged), errors.Is(err, store.ErrForeign), errors.Is(err, store.ErrNewer), len(report.Problems) > 0:
		return true
	case err != nil:
		f.t.Errorf("bit %d of byte %d: %v", bit, at, err)
	case report.Migration != "" || !bytes.Equal(dump(f.t, f.path), f.dump):
		f.t.Errorf("bit %d of byte %d changed data unnoticed, after %q", bit, at, f.sound[max(0, at-30):at])
	}
	return false
}

func TestNoFlippedBitChangesDataUnnoticed(t *testing.T) {
	f, random, noticed := newFlipper(t), rand.New(rand.NewPCG(5, 6)), 0
	for done := 0; done < *flips; {
		// Most of a small file is unused, and so all zeros.
		at := random.IntN(len(f.sound) - 16)
		if bytes.Count(f.sound[at:at+16], []byte{0}) == 16 {
			continue
		}
		if done++; f.noticed(at, random.IntN(8)) {
			noticed++
		}
	}
	if t.Logf("%d of %d flips were noticed", noticed, *flips); noticed < *flips/2 {
		t.Error("most flips missed the data")
	}
}

func TestAFlipInTheFormatMarkTheIDsOrAnIndexIsNoticed(t *testing.T) {
	f := newFlipper(t)
	// A bucket is stored as its name, its first page and its count.
	header := []byte("games")
	check(t, os.WriteFile(f.path, f.sound, 0o600))
	tamper(t, f.path, func(tx *bolt.Tx) error {
		games := tx.Bucket(header)
		header = binary.NativeEndian.AppendUint64(binary.NativeEndian.AppendUint64(header, uint64(games.Root())), games.Sequence())
		return nil
	})
	for name, part := range map[string]struct {
		near string
		// from counts from the end of near.
		from, size int
	}{
		"the format mark":        {"format", 0, 1},
		"bbolt's count of ids":   {string(header), -8, 8},
		"the copy of that count": {"last id of games", 0, 7},
		"a seat":                 {"000007\x0011\x00", -10, 18},
	} {
		// Earlier copies of a page are unused, and the latest is written last.
		at := bytes.LastIndex(f.sound, []byte(part.near)) + len(part.near) + part.from
		for offset := range part.size {
			for bit := range 8 {
				if !f.noticed(at+offset, bit) {
					t.Errorf("bit %d of byte %d of %s went unnoticed", bit, offset, name)
				}
			}
		}
	}
}

func TestARecordWithAFlippedBitIsSetAsideAndAnIDIsNotGivenTwice(t *testing.T) {
	path := filled(t, 2)
	tamper(t, path, func(tx *bolt.Tx) error {
		games := tx.Bucket([]byte("games"))
		return errors.Join(games.SetSequence(0), games.Put(gameKey(1), bytes.Replace(games.Get(gameKey(1)), []byte(`"11"`), []byte(`"13"`), 1)))
	})
	d, next := openAt(t, path), challenge("9", "10", "")
	wantError(t, d.View(t.Context(), func(tx *store.Tx) error { _, err := tx.Game(1); return err }), store.ErrUnreadable)
	if check(t, d.save(next)); next.ID != 3 {
		t.Errorf("the next game is %d", next.ID)
	}
}
