package discordsim_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

func TestRegistrationIsChecked(t *testing.T) {
	w := newWorld(t)
	options := func(options string) string { return `[{"name":"a","description":"d","options":` + options + `}]` }
	for body, reason := range map[string]string{
		`[{"name":"Upper","description":"d"}]`:                                                                        "lower-case",
		`[{"name":"` + letters(33) + `","description":"d"}]`:                                                          "lower-case",
		`[{"name":"a","description":"d","name_localizations":{"fr":"b c"}}]`:                                          "without spaces",
		`[{"name":"a","description":"d","name_localizations":{"fr-FR":"b"}}]`:                                         "locales",
		`[{"name":"a","description":"` + letters(101) + `"}]`:                                                         "description length",
		list(2, `{"name":"a","description":"d"}`):                                                                     "used twice",
		options(list(26, `{"type":3,"name":"o#","description":"d"}`)):                                                 "options: 26",
		options(`[{"type":3,"name":"o","description":"d","requierd":true}]`):                                          "unknown field",
		options(`[{"type":5,"name":"o","description":"d","autocomplete":true}]`):                                      "neither choices",
		options(list(2, `{"type":3,"name":"o#","description":"d","name_localizations":{"fr":"o0"}}`)):                 "used twice",
		options(`[{"type":3,"name":"o","description":"d"},{"type":3,"name":"p","description":"d","required":true}]`):  "follows an optional",
		options(`[{"type":1,"name":"o","description":"d"},{"type":3,"name":"p","description":"d"}]`):                  "cannot stand here",
		options(`[{"type":4,"name":"o","description":"d","choices":[{"name":"n","value":"text"}]}]`):                  "does not fit",
		options(`[{"type":3,"name":"o","description":"d","autocomplete":true,"choices":[{"name":"n","value":"v"}]}]`): "both autocomplete",
	} {
		contains(t, string(w.request("PUT", w.application("/commands"), body).want(400, 50035).body), reason)
	}
	equal(t, len(w.player.Commands()), 0)
	w.request("PUT", w.application("/guilds/1/commands"), `[]`).want(403, 50001)
}

func (w *world) addBareCommand(bot *discordgo.Session) {
	w.t.Helper()
	_, err := bot.ApplicationCommandBulkOverwrite(string(w.Bot().ID), string(w.guild.ID),
		[]*discordgo.ApplicationCommand{{Name: "game", Description: "Call"}})
	must(w.t, err)
}

func TestUsersSeeTheCommandsOfTheirChannelInTheirLanguage(t *testing.T) {
	w := newWorldWithSpec(t, discordsim.SpecForTests())
	w.addBareCommand(w.connect())
	picker := func(client discordsim.Client) (lines []string) {
		for _, command := range client.Commands() {
			lines = append(lines, command.Name+": "+command.Description)
		}
		return lines
	}
	equal(t, picker(w.player), []string{"game start: Start", "game help: Help", "give: Give", "game: Call"})
	equal(t, picker(w.As(w.second, w.AddDM(w.second))), []string{"jeu défier: Commencer", "jeu help: Help"})
}

func describe(options []*discordgo.ApplicationCommandInteractionDataOption) string {
	var text strings.Builder
	for _, option := range options {
		text.WriteString(" " + option.Name + describe(option.Options))
		if option.Value != nil {
			fmt.Fprintf(&text, "=%#v", option.Value)
		}
	}
	return text.String()
}

func TestTypedLinesArriveWithDefaultNames(t *testing.T) {
	w := newWorld(t)
	w.addBareCommand(w.connect())
	french := w.As(w.second, w.channel)
	for line, want := range map[string]string{
		"/game":                                     "game",
		" /game  help ":                             "game help",
		"/give piece:dark square tall hollow":       `give piece="dark square tall hollow"`,
		"/give dark tall":                           `give piece="dark tall"`,
		"/game start rounds: 3 squares:False":       "game start squares=false rounds=3",
		"/Jeu defier LEVEL:Fàcile":                  `game start level="e"`,
		"/jeu défier level:facile":                  `game start level="e"`,
		"/jeu défier adversaire:@first":             `game start opponent="` + string(w.first.ID) + `"`,
		"/game start <@" + string(w.Bot().ID) + ">": `game start opponent="` + string(w.Bot().ID) + `"`,
	} {
		_, i := w.started(french.StartRun(line))
		data := i.ApplicationCommandData()
		equal(t, data.Name+describe(data.Options), want)
	}
}

func TestLinesThatAClientWouldNotSend(t *testing.T) {
	w := newWorld(t)
	w.addBareCommand(w.connect())
	for line, reason := range map[string]string{
		"game help":                     "slash",
		"/jeu défier":                   "there is no /jeu défier",
		"/game strat":                   `takes no "strat"`,
		"/give":                         `needs option "piece"`,
		"/give peace:dark":              `no option "peace"`,
		"/give piece:a piece:b":         "twice",
		"/game start opponent:@nobody":  "no user",
		"/game start level:hard":        "one of",
		"/game start rounds:6":          `cannot be "6"`,
		"/game start squares:sometimes": `cannot be "sometimes"`,
	} {
		_, err := w.player.Run(w.ctx, line)
		wantError(t, err, discordsim.ErrBadCommand)
		contains(t, err.Error(), reason)
	}
	_, err := w.player.Autocomplete(w.ctx, "/game start level:")
	wantError(t, err, discordsim.ErrBadCommand)
}

func TestAutocomplete(t *testing.T) {
	w := newWorldWithSpec(t, discordsim.SpecForTests())
	w.connect().AddHandler(func(bot *discordgo.Session, i *discordgo.InteractionCreate) {
		option := i.ApplicationCommandData().Options[0]
		echo := []*discordgo.ApplicationCommandOptionChoice{{Name: strconv.FormatBool(option.Focused), Value: option.StringValue() + "!"}}
		_ = bot.InteractionRespond(i.Interaction, &discordgo.InteractionResponse{Type: 8, Data: &discordgo.InteractionResponseData{Choices: echo}})
	})
	for line, value := range map[string]string{"/give piece:dark sq": "dark sq!", "/give piece:": "!", "/give": "!"} {
		choices, err := w.player.Autocomplete(w.ctx, line)
		must(t, err)
		equal(t, choices, []discordsim.Choice{{Name: "true", Value: value}})
	}
}

func TestSuggestionsAreChecked(t *testing.T) {
	w := newWorld(t)
	w.connect()
	_, i := w.started(w.player.StartInvoke(discordsim.Invocation{Command: "give", Focused: "piece"}))
	suggest := func(choices string) response {
		return w.request("POST", callback(i), `{"type":8,"data":{"choices":`+choices+`}}`)
	}
	w.request("POST", callback(i), `{"type":5}`).want(400, 50035)
	suggest(list(26, `{"name":"n","value":"#"}`)).want(400, 50035)
	suggest(`[{"name":"n","value":1}]`).want(400, 50035)
	suggest(`[{"name":"`+letters(101)+`","value":"v"}]`).want(400, 50035)
	suggest(list(25, `{"name":"n","value":"#"}`)).want(204, 0)
}
