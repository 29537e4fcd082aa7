package process_test

import (
	"testing"

	"golang.org/x/sys/unix"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
)

func TestTheProgramOutlivesALimitOnItsFileSize(t *testing.T) {
	h := bottest.NewHost(t)
	process := h.Launch().Process.Pid
	game := h.NewTable("")
	before := game.Give("7")
	var limit unix.Rlimit
	h.Must(unix.Prlimit(process, unix.RLIMIT_FSIZE, nil, &limit))
	h.Must(unix.Prlimit(process, unix.RLIMIT_FSIZE, &unix.Rlimit{Max: limit.Max}, nil))
	game.Mover.TapsOn(before, "a1").Private("can't save anything")
	h.Must(unix.Prlimit(process, unix.RLIMIT_FSIZE, &limit, nil))
	game.Mover.TapsOn(before, "a1").Public("choose a piece")
}
