package faults_test

import (
	"bytes"
	"context"
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/app"
	"github.com/quarto-bot/quartobot/bot/internal/backup"
	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/store"
)

const (
	restoredNote = "Restored from a backup"
	oldButton    = "no longer works"
)

// A copier copies a stopped bot's database, and returns what puts that copy back.
type copier func(c *bottest.Club) (putBack func())

func plainCopy(c *bottest.Club) func() {
	data := c.Read(c.Config.Database)
	return func() { c.Must(os.WriteFile(c.Config.Database, data, 0o600)) }
}

func dailyBackup(c *bottest.Club) func() {
	path := filepath.Join(c.TempDir(), "copy.db")
	opened, err := store.Open(c.Ctx, c.Config.Database)
	c.Must(err)
	c.Must(errors.Join(opened.Backup(c.Ctx, path), opened.Close()))
	return func() { c.Must(os.WriteFile(c.Config.Database, c.Read(path), 0o600)) }
}

func restoreCommand(c *bottest.Club) func() {
	path := filepath.Join(c.TempDir(), "copy.db")
	c.Must(os.WriteFile(path, c.Read(c.Config.Database), 0o600))
	return func() {
		_, err := store.Restore(c.Ctx, path, c.Config.Database)
		c.Must(err)
	}
}

func exportAndImport(c *bottest.Club) func() {
	var export bytes.Buffer
	c.Must(store.Export(c.Ctx, c.Config.Database, &export))
	return func() {
		c.Must(os.Remove(c.Config.Database))
		_, err := store.Import(c.Ctx, c.Config.Database, &export)
		c.Must(err)
	}
}

// copyNow returns what takes the club back to this moment.
func copyNow(c *bottest.Club, copyDatabase copier) (goBack func()) {
	c.Stop()
	putBack := copyDatabase(c)
	c.Start()
	return func() {
		c.Stop()
		putBack()
		c.Clock.Advance(time.Minute)
		c.Start()
	}
}

// winAndGoBack leaves a game as it was before its mover won it.
func winAndGoBack(c *bottest.Club, options string, copyDatabase copier) *bottest.Table {
	game := c.NewTable(options)
	game.Play(bottest.ThreeInARow)
	game.Give("3")
	goBack := copyNow(c, copyDatabase)
	game.Mover.Board().Omits(restoredNote)
	game.Waiter.Types("/quarto resign").WonBy(game.Mover)
	goBack()
	game.Mover.Board().Says(restoredNote)
	return game
}

func TestHoweverACopyIsPutBackItsWinnerDoesNotLoseOnTime(t *testing.T) {
	t.Parallel()
	for name, copyDatabase := range map[string]copier{
		"restore": restoreCommand, "a backup by hand": dailyBackup, "a plain copy": plainCopy, "an export": exportAndImport,
	} {
		for _, options := range []string{"", "pace:daily"} {
			t.Run(name+" "+options, func(t *testing.T) {
				c := bottest.NewClub(t)
				game := winAndGoBack(c, options, copyDatabase)
				// The loser alone can't bring the winner's clock back to life.
				game.Waiter.Types("/quarto draw").Public(restoredNote)
				c.Restart(time.Minute)
				c.Wait(2 * bottest.Day)
				game.Mover.Board().Says("unrated").Omits("wins")
				bottest.Equal(c, "restores", strings.Count(c.Logs.String(), "was restored"), 1)
				game.Mover.Beats(game.Waiter).Says("1002")
			})
		}
	}
}

func TestARestoredGameCountsOnceBothPlayersGoOn(t *testing.T) {
	c := bottest.NewClub(t)
	game := winAndGoBack(c, "", plainCopy)
	game.Mover.Taps("a4").Public(restoredNote)
	game.Give("c")
	game.Mover.Taps("b4").Public().Omits(restoredNote)
	c.Restart(time.Minute)
	game.Mover.Board().Omits(restoredNote)
	c.Wait(6 * time.Minute)
	game.Mover.Board().WonBy(game.Waiter)
}

func TestIfBoardsCannotBeReadATapShowsTheRestore(t *testing.T) {
	c := bottest.NewClub(t)
	c.Sim.Intercept(func(_ context.Context, request discordsim.Request) discordsim.Verdict {
		if request.Route == discordsim.RouteListMessages {
			return discordsim.Fail(http.StatusBadGateway, 0)
		}
		return discordsim.Pass()
	})
	game := c.NewTable("pace:daily")
	game.Play("0a1")
	c.Wait(20 * time.Second) // A repaint that the copy still owed would hide the later board.
	goBack := copyNow(c, plainCopy)
	game.Give("1")
	goBack()
	game.Mover.Board().Omits(restoredNote)
	game.Mover.Taps("b1").Private()
	c.Wait(time.Minute)
	game.Mover.Board().Says(restoredNote)
}

