package store_test

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	bolt "go.etcd.io/bbolt"

	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

var garblings = flag.Int("garblings", 4, "how many times to garble each page of a database")

// filled returns the path of a closed database with a live game in each channel.
func filled(t *testing.T, channels int) string {
	path := filepath.Join(t.TempDir(), "quarto.db")
	opened, err := store.Open(t.Context(), path)
	check(t, err)
	check(t, opened.Update(t.Context(), func(tx *store.Tx) error {
		for index := range channels {
			game := challenge(store.ChannelID(fmt.Sprintf("%06d", index+1)), "10", "11")
			game.Due = start
			game.Match, err = game.Match.Apply(match.Action{Kind: match.Accept, Seat: match.Opponent}, start)
			if err := errors.Join(err, tx.SaveGame(game)); err != nil {
				return err
			}
		}
		player := rated("10", 1600, 80)
		player.Name = "Zoé 🎲"
		return errors.Join(tx.SavePlayer(player), tx.SaveUptime(store.Uptime{Heard: start}))
	}))
	check(t, opened.Close())
	return path
}

func contents(t *testing.T, path string) []byte {
	data, err := os.ReadFile(path)
	check(t, err)
	return data
}

// tamper changes a closed database behind the store's back.
func tamper(t *testing.T, path string, change func(*bolt.Tx) error) {
	db, err := bolt.Open(path, 0o600, nil)
	check(t, err)
	check(t, errors.Join(db.Update(change), db.Close()))
}

func gameKey(id byte) []byte { return []byte{7: id} }

// storedJSON returns a game without its seal.
func storedJSON(tx *bolt.Tx, id byte) []byte {
	return tx.Bucket([]byte("games")).Get(gameKey(id))[store.SealSize:]
}

// putSealed stores a record with the right checksum.
func putSealed(tx *bolt.Tx, name string, key, data []byte) error {
	return tx.Bucket([]byte(name)).Put(key, store.Seal(name, key, data, 2))
}

// opens reports whether a file opens. If not, it must be named as damaged, and unchanged.
func opens(t *testing.T, path string, content []byte) bool {
	t.Helper()
	check(t, os.WriteFile(path, content, 0o600))
	opened, err := store.Open(t.Context(), path)
	if err == nil {
		check(t, opened.Close())
		return true
	}
	wantError(t, err, store.ErrDamaged)
	if !bytes.Equal(contents(t, path), content) {
		t.Fatalf("a refused file was changed: %v", err)
	}
	return false
}

// pagesInUse leaves out the two first, of which bbolt needs only one.
func pagesInUse(t *testing.T, path string) (starts []int, size int) {
	tamper(t, path, func(*bolt.Tx) error { return nil })
	db, err := bolt.Open(path, 0o600, nil)
	check(t, err)
	size = db.Info().PageSize
	check(t, errors.Join(db.View(func(tx *bolt.Tx) error {
		for id := 2; id*size < int(tx.Size()); id++ {
			if page, _ := tx.Page(id); page.Type != "free" {
				starts = append(starts, id*size)
				id += page.OverflowCount
			}
		}
		return nil
	}), db.Close()))
	return starts, size
}

func TestADamagedFileIsRefusedAndLeftAlone(t *testing.T) {
	path := filled(t, 60)
	starts, size := pagesInUse(t, path)
	sound, random, folder := contents(t, path), rand.NewChaCha8([32]byte{}), t.TempDir()
	damaged := map[string][]byte{"wiped": make([]byte, len(sound)), "a stump": sound[:100], "one page": sound[:size]}
	for _, at := range starts {
		zeroed, garbled := slices.Clone(sound), slices.Clone(sound)
		clear(zeroed[at : at+size])
		_, _ = random.Read(garbled[at : at+size])
		// The first element's key, or its offset, gets a huge length.
		stretched := slices.Clone(sound)
		stretched[at+23] = 0x43
		damaged[fmt.Sprint("stretched at ", at)] = stretched
		if looped := slices.Clone(sound); sound[at+8] == 1 { // A branch becomes its own child.
			copy(looped[at+24:], sound[at:at+8])
			damaged[fmt.Sprint("looped at ", at)] = looped
		}
		damaged[fmt.Sprint("cut at ", at)], damaged[fmt.Sprint("cut within ", at)] = sound[:at], sound[:at+100]
		damaged[fmt.Sprint("zeroed at ", at)], damaged[fmt.Sprint("garbled at ", at)] = zeroed, garbled
	}
	for name, content := range damaged {
		if opens(t, filepath.Join(folder, name), content) {
			t.Errorf("a file was opened: %s", name)
		}
	}
}

