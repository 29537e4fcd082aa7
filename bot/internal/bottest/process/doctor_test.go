package process_test

import (
	"bytes"
	"context"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

func TestTheDoctorChangesNothingBeforeTheFirstStart(t *testing.T) {
	h := bottest.NewHost(t)
	h.Says("doctor", []string{"QUARTO_BACKUP_DIR=backups"}, 0,
		"ok +database +quarto.db will be created", "ok +backups", `ok +token .*"Bot"`, "ok +application",
		`note +commands +not registered \(/quarto, `, "note +emojis +0 of 32", "note +Add App +it leaves out the bot",
		"Anyone.*\n.*client_id="+string(h.Sim.Bot().ID), "to an account.*\n.*integration_type=1")

	files, err := os.ReadDir(h.Dir)
	h.Must(err)
	bottest.Equal(h.Club, "files", len(files), 0)
	bottest.Equal(h.Club, "gateway events", h.Sim.Sequence(), 0)
	for _, request := range h.Sim.Requests() {
		bottest.Equal(h.Club, request.Path, request.Method, http.MethodGet)
	}
	bottest.Equal(h.Club, "violations", len(h.Sim.Violations()), 0)
}

func TestTheDoctorExaminesABotThatRunsOrRan(t *testing.T) {
	h := bottest.NewHost(t)
	running := h.Launch()
	h.Until(func() bool { return len(h.Sim.Emojis()) == 32 })
	output := h.Says("doctor", nil, 0, "ok +database .*in use", "ok +commands", "ok +emojis")
	h.Logged(regexp.MustCompile(`https://\S+`).FindStringSubmatch(output)[0])
	h.Kill(running)

	client, err := discord.New(discord.Config{Token: h.Sim.Token(), APIURL: h.Sim.URL()})
	h.Must(err)
	_, err = client.Application(h.Ctx)
	h.Must(err)
	commands, err := client.Commands(h.Ctx)
	h.Must(err)
	commands[0].Options[0].Options = nil
	commands[1] = &discordgo.ApplicationCommand{Name: "ping", Description: "Pong"}
	h.Must(client.SetCommands(h.Ctx, "", commands))

	path := filepath.Join(h.Dir, "quarto.db")
	before := h.Read(path)
	h.Says("doctor", nil, 1, "ok +database .*sound",
		`PROBLEM +commands +not registered \(/[\w-]+\); from another version \(/quarto\); from another program \(/ping\): start or restart`)
	bottest.Equal(h.Club, "the database is unchanged", bytes.Equal(h.Read(path), before), true)
}

func TestTheDoctorSaysWhatToDoAboutEachProblem(t *testing.T) {
	h := bottest.NewHost(t)
	h.Must(os.WriteFile(filepath.Join(h.Dir, "notes.txt"), []byte("not a database"), 0o600))
	for setting, advice := range map[string]string{
		"DISCORD_TOKEN=":                    "settings .*copy .env.example.*\nok +database",
		"DISCORD_TOKEN=wrong":               "token .*reset it",
		"QUARTO_CLAIM_WINDOW=soon":          "settings .*such as 30s",
		"QUARTO_DB=notes.txt":               "database .*not a quartobot database: set QUARTO_DB",
		"QUARTO_DB=missing/quarto.db":       "database .*set QUARTO_DB",
		"QUARTO_BACKUP_DIR=notes.txt":       "backups .*not a folder: set QUARTO_BACKUP_DIR",
		"QUARTO_BACKUP_DIR=missing/backups": "backups .*set QUARTO_BACKUP_DIR",
	} {
		h.Says("doctor", []string{setting}, 1, "PROBLEM +"+advice)
	}

	h.Sim.SetPortal(discordsim.Portal{Private: true, RequiresCodeGrant: true, InteractionsEndpoint: h.Sim.URL(), NoGuildInstall: true})
	h.Says("doctor", nil, 1, "empty Interactions Endpoint URL", "turn off Requires OAuth2 Code Grant", "tick Guild Install",
		"Only the application's owner", "problems found: 3")

	h.Sim.SetPortal(discordsim.Portal{NoUserInstall: true})
	h.Says("doctor", nil, 0, "tick User Install")

	h.Sim.Intercept(func(context.Context, discordsim.Request) discordsim.Verdict {
		return discordsim.Fail(http.StatusBadGateway, 0)
	})
	h.Says("doctor", nil, 1, "PROBLEM +Discord .*502.*try again")
}

func TestTheDoctorKnowsAnApplicationWithAPast(t *testing.T) {
	h := bottest.NewHost(t)
	h.Sim.EnableActivities()
	h.Launch()
	h.Until(func() bool { return len(h.Sim.Emojis()) == 32 })
	h.Says("doctor", nil, 0, "ok +commands")

	full := bottest.NewUnsharedHost(t)
	full.Sim.AddEmojis(2000)
	full.Says("doctor", nil, 1, "PROBLEM +application .*delete at least 32")
}

func TestHelpAndVersion(t *testing.T) {
	h := bottest.NewHost(t)
	bottest.Equal(h.Club, "help", h.Says("help", nil, 0, "doctor", "demo"), h.Says("--help", nil, 0))
	bottest.Equal(h.Club, "help solve", h.Says("help solve", nil, 0, "--threads"), h.Says("solve --help", nil, 0))
	h.Says("help dmeo", nil, 1, `did you mean "demo"`)
	bottest.Equal(h.Club, "version", h.Says("version", nil, 0, `^quartobot \S+ go1\.`), h.Says("--version", nil, 0))
	bottest.Equal(h.Club, "requests", h.Sim.Count(), 0)
}
