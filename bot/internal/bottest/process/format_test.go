package process_test

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/store"
)

// fixtures begins the path of a database of each format. Once a format is
// released, its file never changes.
const fixtures = "testdata/format"

// unreleasedFormat is the only format whose fixture may be rebuilt. Set it to 0 at a release.
const unreleasedFormat = 0

// releasedFixtures holds the SHA-256 of each released format's fixture, from format 1.
var releasedFixtures = []string{
	"325f2d8e21e2e89be7c5e81101753c4f3cc372fffa421fa2315afd7ce7e922ed",
	"943d9a2b990d05265a9bd6012d194d02f67d95c53ba82d2ddf3eb53feb1e2247",
}

var rebuildFixture = flag.Bool("rebuild-fixture", false, "play the games of the unreleased format's fixture again")

func fixture(format int) string { return fmt.Sprint(fixtures, format, ".db") }

// playFixture leaves the games that TestEveryFormatOpensWhole expects.
func playFixture(t *testing.T, path string) {
	c := bottest.NewClosedClub(t)
	c.Start()
	won := c.Seat(c.Person("Zoé"), c.Person("second"), "")
	won.Play(bottest.ThreeInARow + " 3d1")
	won.Mover.Types("/quarto claim line:a1-d1").WonBy(won.Mover)
	solo := c.Person("third")
	solo.Types("/quarto start level:easy").Public()
	solo.PlaysToTheEnd()
	solo.Types("/quarto start level:easy").Public()
	solo.PlaysCarefully()
	daily := c.Seat(won.Mover, won.Waiter, "pace:daily")
	daily.Play(bottest.ThreeInARow)
	daily.Give("3")
	c.Person("fourth").Types("/quarto start").Public()
	playTournaments(c)
	c.Stop()
	// A backup would be taken for a restored database.
	opened, err := bolt.Open(c.Config.Database, 0o600, nil)
	c.Must(err)
	c.Must(opened.View(func(tx *bolt.Tx) error { return tx.CopyFile(path, 0o600) }))
	c.Must(opened.Close())
}

func TestEveryFormatOpensWhole(t *testing.T) {
	t.Parallel()
	if *rebuildFixture {
		if unreleasedFormat <= len(releasedFixtures) {
			t.Fatal("every format is released, so no fixture may be rebuilt")
		}
		playFixture(t, fixture(unreleasedFormat))
	}
	for index, want := range releasedFixtures {
		if data, err := os.ReadFile(fixture(index + 1)); fmt.Sprintf("%x", sha256.Sum256(data)) != want {
			t.Fatalf("%s is not what the release stored (%v): restore it from git", fixture(index+1), err)
		}
	}
	paths, _ := filepath.Glob(fixtures + "*.db")
	if len(paths) != max(unreleasedFormat, len(releasedFixtures)) {
		t.Fatalf("each format needs a fixture, and there are %q", paths)
	}
	for _, path := range paths {
		t.Log(path, "may be rebuilt with -rebuild-fixture only while its format is unreleased")
		c := bottest.NewClosedClub(t)
		c.Must(os.WriteFile(c.Config.Database, c.Read(path), 0o600))
		// Only the latest format needs no migration, and the indexes of that one are checked as they were stored.
		bottest.Equal(c, path+" has today's format", c.Sound(c.Config.Database).Migration == "", path == fixture(len(paths)))
		games := storedGames(c, 5)
		var exported strings.Builder
		c.Must(store.Export(c.Ctx, c.Config.Database, &exported))
		for index, game := range games {
			checkReadWhole(c, game, exported.String())
			bottest.Equal(c, "live", game.Live(), index >= 2)
		}
		bottest.Equal(c, "the first game is rated", games[0].Ratings != nil, true)
		bottest.Equal(c, "the second game's level", games[1].Match.Level, "easy")
		bottest.Equal(c, "the daily game", games[3].Match.Position.String(), "012............. 3 lines:f")

		stored := len(games)
		if path != fixture(1) {
			stored += checkTournaments(c, games[0], exported.String())
		}

		c.Clock.Advance(time.Hour)
		c.Start()
		c.Stop()
		report := c.Sound(c.Config.Database)
		bottest.Equal(c, "games and records set aside", [2]int{report.Games, len(report.SetAside)}, [2]int{stored, 0})
	}
}

// checkReadWhole finds a field that is no longer read, which is missing when the record is written again.
func checkReadWhole[Record any](c *bottest.Club, record *Record, exported string) {
	c.Helper()
	written, err := json.Marshal(record)
	c.Must(err)
	written = bytes.ReplaceAll(written, []byte("é"), []byte(`\u00e9`)) // An export is ASCII.
	bottest.Equal(c, "the export holds "+string(written), strings.Contains(exported, string(written)), true)
}

// storedGames returns the first games, and asserts the standings that follow from them.
func storedGames(c *bottest.Club, count store.GameID) (games []*store.Game) {
	c.Helper()
	readStore(c, c.Config.Database, func(tx *store.Tx) {
		for id := range count {
			game, err := tx.Game(id + 1)
			c.Must(err)
			games = append(games, game)
		}
		ranked, err := tx.Ranking(games[0].Server, store.ByRating, 9)
		c.Must(err)
		bottest.Equal(c, "the winner leads the loser", slices.Equal(ranked, games[3].Players[:]), true)
		winner, err := tx.Player(games[0].Server, ranked[0])
		c.Must(err)
		bottest.Equal(c, "the winner's rating", int(winner.Rating.Value+0.5), 1741)
		solo, err := tx.Player(games[1].Server, games[1].Players[0])
		c.Must(err)
		bottest.Equal(c, "games against the bot", solo.Computer["easy"].Games(), 1)
	})
	return games
}

// readStore reads the database of a bot that has stopped.
func readStore(c *bottest.Club, database string, read func(*store.Tx)) {
	c.Helper()
	opened, err := store.Open(c.Ctx, database)
	c.Must(err)
	defer func() { c.Must(opened.Close()) }()
	c.Must(opened.View(c.Ctx, func(tx *store.Tx) error {
		read(tx)
		return nil
	}))
}
