package bottest

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
)

var errNoRelease = errors.New("building the release needs git, tar and the repository's history")

// firstRelease builds the oldest commit in .ci/releases, which stored format 1.
var firstRelease = sync.OnceValues(func() (string, error) {
	module, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}").Output()
	if err != nil {
		return "", err
	}
	root := strings.TrimSpace(string(module))
	releases, err := os.ReadFile(filepath.Join(root, ".ci", "releases"))
	if err != nil {
		return "", fmt.Errorf("%w: %w", errNoRelease, err)
	}
	commit, _, _ := strings.Cut(string(releases), "\n")
	source, path := filepath.Join(binaryDir, "release"), filepath.Join(binaryDir, "release.exe")
	if err := os.Mkdir(source, 0o700); err != nil {
		return "", err
	}
	err = runIn(root, "git", "archive", "--output", source+".tar", strings.TrimSpace(commit))
	if err == nil {
		err = runIn(source, "tar", "-xf", source+".tar")
	}
	if err != nil {
		return "", fmt.Errorf("%w: %w", errNoRelease, err)
	}
	// With -trimpath the build cache serves the next run, though the folder is another.
	return path, runIn(source, "go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-w", "-o", path, "./cmd/quartobot")
})

func runIn(folder, program string, arguments ...string) error {
	command := exec.Command(program, arguments...)
	command.Dir = folder
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w: %s", program, err, output)
	}
	return nil
}

// Released returns the same host running the first release. Where its source
// can't be had, the test skips, or fails in CI.
func (h Host) Released() Host {
	h.Helper()
	var err error
	if h.Binary, err = h.built(firstRelease); errors.Is(err, errNoRelease) && os.Getenv("CI") == "" {
		h.Skip(err)
	}
	h.Must(err)
	return h
}
