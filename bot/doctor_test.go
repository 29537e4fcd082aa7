package bot_test

import (
	"bytes"
	"context"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

// says runs the program, and asserts its exit code and that each pattern matches.
func (h host) says(arguments string, settings []string, code int, patterns ...string) string {
	h.Helper()
	command := h.command(settings...)
	command.Args, command.Stderr = append(command.Args, strings.Fields(arguments)...), nil
	output, _ := command.CombinedOutput()
	if got := command.ProcessState.ExitCode(); got != code || bytes.Contains(output, []byte(h.sim.Token())) {
		h.Errorf("%s with %q: want code %d and no token; got %d:\n%s", arguments, settings, code, got, output)
	}
	for _, pattern := range patterns {
		if !regexp.MustCompile(pattern).Match(output) {
			h.Errorf("%s with %q: want %q in:\n%s", arguments, settings, pattern, output)
		}
	}
	return string(output)
}

func TestTheDoctorChangesNothingBeforeTheFirstStart(t *testing.T) {
	h := newHost(t)
	h.says("doctor", []string{"QUARTO_BACKUP_DIR=backups"}, 0,
		"ok +database +quarto.db will be created", "ok +backups", `ok +token .*"Bot"`, "ok +application",
		`note +commands +not registered \(/quarto, `, "note +emojis +0 of 16", "Anyone.*\n.*client_id="+string(h.sim.Bot().ID))

	files, err := os.ReadDir(h.dir)
	h.must(err)
	equal(h.club, "files", len(files), 0)
	equal(h.club, "gateway events", h.sim.Sequence(), 0)
	for _, request := range h.sim.Requests() {
		equal(h.club, request.Path, request.Method, http.MethodGet)
	}
	equal(h.club, "violations", len(h.sim.Violations()), 0)
}

func TestTheDoctorExaminesABotThatRunsOrRan(t *testing.T) {
	h := newHost(t)
	running := h.launch()
	h.until(func() bool { return len(h.sim.Emojis()) == 16 })
	output := h.says("doctor", nil, 0, "ok +database .*in use", "ok +commands", "ok +emojis")
	h.logged(regexp.MustCompile(`https://\S+`).FindStringSubmatch(output)[0])
	h.kill(running)

	client, err := discord.New(discord.Config{Token: h.sim.Token(), APIURL: h.sim.URL()})
	h.must(err)
	_, err = client.Application(h.ctx)
	h.must(err)
	commands, err := client.Commands(h.ctx)
	h.must(err)
	commands[0].Options[0].Options = nil
	commands[1] = &discordgo.ApplicationCommand{Name: "ping", Description: "Pong"}
	h.must(client.SetCommands(h.ctx, "", commands))

	path := filepath.Join(h.dir, "quarto.db")
	before := h.read(path)
	h.says("doctor", nil, 1, "ok +database .*sound",
		`PROBLEM +commands +not registered \(/[\w-]+\); from another version \(/quarto\); from another program \(/ping\): start or restart`)
	equal(h.club, "the database is unchanged", bytes.Equal(h.read(path), before), true)
}

func TestTheDoctorSaysWhatToDoAboutEachProblem(t *testing.T) {
	h := newHost(t)
	h.must(os.WriteFile(filepath.Join(h.dir, "notes.txt"), []byte("not a database"), 0o600))
	for setting, advice := range map[string]string{
		"DISCORD_TOKEN=":                    "settings .*copy .env.example.*\nok +database",
		"DISCORD_TOKEN=wrong":               "token .*reset it",
		"QUARTO_CLAIM_WINDOW=soon":          "settings .*such as 30s",
		"QUARTO_DB=notes.txt":               "database .*not a quartobot database: set QUARTO_DB",
		"QUARTO_DB=missing/quarto.db":       "database .*set QUARTO_DB",
		"QUARTO_BACKUP_DIR=notes.txt":       "backups .*not a folder: set QUARTO_BACKUP_DIR",
		"QUARTO_BACKUP_DIR=missing/backups": "backups .*set QUARTO_BACKUP_DIR",
	} {
		h.says("doctor", []string{setting}, 1, "PROBLEM +"+advice)
	}

	h.sim.SetPortal(discordsim.Portal{Private: true, RequiresCodeGrant: true, InteractionsEndpoint: h.sim.URL(), NoGuildInstall: true})
	h.says("doctor", nil, 1, "empty Interactions Endpoint URL", "turn off Requires OAuth2 Code Grant", "tick Guild Install",
		"Only the application's owner", "problems found: 3")

	h.sim.Intercept(func(context.Context, discordsim.Request) discordsim.Verdict {
		return discordsim.Fail(http.StatusBadGateway, 0)
	})
	h.says("doctor", nil, 1, "PROBLEM +Discord .*502.*try again")
}

func TestHelpAndVersion(t *testing.T) {
	h := newHost(t)
	equal(h.club, "help", h.says("help", nil, 0, "doctor", "demo"), h.says("--help", nil, 0))
	equal(h.club, "help solve", h.says("help solve", nil, 0, "--threads"), h.says("solve --help", nil, 0))
	h.says("help dmeo", nil, 1, `did you mean "demo"`)
	equal(h.club, "version", h.says("version", nil, 0, `^quartobot \S+ go1\.`), h.says("--version", nil, 0))
	equal(h.club, "requests", h.sim.Count(), 0)
}