func TestAFewGarbledBytesNeverEndTheProcess(t *testing.T) {
	path := filled(t, 60)
	starts, _ := pagesInUse(t, path)
	sound, random := contents(t, path), rand.New(rand.NewPCG(1, 2))
	for round := range *garblings {
		for _, at := range starts {
			// A page starts with its header and its table of offsets.
			garbled, path := slices.Clone(sound), fmt.Sprint(path, round, at)
			for range 1 + random.IntN(4) {
				garbled[at+random.IntN(128)] = byte(random.Uint32())
			}
			check(t, os.WriteFile(path, garbled, 0o600))
			if _, err := store.Check(t.Context(), path); err != nil && !errors.Is(err, store.ErrDamaged) && !errors.Is(err, store.ErrForeign) {
				t.Errorf("round %d, page at %d: %v", round, at, err)
			}
			_ = os.Remove(path)
		}
	}
}

func TestASoundFileIsNeverCalledDamaged(t *testing.T) {
	if testing.Short() {
		t.Skip("it writes megabytes")
	}
	d, random := open(t), rand.New(rand.NewPCG(3, 4))
	for range 20 {
		// Records that grow past a page and shrink again split, merge and free pages.
		check(t, d.Update(t.Context(), func(tx *store.Tx) (err error) {
			for range 200 {
				player := rated(store.UserID(fmt.Sprint(random.IntN(600))), 2000*random.Float64(), 50)
				player.Name, player.Rated.Wins = strings.Repeat("n", 1<<random.IntN(14)), random.IntN(2)
				err = errors.Join(err, tx.SavePlayer(player))
			}
			return err
		}))
		check(t, d.Backup(t.Context(), d.path+".copy"))
	}
}

func TestALargeFileIsNotReadWholeAtTheStart(t *testing.T) {
	if testing.Short() {
		t.Skip("it writes megabytes")
	}
	path := filled(t, 12_000)
	content := contents(t, path)
	at := bytes.Index(content, []byte(`{"id":500,`))
	at -= at % os.Getpagesize()
	clear(content[at : at+os.Getpagesize()])
	check(t, os.WriteFile(path, content, 0o600))
	_, err := store.Check(t.Context(), path)
	wantError(t, err, store.ErrDamaged)
	wantError(t, store.Export(t.Context(), path, io.Discard), store.ErrDamaged)

	opened, err := store.Open(t.Context(), path)
	check(t, err)
	defer func() { check(t, opened.Close()) }()
	read := func(id store.GameID) func(*store.Tx) error {
		return func(tx *store.Tx) error { _, err := tx.Game(id); return err }
	}
	wantError(t, opened.View(t.Context(), read(500)), store.ErrDamaged)
	wantError(t, opened.Update(t.Context(), read(500)), store.ErrDamaged)
	check(t, opened.Update(t.Context(), read(1)))

	// A damaged copy must never push a sound one out.
	wantError(t, opened.Backup(t.Context(), path+".copy"), store.ErrDamaged)
	if left, _ := filepath.Glob(path + ".copy*"); len(left) > 0 {
		t.Errorf("a failed backup left %v", left)
	}
}

func TestAnUnreadableGameFailsOnceAndKeepsItsBytes(t *testing.T) {
	for name, meet := range map[string]func(database) error{
		"read": func(d database) error {
			return d.View(t.Context(), func(tx *store.Tx) error { _, err := tx.Game(1); return err })
		},
		"peek": func(d database) error {
			return d.Update(t.Context(), func(tx *store.Tx) error { _, err := tx.Peek().Game(1); return err })
		},
		"seat": func(d database) error { return d.save(challenge("000001", "11", "")) },
	} {
		path := filled(t, 2)
		tamper(t, path, func(tx *bolt.Tx) error { return tx.Bucket([]byte("games")).Put(gameKey(1), []byte("\xffnot JSON")) })
		before := export(t, path)
		d := openAt(t, path)
		wantError(t, meet(d), store.ErrUnreadable)
		d.view(func(tx *store.Tx) {
			if due := slices.Collect(tx.Timers(start)); len(due) != 1 || due[0].Game != 2 || d.id(tx.Game(1))+d.id(tx.LatestGame("000001")) != 0 {
				t.Errorf("%s: the game is still found, and %v are due", name, due)
			}
		})
		check(t, d.save(challenge("000001", "11", "")))
		check(t, d.Close())
		if aside := wantSound(t, path).SetAside; !slices.Equal(aside, []string{"record 1 of games"}) {
			t.Errorf("%s: set aside %q", name, aside)
		}
		for _, exported := range []string{before, export(t, path)} {
			if !strings.Contains(exported, `"data":"/25vdCBKU09O"`) {
				t.Errorf("%s: the bytes are not in:\n%s", name, exported)
			}
		}
	}
}

