package view

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/bot/internal/tournament"
	"github.com/quarto-bot/quartobot/bot/internal/tournament/scoring"
	"github.com/quarto-bot/quartobot/store"
)

// What fits a phone: four rows of two names, or three rows of one game, above the other buttons.
const (
	namesInRow     = 2
	playersPage    = 4 * namesInRow
	pairingsPage   = 3
	maxNameOnLabel = 14
)

func (v View) manageButton(t *store.Tournament, label string, screen button.ManageScreen, index int) discordgo.Button {
	return discordgo.Button{CustomID: button.ID(button.Manage{Tournament: t.ID, Screen: screen, Index: index}), Label: v.Text(label)}
}

func (v View) organiseButton(t *store.Tournament, label string, decision button.Decision, index int) discordgo.Button {
	return discordgo.Button{CustomID: button.ID(button.Organise{Tournament: t.ID, Decision: decision, Index: index}), Label: label}
}

// Manage is one of an organiser's private screens. It returns false if there is no such screen.
func (v View) Manage(standings tournament.Standings, at button.Manage) (discord.Message, bool) {
	t := table{View: v, Standings: standings}
	switch isEntrant := at.Index < len(t.Entrants); {
	case at.Screen == button.ManageMenu:
		return v.ManageMenu(standings.Tournament, ""), true
	case at.Screen == button.ManagePlayers:
		return t.choosePlayer(at.Page), true
	case at.Screen == button.ManagePlayer && isEntrant:
		return t.managePlayer(at.Index, at.Page), true
	case at.Screen == button.AskResult && at.Index < len(t.Pairings) && tournament.Settable(t.Tournament, t.Pairings[at.Index]):
		return t.askResult(at.Index), true
	case at.Screen == button.AskRemove && isEntrant:
		question := v.Fill("manage.ask_remove", i18n.Args{Player: v.entrantMention(t.Tournament, at.Index)})
		return t.confirm(question, "manage.confirm_remove", button.RemovePlayer, at.Index), true
	case at.Screen == button.AskEnd:
		return t.confirm(v.Text("manage.ask_end"), "manage.confirm_end", button.EndTournament, 0), true
	case at.Screen == button.AskCancel && tournament.Repeats(t.Tournament):
		return t.confirm(v.Text("manage.ask_cancel_weekly"), "manage.confirm_cancel", button.CancelTournament, 0), true
	case at.Screen == button.AskCancel:
		return t.confirm(v.Text("manage.ask_cancel"), "manage.confirm_cancel", button.CancelTournament, 0), true
	default:
		return discord.Message{}, false
	}
}

// ManageMenu offers what an organiser can do now. done names the text of what they just did, if any.
func (v View) ManageMenu(t *store.Tournament, done string) discord.Message {
	var usual, final []discordgo.Button
	if len(t.Entrants) > 0 {
		usual = append(usual, v.manageButton(t, "manage.players", button.ManagePlayers, 0))
	}
	if !t.Began.IsZero() {
		usual = append(usual, v.organiseButton(t, v.Text("manage.download"), button.DownloadResults, 0))
	}
	if !t.Over() {
		final = append(final, v.manageButton(t, "manage.cancel", button.AskCancel, 0))
	}
	if t.Running() {
		final = append(final, v.manageButton(t, "manage.end", button.AskEnd, 0))
	}
	var deadline string
	if by := tournament.Extension(t); by > 0 {
		label := v.Fill("manage.extend_minutes", i18n.Args{Count: int(by / time.Minute)})
		if by > time.Hour {
			label = v.Text("manage.extend_day")
		}
		final = append(final, v.organiseButton(t, label, button.ExtendDeadline, 0))
		deadline = v.Fill(deadlineText(t), i18n.Args{Time: dateAndTime(cmp.Or(t.Deadline, t.Starts))})
	}
	if done != "" {
		done = "✅ " + v.Text(done)
	}
	message := v.bothWays(tournament.Standings{Tournament: t}, func(named table) string {
		return lines("**"+named.title()+"** · "+v.stage(t), deadline, done)
	})
	message.Rows, message.Private = [][]discordgo.Button{usual, final}, true
	return message
}

func deadlineText(t *store.Tournament) string {
	switch {
	case !t.Running():
		return "manage.starts"
	case tournament.Format(t) == scoring.Swiss:
		return "manage.next_round"
	default:
		return "manage.ends"
	}
}

func (t table) confirm(question, label string, decision button.Decision, index int) discord.Message {
	return private(question, []discordgo.Button{
		t.manageButton(t.Tournament, "manage.back", button.ManageMenu, 0),
		styled(t.organiseButton(t.Tournament, t.Text(label), decision, index), discordgo.DangerButton),
	})
}

