package bot_test

import (
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

// swapDisk sends the writes of the bot's open database to another file.
func (c *club) swapDisk(path string, flag int) (restore func()) {
	c.Helper()
	database, err := os.Stat(c.config.Database)
	c.must(err)
	other, err := os.OpenFile(path, flag, 0)
	c.must(err)
	defer func() { c.must(other.Close()) }()
	links, _ := filepath.Glob("/proc/self/fd/*")
	for _, link := range links {
		descriptor, _ := strconv.Atoi(filepath.Base(link))
		if info, err := os.Stat(link); err == nil && os.SameFile(info, database) && descriptor != int(other.Fd()) {
			saved, err := unix.FcntlInt(uintptr(descriptor), unix.F_DUPFD_CLOEXEC, 0)
			c.must(err)
			c.must(unix.Dup3(int(other.Fd()), descriptor, unix.O_CLOEXEC))
			return func() {
				c.must(unix.Dup3(saved, descriptor, unix.O_CLOEXEC))
				c.must(unix.Close(saved))
			}
		}
	}
	c.Fatal("the database is not open")
	return nil
}

func TestAFullOrReadOnlyDiskRefusesTheMoveAndCostsNoTime(t *testing.T) {
	for name, fail := range map[string]func(*club) func(){
		"full":      func(c *club) func() { return c.swapDisk("/dev/full", os.O_WRONLY) },
		"read-only": func(c *club) func() { return c.swapDisk(c.config.Database, os.O_RDONLY) },
	} {
		t.Run(name, func(t *testing.T) {
			c := newClub(t)
			game, french := c.newTable(""), c.join(discordsim.User{Name: "third", Locale: "fr"})
			before := game.give("7")
			restore := fail(c)
			game.mover.taps("a1").private("can't save anything")
			french.types("/quarto start").private("rien enregistrer")
			c.logged("can't be written to")

			// The bot can't settle while its timers fail.
			c.clock.Advance(time.Hour)
			answer, err := game.mover.client.TapStale(c.ctx, before.Message, "a1")
			c.must(err)
			message{answer.Message, c}.private("can't save anything")
			equal(c, "the board", game.mover.board().Content, before.Content)

			restore()
			for poll := time.Tick(10 * time.Millisecond); !c.process.Settled(c.ctx, c.sim.Sequence()); <-poll {
				c.must(c.ctx.Err())
				c.clock.Advance(100 * time.Millisecond)
			}
			game.mover.taps("a1").public("choose a piece")
			c.restart(time.Second)
			game.give("8")
		})
	}
}

func TestTheProgramOutlivesALimitOnItsFileSize(t *testing.T) {
	h := newHost(t)
	process := h.launch().Process.Pid
	game := h.newTable("")
	before := game.give("7")
	var limit unix.Rlimit
	h.must(unix.Prlimit(process, unix.RLIMIT_FSIZE, nil, &limit))
	h.must(unix.Prlimit(process, unix.RLIMIT_FSIZE, &unix.Rlimit{Max: limit.Max}, nil))
	game.mover.tapsOn(before, "a1").private("can't save anything")
	h.must(unix.Prlimit(process, unix.RLIMIT_FSIZE, &limit, nil))
	game.mover.tapsOn(before, "a1").public("choose a piece")
}
