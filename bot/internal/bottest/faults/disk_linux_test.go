package faults_test

import (
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

// swapDisk sends the writes of the bot's open database to another file.
func swapDisk(c *bottest.Club, path string, flag int) (restore func()) {
	c.Helper()
	database, err := os.Stat(c.Config.Database)
	c.Must(err)
	other, err := os.OpenFile(path, flag, 0)
	c.Must(err)
	defer func() { c.Must(other.Close()) }()
	links, _ := filepath.Glob("/proc/self/fd/*")
	for _, link := range links {
		descriptor, _ := strconv.Atoi(filepath.Base(link))
		flags, _ := unix.FcntlInt(uintptr(descriptor), unix.F_GETFL, 0)
		if info, err := os.Stat(link); err == nil && os.SameFile(info, database) && flags&unix.O_ACCMODE == unix.O_RDWR {
			saved, err := unix.FcntlInt(uintptr(descriptor), unix.F_DUPFD_CLOEXEC, 0)
			c.Must(err)
			c.Must(unix.Dup3(int(other.Fd()), descriptor, unix.O_CLOEXEC))
			return func() {
				c.Must(unix.Dup3(saved, descriptor, unix.O_CLOEXEC))
				c.Must(unix.Close(saved))
			}
		}
	}
	c.Fatal("the database is not open")
	return nil
}

func TestAFullOrReadOnlyDiskRefusesTheMoveAndCostsNoTime(t *testing.T) {
	for name, fail := range map[string]func(*bottest.Club) func(){
		"full":      func(c *bottest.Club) func() { return swapDisk(c, "/dev/full", os.O_WRONLY) },
		"read-only": func(c *bottest.Club) func() { return swapDisk(c, c.Config.Database, os.O_RDONLY) },
	} {
		t.Run(name, func(t *testing.T) {
			c := bottest.NewClub(t)
			game, french := c.NewTable(""), c.Join(discordsim.User{Name: "third", Locale: "fr"})
			before := game.Give("7")
			restore := fail(c)
			game.Mover.Taps("a1").Private("can't save anything")
			french.Types("/quarto start").Private("rien enregistrer")
			c.Logged("can't be written to")

			// The bot can't settle while its timers fail.
			c.Clock.Advance(time.Hour)
			answer, err := game.Mover.Client.TapStale(c.Ctx, before.Message, "a1")
			c.Must(err)
			c.Sees(answer.Message).Private("can't save anything")
			bottest.Equal(c, "the board", game.Mover.Board().Content, before.Content)

			restore()
			for poll := time.Tick(10 * time.Millisecond); !c.App.Settled(c.Sim.Sequence()); <-poll {
				c.Must(c.Ctx.Err())
				c.Clock.Advance(100 * time.Millisecond)
			}
			game.Mover.Taps("a1").Public("choose a piece")
			c.Restart(time.Second)
			game.Give("8")
		})
	}
}