// label is an entrant's name on a button. Organisers see those of hidden players too.
func (t table) label(player int) string {
	return cmp.Or(discord.Isolate(shortened(t.People[player].Name, maxNameOnLabel)), t.Text("history.unknown"))
}

func (t table) choosePlayer(page int) discord.Message {
	var players []int
	for _, row := range t.Rows {
		players = append(players, row.Player)
	}
	slices.SortStableFunc(players, func(a, b int) int {
		return cmp.Compare(strings.ToLower(t.People[a].Name), strings.ToLower(t.People[b].Name))
	})
	page = min(page, lastPage(len(players), playersPage))
	var names []discordgo.Button
	for _, player := range pageOf(players, page, playersPage) {
		names = append(names, discordgo.Button{CustomID: button.ID(button.Manage{Tournament: t.ID, Screen: button.ManagePlayer, Index: player}), Label: t.label(player)})
	}
	last := t.backAndPages(button.Manage{Tournament: t.ID, Screen: button.ManagePlayers, Page: page}, lastPage(len(players), playersPage), button.ManageMenu)
	return private(t.Text("manage.choose_player"), append(slices.Collect(slices.Chunk(names, namesInRow)), last)...)
}

func (t table) backAndPages(at button.Manage, last int, back button.ManageScreen) []discordgo.Button {
	pages := t.pager(at.Page, at.Page < last, func(page int) string {
		at := at
		at.Page = page
		return button.ID(at)
	})
	return append([]discordgo.Button{t.manageButton(t.Tournament, "manage.back", back, 0)}, pages...)
}

func (t table) managePlayer(player, page int) discord.Message {
	var games [][]discordgo.Button
	for index, p := range slices.Backward(t.Pairings) {
		if slices.Contains(p.Players[:], player) && tournament.Settable(t.Tournament, p) {
			id := button.ID(button.Manage{Tournament: t.ID, Screen: button.AskResult, Index: index})
			games = append(games, []discordgo.Button{{CustomID: id, Label: t.pairingLine(p, t.label)}})
		}
	}
	text, page := "manage.choose_game", min(page, lastPage(len(games), pairingsPage))
	if len(games) == 0 {
		text = "manage.no_game"
	}
	rows := slices.Clone(pageOf(games, page, pairingsPage))
	if !t.Over() && t.Entrants[player].Status != store.Removed {
		rows = append(rows, []discordgo.Button{t.manageButton(t.Tournament, "manage.remove", button.AskRemove, player)})
	}
	at := button.Manage{Tournament: t.ID, Screen: button.ManagePlayer, Index: player, Page: page}
	return private(t.Fill(text, i18n.Args{Player: t.entrantMention(t.Tournament, player)}),
		append(rows, t.backAndPages(at, lastPage(len(games), pairingsPage), button.ManagePlayers))...)
}

var scoreTexts = map[scoring.Result]string{
	scoring.FirstWins: "1–0", scoring.SecondWins: "0–1", scoring.Draw: "½–½", scoring.NoPoints: "0–0",
}

// pairingLine names a game's players, with its score between them once it has one.
func (t table) pairingLine(p store.Pairing, name func(player int) string) string {
	first, second := name(p.Players[0]), name(p.Players[1])
	if score, ended := scoreTexts[tournament.Result(p)]; ended {
		return first + " " + score + " " + second
	}
	return t.Fill("board.players", i18n.Args{Player: first, Other: second})
}

func (t table) askResult(index int) discord.Message {
	p := t.Pairings[index]
	game := t.pairingLine(p, func(player int) string { return t.entrantMention(t.Tournament, player) })
	warning := "manage.points_only"
	if tournament.Result(p) == scoring.Pending && p.Game != 0 {
		warning = "manage.stops_game"
	}
	set := func(label string, decision button.Decision) discordgo.Button {
		return styled(t.organiseButton(t.Tournament, label, decision, index), discordgo.PrimaryButton)
	}
	wins := func(seat int) string { return t.Fill("result.wins", i18n.Args{Player: t.label(p.Players[seat])}) }
	return private(lines(game, small(t.Text(warning))),
		[]discordgo.Button{set(wins(0), button.SetFirstWins)},
		[]discordgo.Button{set(wins(1), button.SetSecondWins)},
		[]discordgo.Button{set(t.Text("result.draw"), button.SetDraw), set(t.Text("manage.no_points"), button.SetNoPoints)},
		[]discordgo.Button{t.manageButton(t.Tournament, "manage.back", button.ManageMenu, 0)})
}
