//go:build unix

package bot_test

import (
	"syscall"
	"testing"
	"time"
)

func TestASuspendedProcessCostsNoCountdown(t *testing.T) {
	if testing.Short() {
		t.Skip("suspends the real program for six seconds")
	}
	h := newHost(t)
	command := h.launch("QUARTO_CLAIM_WINDOW=5s")
	game := h.newTable("")
	game.play("1a1 2b1 3c1 0d1")
	before := game.give("7").says("steal")
	h.must(command.Process.Signal(syscall.SIGSTOP))
	<-time.After(6 * time.Second) // A suspension can't be put on an injected clock.
	h.must(command.Process.Signal(syscall.SIGCONT))

	h.until(func() bool { return game.mover.board().Content != before.Content })
	game.mover.board().says("steal")
	game.mover.taps("Quarto!").wonBy(game.mover)
	h.logged("suspended")
}
