// Quartobot is a Discord bot for the board game Quarto.
//
// Run it with no argument to play on Discord, or as "quartobot demo" to try it
// in a browser. "quartobot help" lists the rest.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"
)

type commands struct {
	Run    runCommand    `cmd:"" default:"1" help:"Run the bot, with the settings in the environment or .env. This is the default."`
	Doctor doctorCommand `cmd:"" help:"Check the token, the application, the database and the commands, and print the invite link."`
	Demo   demoCommand   `cmd:"" help:"Try the bot in a browser, with no token and no network."`
	Solve  solveCommand  `cmd:"" help:"Give the exact result and a best move of each position in a list."`
	Review reviewCommand `cmd:"" help:"Judge each move of a game, from the line under its replay."`

	Restore restoreCommand `cmd:"" help:"Check a backup, and put it in the place of the database, which is kept."`
	Export  exportCommand  `cmd:"" help:"Write the whole database to standard output, as JSON lines."`
	Import  importCommand  `cmd:"" help:"Read an export from standard input into a new database, all or nothing."`
	Check   checkCommand   `cmd:"" help:"Verify the database's pages and indexes, and replay every game."`

	Help        helpCommand      `cmd:"" help:"List the commands, or explain one."`
	Version     versionCommand   `cmd:"" help:"Print the version."`
	VersionFlag kong.VersionFlag `name:"version" help:"Print the version."`
}

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "quartobot:", err)
		os.Exit(1)
	}
}

func run() error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	// A second signal ends the process at once.
	context.AfterFunc(ctx, stop)

	parser := kong.Must(&commands{},
		kong.Name("quartobot"),
		kong.Description("A Discord bot for the board game Quarto."),
		kong.Vars{"version": version()},
		kong.BindTo(ctx, (*context.Context)(nil)))
	command, err := parser.Parse(os.Args[1:])
	if err != nil {
		return fmt.Errorf("%w; see quartobot help", err)
	}
	return command.Run()
}

var errInterrupted = errors.New("interrupted")
