package bottest

import (
	"path/filepath"
	"sync"
)

// binaryDir holds the real program, built once for all the tests of a suite.
var binaryDir string

var (
	// patientBinary never gives up on Discord because the machine is busy.
	patientBinary = builtOnce("patient.exe", "-X github.com/quarto-bot/quartobot/bot/internal/app.testTimeouts="+Patience.String())
	// shippedBinary keeps the real timeouts, for benchmarks.
	shippedBinary = builtOnce("quartobot.exe", "")
)

func builtOnce(name, linkerFlags string) func() (path string, err error) {
	return sync.OnceValues(func() (string, error) {
		path := filepath.Join(binaryDir, name)
		return path, runIn("", "go", "build", "-buildvcs=false", "-ldflags=-w "+linkerFlags, "-o", path, "github.com/quarto-bot/quartobot/cmd/quartobot")
	})
}

// built lets a build take as long as it needs, since the cache may be cold.
func (h Host) built(build func() (path string, err error)) (string, error) {
	h.watchdog.Stop()
	defer h.watchdog.Reset(Patience)
	return build()
}
