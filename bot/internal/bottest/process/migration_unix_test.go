//go:build unix

package process_test

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/store"
)

var migratedGames = flag.Int("migrated-games", 2000, "how many games a database holds when its migration or import is killed")

// exportOfFormat1 holds finished games between a few hundred people.
func exportOfFormat1(games int) []byte {
	text := fmt.Appendf(nil, `{"quartobot":1,"lastIds":{"games":%d}}`+"\n", games)
	for id := 1; id <= games; id++ {
		text = fmt.Appendf(text, `{"kind":"games","record":{"id":%d,"server":"7","channel":"%d","language":"en","players":["%d","%d"],`+
			`"match":{"version":1,"rules":"lines:f","claimWindow":"30s","starter":0,"created":"2020-01-01T00:00:00Z",`+
			`"actions":"%d 1 accept,5 0 give 0,5 1 place a1,5 0 resign"},"board":{"seq":4}}}`+"\n", id, id%31, 100+id%199, 500+id%211, id)
	}
	return fmt.Appendf(text, `{"end":%d}`+"\n", games)
}

// fillAsTheRelease has the release store a database, and returns what it exports.
func fillAsTheRelease(release bottest.Host, games int, settings []string) string {
	release.Helper()
	if output, err := release.Tool("import", exportOfFormat1(games), settings...); err != nil {
		release.Fatalf("%v: %s", err, output)
	}
	return records(release, settings)
}

func TestAMigrationSurvivesKillsAtManyPoints(t *testing.T) {
	onEachBackend(t, func(h bottest.Host, location string) {
		settings, release := []string{"QUARTO_DB=" + location}, h.Released()
		want := fillAsTheRelease(release, *migratedGames, settings)
		kills, points, latest := 0, 0, h.Sound(location).Migration
		// Each life is longer than the last, until one gets further. That suits a machine of any speed.
		for life := 5 * time.Millisecond; latest != ""; kills++ {
			command, log, began := h.Command(settings...), &bottest.LogBuffer{}, time.Now()
			command.Stderr = log
			h.Must(command.Start())
			// The first kills fall while it reads and copies, and the others among its batches.
			h.Eventually("the migration's start", func() bool {
				return strings.Contains(log.String(), "migrating the database") || points == 0 && time.Since(began) > 5*life
			})
			if points > 0 {
				<-time.After(life)
			}
			h.Kill(command)

			report := h.Sound(location)
			bottest.Equal(h.Club, "games", report.Games, *migratedGames)
			if life = life * 3 / 2; report.Migration != latest {
				points, latest, life = points+1, report.Migration, max(time.Millisecond, life/4)
				release.Refuses("comes from a newer quartobot", settings...)
			}
		}
		h.Logf("%d kills left the migration at %d points", kills, points)
		defer func() {
			if points < 3 {
				h.Skip("the kills missed the migration: raise -migrated-games")
			}
		}()
		// The last life may have been long enough for the bot to add records of its own, which follow the games.
		games, _, _ := strings.Cut(want, `{"end"`)
		bottest.Equal(h.Club, "the games are the same", strings.HasPrefix(records(h, settings), games), true)
		if store.IsPostgres(location) {
			return
		}
		copies, _ := filepath.Glob(location + ".format1*")
		bottest.Equal(h.Club, "there is a copy", len(copies) > 0, true)
		for _, path := range copies {
			bottest.Equal(h.Club, path+" is the release's database", records(release, []string{"QUARTO_DB=" + path}) == want, true)
		}
	})
}

func TestAKilledImportLeavesAllOrNothing(t *testing.T) {
	onEachBackend(t, func(h bottest.Host, location string) {
		exported, kills := exportOfFormat1(*migratedGames), 0
		// This kill can't come too late, since the import is still waiting for the end of its input.
		starved := h.Command("QUARTO_DB=" + location)
		starved.Args = append(starved.Args, "import")
		input, err := starved.StdinPipe()
		h.Must(errors.Join(err, starved.Start()))
		_, err = input.Write(exported[:len(exported)-100])
		h.Must(err)
		h.Kill(starved)
		stored := func() int {
			report, err := store.Check(h.Ctx, location)
			if !errors.Is(err, fs.ErrNotExist) {
				h.Must(err)
			}
			return report.Records
		}
		bottest.Equal(h.Club, "records of an unfinished import", stored(), 0)

		for life := 10 * time.Millisecond; stored() == 0; life *= 2 {
			command := h.Command("QUARTO_DB=" + location)
			command.Args, command.Stdin = append(command.Args, "import"), bytes.NewReader(exported)
			h.Must(command.Start())
			kill := time.AfterFunc(life, func() { _ = command.Process.Kill() })
			if err := command.Wait(); kill.Stop() {
				h.Must(err)
			}
			kills++
		}
		h.Logf("%d kills until it was whole", kills)
		bottest.Equal(h.Club, "games", h.Sound(location).Games, *migratedGames)
		left, _ := filepath.Glob(filepath.Join(h.Dir, "*.importing"))
		bottest.Equal(h.Club, "files left by killed imports", len(left), 0)
	})
}

func TestAMigrationWithTooLittleSpaceChangesNothing(t *testing.T) {
	h := bottest.NewHost(t)
	path := filepath.Join(h.Dir, "quarto.db")
	h.Must(os.WriteFile(path, h.Read(fixture(1)), 0o600))
	// The first limit stops the copy itself. The second has room for that, but for no growth.
	for _, limit := range []int{1024, len(h.Read(path))} {
		command := h.Command()
		command.Path, command.Args = "/bin/sh", []string{"sh", "-c", fmt.Sprintf(`ulimit -f %d && exec "$0"`, limit/512), command.Path}
		command.Stderr = nil
		output, err := command.CombinedOutput()
		if err == nil || bytes.Count(output, []byte("\n")) != 1 || !bytes.Contains(output, []byte("before it changed anything: it needs to write 1 MB in")) {
			t.Errorf("with a limit of %d bytes: %v: %s", limit, err, output)
		}
		files, _ := os.ReadDir(h.Dir)
		bottest.Equal(h.Club, "the file is unchanged, and alone", bytes.Equal(h.Read(path), h.Read(fixture(1))) && len(files) == 1, true)
	}
	h.Launch()
	h.Logged("the database is migrated")
}
