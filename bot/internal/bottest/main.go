package bottest

import (
	"os"
	"testing"

	"go.uber.org/goleak"

	"github.com/quarto-bot/quartobot/bot/internal/bottest/leaks"
)

// Main is each suite's TestMain. It fails a suite that leaves a goroutine behind.
func Main(m *testing.M) {
	var err error
	if binaryDir, err = os.MkdirTemp("", "quartobot"); err != nil {
		panic(err)
	}
	goleak.VerifyTestMain(m, append(leaks.ClosingSessions(), goleak.Cleanup(func(code int) {
		_ = os.RemoveAll(binaryDir)
		os.Exit(code)
	}))...)
}
