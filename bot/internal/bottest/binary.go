package bottest

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"sync"
)

// binaryDir holds the real program, built once for all the tests of a suite.
var binaryDir string

var binary = sync.OnceValues(func() (string, error) {
	path := filepath.Join(binaryDir, "quartobot.exe")
	if output, err := exec.Command("go", "build", "-o", path, "github.com/quarto-bot/quartobot/cmd/quartobot").CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w: %s", err, output)
	}
	return path, nil
})
