package store_test

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/quarto-bot/quartobot/store"
)

func export(t *testing.T, path string) string {
	t.Helper()
	var text strings.Builder
	check(t, store.Export(t.Context(), path, &text))
	return text.String()
}

// imported returns the path of a new database.
func imported(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "new.db")
	_, err := store.Import(t.Context(), path, strings.NewReader(text))
	check(t, err)
	return path
}

func wantNoFile(t *testing.T, path string) {
	t.Helper()
	_, err := os.Stat(path)
	wantError(t, err, fs.ErrNotExist)
}

func TestAnImportGivesBackEverything(t *testing.T) {
	text := strings.Replace(export(t, filled(t, 3)), `"games":3`, `"games":8`, 1)
	if regexp.MustCompile(`[^\n -~]`).MatchString(text) {
		t.Errorf("the export is not ASCII:\n%s", text)
	}
	path := imported(t, strings.ReplaceAll(text, "\n", " \r\n\r\n"))
	if again := export(t, path); again != text {
		t.Errorf("exported:\n%s\nand then:\n%s", text, again)
	}
	d, next := openAt(t, path), challenge("9", "10", "")
	d.view(func(tx *store.Tx) {
		if player, err := tx.Player(server, "10"); err != nil || player.Name != "Zoé 🎲" {
			t.Errorf("the player is %+v, %v", player, err)
		}
	})
	d.wantRanking(store.ByRating, 9, "10")
	if check(t, d.save(next)); next.ID != 9 || d.seated("000003", "11") != 3 {
		t.Errorf("the next game is %d", next.ID)
	}
}

func TestABadExportIsRefusedAndCreatesNothing(t *testing.T) {
	text, path := export(t, filled(t, 2)), filepath.Join(t.TempDir(), "new.db")
	lines := strings.SplitAfter(text, "\n")
	with := func(old, replacement string) string { return strings.Replace(text, old, replacement, 1) }
	bad := map[string]string{
		with(lines[1], ""):                          "it counts 5 records, and there are 4",
		with(lines[0], ""):                          "line 1: it doesn't start with",
		with(lines[2], lines[1]):                    "lines 2 and 3 claim the same place",
		with(`"000002"`, `"000001"`):                "the same place in seats",
		with("accept", "place a1"):                  "line 2: action 1",
		with(`"quartobot":2`, `"quartobot":3`):      "newer",
		with(`"version":`, `"version":99`):          "line 2: the database comes from a newer release",
		with(`"kind":"games"`, `"kind":"recipes"`):  `line 2: "recipes" is not a kind`,
		with(`"id":1,`, ""):                         "line 2: a part of the record is missing",
		with(`"id":1`, `"id":18446744073709551615`): "is not an id",
		with(`\u00e9`, "\xe9"):                      "line 4: it isn't UTF-8",
		with("Zo", strings.Repeat("o", 4<<20)):      "line 4 is longer than 4194304 bytes",
		text + text:                                 "line 8: it comes after the end",
		strings.Join(lines[:3], ""):                 "cut short after line 3",
	}
	for length := range len(text) - 1 {
		if _, named := bad[text[:length]]; !named {
			bad[text[:length]] = ""
		}
	}
	for input, want := range bad {
		_, err := store.Import(t.Context(), path, strings.NewReader(input))
		if wantError(t, err, store.ErrBadExport); !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
		if left, _ := filepath.Glob(path + "*"); len(left) > 0 {
			t.Fatalf("a refused import left %q", left)
		}
	}
}

func TestAnImportThatStopsAnywhereLeavesNoData(t *testing.T) {
	text := export(t, filled(t, 700))
	atEachLocation(t, func(t *testing.T, location string) {
		// Find how often a whole import asks its context. The last to ask are the batches that it writes.
		const plenty = 1 << 30
		left := plenty
		_, err := store.Import(shortLived{t.Context(), &left}, filepath.Join(t.TempDir(), "new.db"), strings.NewReader(text))
		check(t, err)
		stops := 0
		for patience := plenty - left - 6; ; patience++ {
			if _, err = store.Import(shortLived{t.Context(), new(patience)}, location, strings.NewReader(text)); err == nil {
				break
			}
			stops++
			if report, err := store.Check(t.Context(), location); report.Records > 0 || err != nil && !errors.Is(err, fs.ErrNotExist) {
				t.Fatalf("a stopped import left %d records, %v", report.Records, err)
			}
		}
		if wantSound(t, location); stops == 0 || export(t, location) != text {
			t.Errorf("after %d stops, the import is not whole", stops)
		}
	})
}

func TestAnImportNeedsADatabaseWithoutData(t *testing.T) {
	path := filled(t, 1)
	text, before := export(t, filled(t, 2)), string(contents(t, path))
	_, err := store.Import(t.Context(), path, strings.NewReader(text))
	if wantError(t, err, store.ErrNotEmpty); string(contents(t, path)) != before {
		t.Error("the database was changed")
	}

	idle := open(t)
	check(t, idle.Update(t.Context(), func(tx *store.Tx) error { return tx.SaveUptime(store.Uptime{Heard: start}) }))
	check(t, idle.Close())
	if records, err := store.Import(t.Context(), idle.path, strings.NewReader(text)); records != 5 || err != nil {
		t.Errorf("imported %d records, %v", records, err)
	}
}

func TestReadingCreatesNoDatabase(t *testing.T) {
	path := filepath.Join(t.TempDir(), "missing.db")
	_, err := store.Check(t.Context(), path)
	wantError(t, err, fs.ErrNotExist)
	wantError(t, store.Export(t.Context(), path, io.Discard), fs.ErrNotExist)
	wantNoFile(t, path)
}

// An import either leaves no file, or a sound database that survives another trip.
func FuzzAnImportIsAllOrNothing(f *testing.F) {
	f.Add(`{"quartobot":1,"lastIds":{"games":1}}
{"kind":"games","record":{"id":1,"channel":"1","players":["10","11"],"board":{"message":"5"},"due":"2030-01-01T00:00:00Z","match":{"version":1,"rules":"lines:f","claimWindow":"30s","actions":"0 1 accept"}}}
{"kind":"players","record":{"server":"7","user":"10","name":"é","rating":{"value":1500,"deviation":500,"volatility":0.09},"rated":{"wins":1},"computer":{"easy":{"wins":1}}}}
{"kind":"unreadable","record":{"kind":"games","key":"AA==","data":"AA=="}}
{"end":3}`)
	f.Fuzz(func(t *testing.T, text string) {
		path := filepath.Join(t.TempDir(), "new.db")
		records, err := store.Import(t.Context(), path, strings.NewReader(text))
		if errors.Is(err, store.ErrBadExport) {
			wantNoFile(t, path)
			return
		}
		check(t, err)
		first := export(t, path)
		if found := wantSound(t, path).Records; found != records || export(t, imported(t, first)) != first {
			t.Errorf("imported %d records, found %d, and exported:\n%s", records, found, first)
		}
	})
}
