package bot_test

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

// binaryDir holds the real program, built once for the tests that need it.
var binaryDir string

var binary = sync.OnceValues(func() (string, error) {
	path := filepath.Join(binaryDir, "quartobot.exe")
	if output, err := exec.Command("go", "build", "-o", path, "../cmd/quartobot").CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w: %s", err, output)
	}
	return path, nil
})

// host is a folder in which the real program runs. Its club has no clock to
// move, and its steps return as soon as they are answered.
type host struct {
	*club
	dir string
}

func newHost(t *testing.T) host {
	t.Helper()
	t.Parallel()
	return newUnsharedHost(t)
}

func newUnsharedHost(t testing.TB) host {
	t.Helper()
	ctx, cancel := context.WithTimeout(context.WithoutCancel(t.Context()), 3*patience)
	t.Cleanup(cancel)
	sim, err := discordsim.Start(discordsim.Options{})
	c := &club{TB: t, ctx: ctx, sim: sim, log: &logBuffer{}}
	c.must(err)
	t.Cleanup(sim.Close)
	c.guild = sim.AddGuild(discordsim.Guild{Name: "club"})
	c.channel = sim.AddChannel(c.guild, "quarto")
	return host{c, t.TempDir()}
}

// command runs the program against the simulator. Later settings win.
func (h host) command(settings ...string) *exec.Cmd {
	h.Helper()
	path, err := binary()
	h.must(err)
	command := exec.CommandContext(h.ctx, path)
	command.Dir, command.Stderr = h.dir, h.log
	command.Env = append([]string{"DISCORD_API_URL=" + h.sim.URL(), "DISCORD_TOKEN=" + h.sim.Token()}, settings...)
	return command
}

// launch starts the program, and waits until it can be played with.
func (h host) launch(settings ...string) *exec.Cmd {
	h.Helper()
	registered := h.sim.Count(discordsim.RoutePutGlobalCommands)
	command := h.command(settings...)
	h.must(command.Start())
	h.Cleanup(func() { h.kill(command) })
	h.until(func() bool { return h.sim.Count(discordsim.RoutePutGlobalCommands) > registered })
	return command
}

func (h host) kill(command *exec.Cmd) {
	_ = command.Process.Kill()
	_ = command.Wait()
}

// refuses asserts that the program ends with one sentence that holds advice.
func (h host) refuses(advice string, settings ...string) {
	h.Helper()
	command := h.command(settings...)
	command.Stderr = nil
	output, err := command.CombinedOutput()
	if err == nil || strings.Count(string(output), "\n") != 1 || !strings.Contains(string(output), advice) {
		h.Errorf("with %q, want a failure and one line with %q; got %v:\n%s", settings, advice, err, output)
	}
}

func TestABadStartEndsWithOneSentence(t *testing.T) {
	h := newHost(t)
	h.refuses("DISCORD_TOKEN is not set", "DISCORD_TOKEN=")
	h.refuses("refused by Discord: reset it", "DISCORD_TOKEN=wrong")
	h.refuses("such as 30s", "QUARTO_CLAIM_WINDOW=soon")
	h.refuses("such as 30s", "QUARTO_CLAIM_WINDOW=-5s")
	h.refuses("DISCORD_API_URL is not an origin", "DISCORD_API_URL="+h.sim.URL()+"/api/v10")
	h.refuses("set QUARTO_DB", "QUARTO_DB="+filepath.Join("missing", "quarto.db"))
	h.launch()
	h.refuses("quarto.db is locked")
}

func TestTheProgramReadsDotEnvLogsItsInviteAndStopsCleanly(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no SIGTERM")
	}
	h := newHost(t)
	h.must(os.WriteFile(filepath.Join(h.dir, ".env"), []byte("DISCORD_TOKEN="+h.sim.Token()+"\nQUARTO_DB=club.db\n"), 0o600))
	command := h.launch("DISCORD_TOKEN=")
	h.must(command.Process.Signal(syscall.SIGTERM))
	h.must(command.Wait())

	needed := discordsim.ViewChannel | discordsim.SendMessages | discordsim.SendMessagesInThreads |
		discordsim.AttachFiles | discordsim.CreatePublicThreads | discordsim.AddReactions | discordsim.ReadMessageHistory
	h.logged(fmt.Sprint("permissions=", uint64(needed)))
	equal(h.club, "the token is in the log", strings.Contains(h.log.String(), h.sim.Token()), false)
	_, err := os.Stat(filepath.Join(h.dir, "club.db"))
	h.must(err)
}

func TestAfterAKillTheOldButtonsWorkAndTheCountdownEnds(t *testing.T) {
	h := newHost(t)
	const window = "QUARTO_CLAIM_WINDOW=2s"
	command := h.launch(window)
	game := h.newTable("")
	game.play("1a1 2b1 3c1 0d1")
	before := game.give("7").says("steal")
	h.kill(command)

	h.launch(window)
	h.until(func() bool { return !strings.Contains(game.mover.board().Content, "steal") })
	game.mover.tapsOn(before, "a2").public("choose a piece")
}
