package main

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/alecthomas/kong"
)

type helpCommand struct {
	Command string `arg:"" optional:"" help:"The command to explain."`
}

func (c helpCommand) Run(parsed *kong.Context) error {
	var path []string
	if c.Command != "" {
		path = []string{c.Command}
	}
	topic, err := kong.Trace(parsed.Kong, path)
	if err != nil {
		return err
	} else if topic.Error != nil {
		return fmt.Errorf("%w; see quartobot help", topic.Error)
	}
	if c.Command == "" {
		topic.Path = topic.Path[:1] // Without this, kong would explain the default command.
	}
	return topic.PrintUsage(false)
}

type versionCommand struct{}

func (versionCommand) Run() error {
	_, err := fmt.Println(version())
	return err
}

// version comes from the tag or the commit, which Go records in every build.
func version() string {
	release := "(devel)"
	if build, found := debug.ReadBuildInfo(); found && build.Main.Version != "" {
		release = build.Main.Version
	}
	return fmt.Sprintf("quartobot %s %s %s/%s", release, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