func TestAnOldButtonNeverReachesTheGameThatHasItsNumber(t *testing.T) {
	c := bottest.NewClub(t)
	moderator := c.Moderator()
	goBack := copyNow(c, plainCopy)
	game := c.NewTable("")
	board := game.Play("0a1")
	result := game.Mover.Types("/quarto resign")
	question := moderator.Types("/quarto-admin void game:1")
	goBack()

	again := c.Seat(game.Mover, game.Waiter, "")
	again.Play("0a1")
	for _, old := range board.Buttons() {
		if !old.Disabled {
			c.Wait(2 * time.Second)
			again.Mover.TapsOn(board, old.CustomID).Private(oldButton)
		}
	}
	newResult := again.Mover.Types("/quarto resign").Says("1")
	for _, old := range result.Buttons() {
		if strings.Split(old.CustomID, ":")[2] == "1" {
			again.Mover.TapsOn(result, old.CustomID).Private(oldButton)
		}
	}
	moderator.TapsOn(question, question.Rows[0][1].CustomID).Private(oldButton)
	again.Mover.TapsOn(newResult, "Replay").Public()
}

func TestAFileThatIsLostUnderTheBotRefusesMovesAndCostsNoGame(t *testing.T) {
	t.Parallel()
	for name, slip := range map[string]struct {
		do     func(path string, older []byte) error
		advice string
	}{
		"deleted": {func(path string, _ []byte) error { return os.Remove(path) }, "quarto.db.rescued"},
		"replaced": {func(path string, older []byte) error {
			return errors.Join(os.WriteFile(path+".new", older, 0o600), os.Rename(path+".new", path))
		}, "quarto.db.rescued"},
		"copied over": {func(path string, older []byte) error { return os.WriteFile(path, older, 0o600) }, "quartobot restore"},
		"emptied":     {func(path string, _ []byte) error { return os.Truncate(path, 0) }, "quartobot restore"},
	} {
		t.Run(name, func(t *testing.T) {
			skipOnWindows(t)
			c := bottest.NewClub(t)
			path, game := c.Config.Database, c.NewTable("")
			older := c.Read(path)
			game.Play("0a1 1b1")
			game.Give("2")
			c.Must(slip.do(path, older))
			c.Wait(2 * time.Second)
			c.Logged(slip.advice)
			game.Mover.Taps("c1").Private()
			c.Wait(time.Hour)
			bottest.Equal(c, "the game ended", game.Mover.Board().IsResult(), false)
			c.Stop()
			if name == "copied over" {
				bottest.Equal(c, "the host's copy is untouched", bytes.Equal(c.Read(path), older), true)
			}
			if slip.advice == "quarto.db.rescued" {
				c.Must(os.Rename(path+".rescued", path))
				c.Start()
				game.Mover.Taps("c1").Public("choose a piece").Omits(restoredNote)
			}
		})
	}
}

func TestPlayResumesWhenTheFileIsMovedBack(t *testing.T) {
	skipOnWindows(t)
	c := bottest.NewClub(t)
	path, game := c.Config.Database, c.NewTable("")
	game.Give("2")
	c.Must(os.Rename(path, path+".away"))
	game.Mover.Taps("c1").Private()
	c.Wait(time.Hour)
	c.Must(os.Rename(path+".away", path))
	c.Wait(2 * time.Second)
	game.Mover.Taps("c1").Public("choose a piece")
}

func skipOnWindows(t *testing.T) {
	if os.PathSeparator != '/' {
		t.Skip("Windows doesn't let an open file be removed")
	}
}

func TestAMissingFileWithBackupsStartsNoEmptyClub(t *testing.T) {
	t.Parallel()
	c := bottest.NewClosedClub(t)
	folder := filepath.Join(filepath.Dir(c.Config.Database), "backups")
	c.Config.BackupDir = folder
	c.Start()
	c.Logged("a new club")
	c.NewTable("")
	c.Restart(time.Minute)
	bottest.Equal(c, "times called new", strings.Count(c.Logs.String(), "a new club"), 1)
	c.Stop()

	refused := func(config app.Config) {
		t.Helper()
		_, err := app.Open(c.Ctx, config, c.Clock, 1)
		if !errors.Is(err, backup.ErrDatabaseMissing) || !strings.Contains(err.Error(), "restore "+filepath.Join(folder, "quarto-2030-01-01.db")) {
			t.Fatalf("got %v", err)
		}
	}
	c.Must(os.Truncate(c.Config.Database, 0))
	refused(c.Config)
	c.Must(os.Remove(c.Config.Database))
	refused(c.Config)
	unset := c.Config
	unset.BackupDir = ""
	refused(unset)

	c.Must(os.Rename(folder, folder+"-old"))
	c.Start()
	bottest.Equal(c, "times called new", strings.Count(c.Logs.String(), "a new club"), 2)
}
