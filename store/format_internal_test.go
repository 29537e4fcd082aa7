package store

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
)

// Seal lets a test store a record's JSON behind the store's back, as a release
// of that format would.
func Seal(name string, key, data []byte, format byte) []byte {
	e := sealed(bucket(name), key, data)
	e.value[0] = format
	binary.BigEndian.PutUint32(e.value[1:], e.checksum())
	return e.value
}

// SealSize is where a stored record's JSON starts.
const SealSize = sealSize

// Raw is an entry for [LayOutFormat1].
type Raw struct{ Bucket, Key, Value string }

// LayOutFormat1 stores the records of one database in a new one, as format 1
// did, and then extra. Each of that format's indexes gets an outdated entry.
func LayOutFormat1(ctx context.Context, from, to string, extra ...Raw) (err error) {
	entries := []entry{{metaBucket, formatKey, []byte("1")}}
	for _, index := range migrationSteps[0].indexes {
		entries = append(entries, entry{index, []byte("outdated"), []byte("entry")})
	}
	var lastGame uint64
	if err := readOnly(ctx, from, startPages, func(tx *Tx) (err error) {
		for _, k := range kinds {
			for found, err := range tx.scan(k.bucket, nil) {
				if err != nil {
					return err
				}
				entries = append(entries, entry{k.bucket, bytes.Clone(found.key), bytes.Clone(found.value[sealSize:])})
			}
		}
		lastGame, err = tx.lastID(games.bucket)
		return err
	}); err != nil {
		return err
	}
	for _, raw := range extra {
		entries = append(entries, entry{bucket(raw.Bucket), []byte(raw.Key), []byte(raw.Value)})
	}
	var db backend
	if IsPostgres(to) {
		db, err = openPostgres(ctx, to)
	} else {
		db, err = openFile(ctx, to)
	}
	if err != nil {
		return err
	}
	return errors.Join(db.update(ctx, func(kv keyValues) error {
		_, err := kv.nextID(games.bucket, lastGame)
		for _, e := range append(entries, entry{metaBucket, lastIDKey(games.bucket), nil}) {
			err = errors.Join(err, kv.set(e))
		}
		return err
	}), db.close())
}

// Entries lists what a database holds in some buckets.
func Entries(ctx context.Context, location string, names ...string) (all []Raw, err error) {
	err = readOnly(ctx, location, startPages, func(tx *Tx) error {
		for _, name := range names {
			for found, err := range tx.scan(bucket(name), nil) {
				if err != nil {
					return err
				}
				all = append(all, Raw{name, string(found.key), string(found.value)})
			}
		}
		return nil
	})
	return all, err
}

func TestEachFormatButTheLatestHasItsStep(t *testing.T) {
	if len(migrationSteps) != formatVersion-1 {
		t.Errorf("format %d has %d migrations", formatVersion, len(migrationSteps))
	}
}

func TestARecordTakesTheStepsAfterItsOwnFormatInOrder(t *testing.T) {
	appending := func(text string) migration {
		return migration{rewrite: func(_ bucket, data []byte) ([]byte, error) { return append(data, text...), nil }}
	}
	planned := steps{appending("2"), {}, appending("4")}
	for format, want := range map[int]string{1: "24", 2: "4", 3: "4", 4: ""} {
		if got, err := planned.upgrade(games.bucket, nil, format); string(got) != want || err != nil {
			t.Errorf("format %d took the steps %q, %v", format, got, err)
		}
	}
}

func TestASorterOrdersMoreThanItHolds(t *testing.T) {
	folder, random := t.TempDir(), rand.New(rand.NewPCG(1, 1))
	s := sorter{folders: []string{folder + "/missing", folder}, limit: 5000}
	var want []numberedEntry
	for line := range 1000 {
		e := numberedEntry{entry{bucket(fmt.Sprint(random.IntN(3))), fmt.Append(nil, random.IntN(300)), []byte(strings.Repeat("v", random.IntN(300)))}, line}
		if want = append(want, e); s.add(e) != nil || s.heldBytes >= s.limit {
			t.Fatalf("line %d failed, or left %d bytes in memory", line, s.heldBytes)
		}
	}
	slices.SortFunc(want, numberedEntry.compare)
	for range 2 {
		var got []numberedEntry
		err := s.each(func(e numberedEntry) error { got = append(got, e); return nil })
		if err != nil || !slices.EqualFunc(got, want, func(a, b numberedEntry) bool { return a.equal(b.entry) && a.line == b.line }) {
			t.Fatalf("%d of %d entries came back, or out of order: %v", len(got), len(want), err)
		}
	}
	s.close()
	if left, _ := os.ReadDir(folder); len(left) > 0 {
		t.Errorf("the sorter left %v", left)
	}
}
