package transcripts_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
)

var screensDir = flag.String("screens", "", "write each language's tour into this folder, as text")

// tour visits the bot's screens in one language. The simulator fails it on any
// command or message that is past Discord's limits.
type tour struct {
	*bottest.Club
	i18n.Language
	first, second bottest.Person
	seen          strings.Builder
}

// The longest names that Discord allows, of the characters that grow most when escaped.
var longNames = [2]string{"first" + strings.Repeat("_", 27), "second" + strings.Repeat("*", 26)}

func TestEveryScreenFitsInEveryLanguage(t *testing.T) {
	for _, language := range i18n.All() {
		t.Run(language.Code, func(t *testing.T) {
			v := &tour{Club: bottest.NewClub(t), Language: language}
			locale := discordsim.LocaleFor(language.Code)
			v.first = v.Join(discordsim.User{Name: "first", Nick: longNames[0], Locale: locale, Granted: discordsim.ManageServer})
			v.second = v.Join(discordsim.User{Name: "second", Nick: longNames[1], Locale: locale})
			v.play()
			v.holdTournaments()
			v.runEveryCommand()
			if *screensDir != "" {
				v.Must(os.WriteFile(filepath.Join(*screensDir, language.Code+".txt"), []byte(v.seen.String()), 0o600))
			}
		})
	}
}

var (
	rawText = regexp.MustCompile(`{{|<no value>|\b[a-z]+\.[a-z_]+\b`)
	link    = regexp.MustCompile(`https?://\S+`)
)

func (v *tour) look(screen bottest.Message) bottest.Message {
	v.Helper()
	text := screen.Content
	for _, row := range screen.Rows {
		text += "\n"
		for _, button := range row {
			text += "[" + button.Label + "]"
		}
	}
	if raw := rawText.FindString(link.ReplaceAllString(text, "")); raw != "" {
		v.Errorf("%q is not filled in:\n%s", raw, text)
	}
	fmt.Fprintf(&v.seen, "%s\n\n", strings.ReplaceAll(text, "\n[][][][]", ""))
	return screen
}

// taps follows buttons, given as the ids of their labels.
func (v *tour) taps(player bottest.Person, screen bottest.Message, labels ...string) bottest.Message {
	v.Helper()
	for _, label := range labels {
		screen = v.look(player.TapsOn(screen, v.Text(label)))
	}
	return screen
}

func (v *tour) runs(player bottest.Person, command string, options map[string]string) bottest.Message {
	v.Helper()
	return v.look(player.Answered(player.Client.Invoke(v.Ctx, discordsim.Invocation{Command: command, Options: options})))
}

func (v *tour) play() {
	challenge := v.runs(v.first, "quarto start", map[string]string{"squares": "true", "pace": "blitz"})
	v.taps(v.second, challenge, "button.accept")
	game := v.TableOf(v.first, v.second)
	board := func(m bottest.Message) { v.look(fitsAPhone(m)) }
	board(game.Mover.Board())
	for move := range strings.FieldsSeq(bottest.Crossroads + " 3d1") {
		board(game.Give(move[:1]))
		board(game.Mover.Taps(move[1:]))
	}
	v.taps(game.Waiter, game.Waiter.Board(), "button.quarto")
	v.taps(game.Mover, game.Mover.Board(), "button.more", "button.offer_draw")
	v.taps(game.Mover, game.Mover.Board(), "button.more", "button.resign")
	board(game.Mover.Board())
	board(game.Give("7"))
	board(v.taps(game.Mover, game.Mover.Board(), "button.quarto"))
	result := v.runs(game.Mover, "quarto claim", map[string]string{"line": "a1-d1"})
	v.taps(game.Waiter, result, "review.button")

	help := v.runs(v.first, "quarto help", nil)
	for _, topic := range "01234" {
		v.Wait(time.Second)
		board(v.first.Answered(v.first.Client.TapCustomID(v.Ctx, help.Message, "1:learn:0:"+string(topic)+"::")))
	}
	puzzle := fitsAPhone(v.runs(v.first, "quarto puzzle", map[string]string{"difficulty": "medium"}))
	board(v.first.TapsOn(puzzle, puzzle.Rows[4][1].CustomID))
	v.runs(v.first, "quarto explore", map[string]string{"position": "012.5a6c9.f.b... 3 lines:f"})
}

func (v *tour) holdTournaments() {
	for _, format := range []string{"league", "arena", "swiss"} {
		post := v.runs(v.first, "quarto-tournament create", map[string]string{"format": format, "starts": "in 1h", "repeat": "weekly"})
		v.taps(v.first, post, "button.join")
		v.taps(v.second, post, "button.join")
		v.taps(v.first, post, "button.start")
		v.Wait(bottest.PostPause)
		running, _ := v.first.Client.Message(post.ID)
		post = v.look(v.Sees(running))
		v.taps(v.second, post, "button.my_game")
		v.taps(v.second, post, "button.leave")
		v.taps(v.first, post, "button.manage", "manage.cancel")
		players := v.taps(v.first, post, "button.manage", "manage.players")
		games := v.look(v.first.TapsOn(players, players.Rows[0][0].CustomID))
		v.taps(v.first, v.look(v.first.TapsOn(games, games.Rows[0][0].CustomID)), "result.draw")
		if format == "arena" {
			v.taps(v.first, post, "button.manage", "manage.end", "manage.confirm_end")
		}
		podium, _ := v.first.Client.LatestPublic()
		v.look(v.Sees(podium))
	}
}

// runEveryCommand runs those that need no option.
func (v *tour) runEveryCommand() {
	for _, command := range v.first.Client.Commands() {
		if !slices.ContainsFunc(command.Options, func(option discordsim.Option) bool { return option.Required }) {
			v.runs(v.first, command.DefaultName, nil)
		}
	}
}

var commandInText = regexp.MustCompile("`/([^`]+)`")

func TestTheCommandsThatATextNamesExistInItsLanguage(t *testing.T) {
	c := bottest.NewClub(t)
	for _, language := range i18n.All() {
		commands := c.Moderator().Client.CommandsIn(discordsim.LocaleFor(language.Code))
		files, _ := filepath.Glob(filepath.Join("../../i18n/languages", language.Code, "*.toml"))
		var named int
		for _, file := range files {
			content, err := os.ReadFile(file)
			c.Must(err)
			for _, found := range commandInText.FindAllStringSubmatch(string(content), -1) {
				named++
				if !slices.ContainsFunc(commands, func(command discordsim.Command) bool {
					rest, begins := strings.CutPrefix(found[1]+" ", command.Name+" ")
					return begins || strings.HasPrefix(command.Name, rest)
				}) {
					t.Errorf("%s names /%s, which is no command in that language", file, found[1])
				}
			}
		}
		if named == 0 {
			t.Errorf("no text in %s names a command", language.Code)
		}
	}
}
