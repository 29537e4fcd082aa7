//go:build unix

package process_test

import (
	"syscall"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
)

func TestASuspendedProcessCostsNoCountdown(t *testing.T) {
	if testing.Short() {
		t.Skip("suspends the real program for six seconds")
	}
	h := bottest.NewHost(t)
	command := h.Launch("QUARTO_CLAIM_WINDOW=5s")
	game := h.NewTable("")
	game.Play("1a1 2b1 3c1 0d1")
	before := game.Give("7").Says("steal")
	h.Must(command.Process.Signal(syscall.SIGSTOP))
	<-time.After(6 * time.Second) // A suspension can't be put on an injected clock.
	h.Must(command.Process.Signal(syscall.SIGCONT))

	h.Until(func() bool { return game.Mover.Board().Content != before.Content })
	game.Mover.Board().Says("steal")
	game.Mover.Taps("Quarto!").WonBy(game.Mover)
	h.Logged("suspended")
}
