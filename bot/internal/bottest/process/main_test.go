package process_test

import (
	"flag"
	"runtime"
	"strconv"
	"testing"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
)

func TestMain(m *testing.M) {
	// These tests often wait, so more of them run at once than there are cores. -parallel overrides it.
	if err := flag.Set("test.parallel", strconv.Itoa(2*runtime.GOMAXPROCS(0))); err != nil {
		panic(err)
	}
	bottest.Main(m)
}
