package process_test

import (
	"fmt"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

func TestABadStartEndsWithOneSentence(t *testing.T) {
	h := bottest.NewHost(t)
	h.Refuses("DISCORD_TOKEN is not set", "DISCORD_TOKEN=")
	h.Refuses("refused by Discord: reset it", "DISCORD_TOKEN=wrong")
	h.Refuses("such as 30s", "QUARTO_CLAIM_WINDOW=soon")
	h.Refuses("such as 30s", "QUARTO_CLAIM_WINDOW=-5s")
	h.Refuses("DISCORD_API_URL is not an origin", "DISCORD_API_URL="+h.Sim.URL()+"/api/v10")
	h.Refuses("set QUARTO_DB", "QUARTO_DB="+filepath.Join("missing", "quarto.db"))
	h.Launch()
	h.Refuses("quarto.db is locked")
}

func TestTheProgramReadsDotEnvLogsItsInviteAndStopsCleanly(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no SIGTERM")
	}
	h := bottest.NewHost(t)
	h.Must(os.WriteFile(filepath.Join(h.Dir, ".env"), []byte("DISCORD_TOKEN="+h.Sim.Token()+"\nQUARTO_DB=club.db\n"), 0o600))
	command := h.Launch("DISCORD_TOKEN=")
	h.Must(command.Process.Signal(syscall.SIGTERM))
	h.Must(command.Wait())

	needed := discordsim.ViewChannel | discordsim.SendMessages | discordsim.SendMessagesInThreads |
		discordsim.AttachFiles | discordsim.CreatePublicThreads | discordsim.AddReactions | discordsim.ReadMessageHistory
	h.Logged(fmt.Sprint("permissions=", uint64(needed)))
	bottest.Equal(h.Club, "the token is in the log", strings.Contains(h.Logs.String(), h.Sim.Token()), false)
	_, err := os.Stat(filepath.Join(h.Dir, "club.db"))
	h.Must(err)
}

func TestAfterAKillTheOldButtonsWorkAndTheCountdownEnds(t *testing.T) {
	h := bottest.NewHost(t)
	const window = "QUARTO_CLAIM_WINDOW=5s"
	command := h.Launch(window)
	game := h.NewTable("")
	game.Play("1a1 2b1 3c1 0d1")
	before := game.Give("7").Says("steal")
	h.Kill(command)

	h.Launch(window)
	h.Until(func() bool { return !strings.Contains(game.Mover.Board().Content, "steal") })
	game.Mover.TapsOn(before, "a2").Public("choose a piece")
}

func TestABadMetricsAddressEndsTheStartWithOneSentence(t *testing.T) {
	h := bottest.NewHost(t)
	taken, err := new(net.ListenConfig).Listen(h.Ctx, "tcp", bottest.AnyLoopbackPort)
	h.Must(err)
	defer func() { _ = taken.Close() }()
	h.Refuses("set QUARTO_METRICS_ADDR to a free port", "QUARTO_METRICS_ADDR="+taken.Addr().String())
	for _, bad := range []string{"9464", "127.0.0.1:99999", "http://127.0.0.1:9464"} {
		h.Refuses("write it as 127.0.0.1:9464", "QUARTO_METRICS_ADDR="+bad)
	}
}

func TestBadShardsEndTheStartWithOneSentence(t *testing.T) {
	h := bottest.NewHost(t)
	h.Refuses("QUARTO_SHARDS can't be read: shards count from 0, so the last of 16 is 15", "QUARTO_SHARDS=1-16/16")
	h.Refuses("can't share a file", "QUARTO_SHARDS=0-3/16")
	h.Sim.SetSharding(discordsim.Sharding{Required: 2})
	h.Refuses("raise the total in QUARTO_SHARDS", "QUARTO_SHARDS=0/1")
}
