// Release builds an archive of quartobot for each system, and their checksums.
//
//	go run ./cmd/internal/release [-out FOLDER] [OS/ARCH ...]
//
// Run it at the top of the checkout. The version is the commit's tag.
package main

import (
	"crypto/sha256"
	"debug/buildinfo"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

const program = "./cmd/quartobot"

var allTargets = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64", "windows/arm64"}

func main() {
	out := flag.String("out", "dist", "the `folder` that gets the archives")
	flag.Parse()
	targets := flag.Args()
	if len(targets) == 0 {
		targets = allTargets
	}
	if err := release(*out, targets); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func release(out string, targets []string) error {
	for _, target := range targets {
		if !slices.Contains(allTargets, target) {
			return fmt.Errorf("%q is not a target: choose among %s", target, strings.Join(allTargets, ", "))
		}
	}
	if _, err := os.Stat(program); err != nil {
		return errors.New("run this at the top of the checkout")
	}
	// Nothing is written before the last build, since a new file would mark the version dirty.
	var archives []file
	var sums []byte
	for _, target := range targets {
		archive, err := pack(target)
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		fmt.Println("built", archive.name)
		archives = append(archives, archive)
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive.data), archive.name)
	}
	err := os.MkdirAll(out, 0o755)
	for _, f := range append(archives, file{"SHA256SUMS", sums, 0o644}) {
		if err == nil {
			err = os.WriteFile(filepath.Join(out, f.name), f.data, f.mode)
		}
	}
	return err
}

// pack returns the archive for one target.
func pack(target string) (file, error) {
	system, processor, _ := strings.Cut(target, "/")
	binary, build, err := compile(system, processor)
	if err != nil {
		return file{}, err
	}
	files, err := companions(system, build)
	if err != nil {
		return file{}, err
	}
	name := fmt.Sprintf("quartobot_%s_%s_%s", strings.Trim(build.Main.Version, "()"), system, processor)
	write, ending := tarball, ".tar.gz"
	if system == "windows" {
		write, ending = zipped, ".zip"
	}
	data, err := write(name, append(files, binary), commitTime(build))
	return file{name + ending, data, 0o644}, err
}

func compile(system, processor string) (file, *buildinfo.BuildInfo, error) {
	folder, err := os.MkdirTemp("", "quartobot")
	if err != nil {
		return file{}, nil, err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	name := "quartobot"
	if system == "windows" {
		name += ".exe"
	}
	path := filepath.Join(folder, name)
	command := exec.Command("go", "build", "-buildvcs=auto", "-trimpath", "-ldflags=-s -w", "-o", path, program)
	command.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+processor, "GOAMD64=v1", "GOARM64=v8.0")
	command.Stderr = os.Stderr
	if err := command.Run(); err != nil {
		return file{}, nil, err
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return file{}, nil, err
	}
	build, err := buildinfo.ReadFile(path)
	return file{name, data, 0o755}, build, err
}