func TestCheckFindsEachFaultAndAnExportMendsIt(t *testing.T) {
	in := func(tx *bolt.Tx, name string) *bolt.Bucket { return tx.Bucket([]byte(name)) }
	for want, change := range map[string]func(*bolt.Tx) error{
		"record 1 of games is missing from the index seats": func(tx *bolt.Tx) error {
			return in(tx, "seats").Delete([]byte("000001\x0010\x00"))
		},
		"the index due has a stray entry for record 2": func(tx *bolt.Tx) error { return in(tx, "due").Put([]byte("stray"), gameKey(2)) },
		"the index due has a stray entry for record 9": func(tx *bolt.Tx) error { return in(tx, "due").Put([]byte("stray"), gameKey(9)) },
		"record 2 of games has an id that": func(tx *bolt.Tx) error {
			return errors.Join(in(tx, "games").SetSequence(1), putSealed(tx, "quartobot", []byte("last id of games"), []byte("1")))
		},
		"the count of the ids of games is damaged": func(tx *bolt.Tx) error { return in(tx, "games").SetSequence(1) },
		"record 2 of games is unreadable: its checksum": func(tx *bolt.Tx) error {
			return in(tx, "games").Put(gameKey(2), in(tx, "games").Get(gameKey(1)))
		},
		"record 2 of games is unreadable: it is stored": func(tx *bolt.Tx) error {
			return putSealed(tx, "games", gameKey(2), storedJSON(tx, 1))
		},
		"record 1 of games is unreadable: action 1": func(tx *bolt.Tx) error {
			return putSealed(tx, "games", gameKey(1), bytes.Replace(storedJSON(tx, 1), []byte("accept"), []byte("place a1"), 1))
		},
		`record "7/10" of players is unreadable`: func(tx *bolt.Tx) error { return putSealed(tx, "players", []byte("7\x0010\x00"), []byte("{}")) },
	} {
		path := filled(t, 2)
		tamper(t, path, change)
		if report, err := store.Check(t.Context(), path); len(report.Problems) != 1 || !strings.HasPrefix(report.Problems[0], want) {
			t.Errorf("want %q, got %q, %v", want, report.Problems, err)
		}
		wantSound(t, imported(t, export(t, path)))
	}
}

// A stored game, whatever its bytes, is read or set aside: either way its
// neighbour can still be played, and its seats come free.
func FuzzAStoredGameIsReadOrSetAside(f *testing.F) {
	f.Add([]byte(`{"id":1,"channel":"000001","players":["10","11"],"match":{"version":1,"rules":"lines:f","claimWindow":"30s","created":"2030-01-01T00:00:00Z","actions":"0 1 accept,5 0 give a"}}`))
	f.Add([]byte(`{"id":1,"channel":"1"}`))
	f.Add([]byte(`null`))
	f.Fuzz(func(t *testing.T, data []byte) {
		path := filled(t, 2)
		tamper(t, path, func(tx *bolt.Tx) error { return putSealed(tx, "games", gameKey(1), data) })
		opened, err := store.Open(t.Context(), path)
		check(t, err)
		defer func() { check(t, opened.Close()) }()
		d := database{opened, t, path}
		err = d.Update(t.Context(), func(tx *store.Tx) error {
			game, err := tx.Game(1)
			if err != nil {
				return err
			}
			return tx.SaveGame(game)
		})
		if errors.Is(err, store.ErrUnreadable) {
			check(t, d.save(challenge("000001", "10", "")))
		} else if !errors.Is(err, store.ErrSeatTaken) && !errors.Is(err, store.ErrNewer) {
			check(t, err)
		}
		if d.seated("000002", "10") != 2 {
			t.Error("the neighbour lost its seat")
		}
	})
}
