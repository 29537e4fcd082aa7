package commands_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/commands"
)

// addRows notes a command's options as the reference writes them, or else those of its subcommands.
func addRows(rows map[string]string, command string, options []*discordgo.ApplicationCommandOption) {
	var names []string
	for _, option := range options {
		switch {
		case option.Type == discordgo.ApplicationCommandOptionSubCommand:
			addRows(rows, command+" "+option.Name, option.Options)
		case option.Required:
			names = append(names, "**`"+option.Name+"`**")
		default:
			names = append(names, "`"+option.Name+"`")
		}
	}
	if len(names) == len(options) {
		rows[command] = strings.Join(names, ", ")
	}
}

func TestTheReferenceListsEveryCommandWithItsOptions(t *testing.T) {
	const path = "../../../docs/players/commands.md"
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	unlisted := map[string]string{}
	for _, command := range append(commands.Global(true), commands.PerServer()...) {
		addRows(unlisted, "/"+command.Name, command.Options)
	}
	for _, row := range regexp.MustCompile("(?m)^\\| `(/[^`]+)` \\|([^|]*)\\|").FindAllStringSubmatch(string(text), -1) {
		command, listed := row[1], strings.TrimSpace(row[2])
		if options, registered := unlisted[command]; !registered {
			t.Errorf("%s lists %s, which isn't registered or is there twice", path, command)
		} else if listed != options {
			t.Errorf("%s gives %s the options %q; want %q", path, command, listed, options)
		}
		delete(unlisted, command)
	}
	for command, options := range unlisted {
		t.Errorf("%s lacks %s, with the options %q", path, command, options)
	}
}
