package bot_test

import (
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/store"
)

// fixtures begins the path of a database of each format. Once a format is
// released, its file never changes.
const fixtures = "testdata/format"

var rebuildFixture = flag.Bool("rebuild-fixture", false, "play the games of the unreleased format's fixture again")

// playFixture leaves the games that TestEveryFormatOpensWhole expects.
func playFixture(t *testing.T, path string) {
	c := newClosedClub(t)
	c.start()
	won := c.seat(c.person("Zoé"), c.person("second"), "")
	won.play(threeInARow + " 3d1")
	won.mover.types("/quarto claim line:a1-d1").wonBy(won.mover)
	solo := c.person("third")
	solo.types("/quarto start level:easy").public()
	solo.playsToTheEnd()
	solo.types("/quarto start level:easy").public()
	solo.playsCarefully()
	daily := c.seat(won.mover, won.waiter, "pace:daily")
	daily.play(threeInARow)
	daily.give("3")
	c.person("fourth").types("/quarto start").public()
	c.stop()
	opened, err := store.Open(c.ctx, c.config.Database)
	c.must(err)
	c.must(opened.Backup(c.ctx, path))
	c.must(opened.Close())
}

func TestEveryFormatOpensWhole(t *testing.T) {
	t.Parallel()
	if *rebuildFixture {
		playFixture(t, fixtures+"1.db")
	}
	paths, _ := filepath.Glob(fixtures + "*.db")
	if len(paths) == 0 {
		t.Fatal("there is no fixture")
	}
	for _, path := range paths {
		t.Log(path, "may be rebuilt with -rebuild-fixture only while its format is unreleased")
		c := newClosedClub(t)
		c.must(os.WriteFile(c.config.Database, c.read(path), 0o600))
		games := c.storedGames(5)
		var exported strings.Builder
		c.must(store.Export(c.ctx, c.config.Database, &exported))
		for index, game := range games {
			// A field that is no longer read would be missing when the game is written again.
			written, err := json.Marshal(game)
			c.must(err)
			equal(c, "the export holds "+string(written), strings.Contains(exported.String(), string(written)), true)
			equal(c, "live", game.Live(), index >= 2)
		}
		equal(c, "the first game is rated", games[0].Ratings != nil, true)
		equal(c, "the second game's level", games[1].Match.Level, "easy")
		equal(c, "the daily game", games[3].Match.Position.String(), "012............. 3 lines:f")

		c.clock.Advance(time.Hour)
		c.start()
		c.stop()
		report := c.sound(c.config.Database)
		equal(c, "games and records set aside", [2]int{report.Games, len(report.SetAside)}, [2]int{5, 0})
	}
}

// storedGames returns the first games, and asserts the standings that follow from them.
func (c *club) storedGames(count store.GameID) (games []*store.Game) {
	c.Helper()
	opened, err := store.Open(c.ctx, c.config.Database)
	c.must(err)
	defer func() { c.must(opened.Close()) }()
	c.must(opened.View(c.ctx, func(tx *store.Tx) error {
		for id := range count {
			game, err := tx.Game(id + 1)
			c.must(err)
			games = append(games, game)
		}
		ranked, err := tx.Ranking(games[0].Server, store.ByRating, 9)
		c.must(err)
		equal(c, "the winner leads the loser", slices.Equal(ranked, games[3].Players[:]), true)
		winner, err := tx.Player(games[0].Server, ranked[0])
		c.must(err)
		equal(c, "the winner's rating", int(winner.Rating.Value+0.5), 1741)
		solo, err := tx.Player(games[1].Server, games[1].Players[0])
		c.must(err)
		equal(c, "games against the bot", solo.Computer["easy"].Games(), 1)
		return nil
	}))
	return games
}
