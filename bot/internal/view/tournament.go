package view

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/games"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/bot/internal/tournament"
	"github.com/quarto-bot/quartobot/bot/internal/tournament/scoring"
	"github.com/quarto-bot/quartobot/store"
)

// standingsPage is the number of rows that fit a phone, under the heading and over the buttons.
const standingsPage = 8

var formatTexts = map[scoring.Format]struct{ name, choice, pitch, points string }{
	scoring.Arena:  {"tournament.arena", "choice.arena", "tournament.arena_pitch", "tournament.arena_points"},
	scoring.Swiss:  {"tournament.swiss", "choice.swiss", "tournament.swiss_pitch", "tournament.points"},
	scoring.League: {"tournament.league", "choice.league", "tournament.league_pitch", "tournament.points"},
}

// FormatText returns the id of a format's name.
func FormatText(format scoring.Format) string { return formatTexts[format].name }

// FormatChoiceText returns the id of a format's name among a command's choices.
func FormatChoiceText(format scoring.Format) string { return formatTexts[format].choice }

var tournamentEndings = map[store.TournamentEnding]string{
	store.PlayedOut:     "tournament.played_out",
	store.NoPairingLeft: "tournament.no_pairing",
	store.PlayersLeft:   "tournament.players_left",
	store.EndedEarly:    "tournament.ended_early",
	store.CalledOff:     "tournament.called_off",
	store.Cancelled:     "tournament.cancelled",
}

var rulingTexts = map[store.Ruling]string{
	store.SetResult:      "tournament.ruled_result",
	store.RemovedPlayer:  "tournament.ruled_removal",
	store.PutOffDeadline: "tournament.ruled_deadline",
}

// table writes a tournament's screens, with people's own words or, if plain, without.
type table struct {
	View
	tournament.Standings
	plain bool
}

// bothWays returns a message with its plain text too, in case AutoMod blocks a name.
func (v View) bothWays(standings tournament.Standings, write func(table) string) discord.Message {
	return discord.Message{Content: write(table{v, standings, false}), Plain: write(table{v, standings, true})}
}

// TournamentPost is a tournament's one public post.
func (v View) TournamentPost(standings tournament.Standings) discord.Message {
	message := v.bothWays(standings, func(t table) string { return t.page(0, "") })
	message.Rows = v.tournamentButtons(standings.Tournament, button.FromPost)
	if len(standings.Rows) > standingsPage {
		next := discordgo.Button{CustomID: button.ID(button.Standings{Tournament: standings.ID, Page: 1}), Label: v.Text("button.second_page")}
		message.Rows[1] = append(message.Rows[1], next)
	}
	return message
}

// TournamentStandings is a private page of a tournament's table, with the asker's own row.
func (v View) TournamentStandings(standings tournament.Standings, page int, asker store.UserID) discord.Message {
	page = min(page, lastPage(len(standings.Rows), standingsPage))
	message := v.bothWays(standings, func(t table) string { return t.page(page, asker) })
	pages := v.pager(page, page < lastPage(len(standings.Rows), standingsPage), func(page int) string {
		return button.ID(button.Standings{Tournament: standings.ID, Page: page})
	})
	message.Rows, message.Private = append(v.tournamentButtons(standings.Tournament, ""), pages), true
	return message
}

func lastPage(count, size int) int { return max(0, count-1) / size }

func pageOf[T any](all []T, page, size int) []T {
	return all[min(len(all), page*size):min(len(all), (page+1)*size)]
}

// tournamentButtons returns the players' row and the organisers'. A button that goes is
// the last of its row, so that no other moves under a finger.
func (v View) tournamentButtons(t *store.Tournament, from string) [][]discordgo.Button {
	organisers := []discordgo.Button{v.manageButton(t, "button.manage", button.ManageMenu, 0)}
	if t.Over() {
		return [][]discordgo.Button{nil, organisers}
	}
	first := v.joinButton(t.ID, from)
	if t.Running() && tournament.Format(t) == scoring.League {
		first = v.playButton(t.ID, from)
	}
	players := []discordgo.Button{first, v.enterButton(t.ID, "button.leave", button.Leave, from)}
	if t.Running() {
		return [][]discordgo.Button{append(players, v.enterButton(t.ID, "button.my_game", button.MyGame, from)), organisers}
	}
	return [][]discordgo.Button{players, append(organisers, v.organiseButton(t, v.Text("button.start"), button.StartTournament, 0))}
}

func (v View) enterButton(id store.TournamentID, label string, step button.EntryStep, from string) discordgo.Button {
	return discordgo.Button{CustomID: button.ID(button.Enter{Tournament: id, Step: step, From: from}), Label: v.Text(label)}
}

func (v View) joinButton(id store.TournamentID, from string) discordgo.Button {
	return styled(v.enterButton(id, "button.join", button.Join, from), discordgo.SuccessButton)
}

func (v View) playButton(id store.TournamentID, from string) discordgo.Button {
	return styled(v.enterButton(id, "button.play", button.PlayFixture, from), discordgo.SuccessButton)
}

func (v View) standingsButton(id store.TournamentID) discordgo.Button {
	return discordgo.Button{CustomID: button.ID(button.Standings{Tournament: id}), Label: v.Text("button.standings")}
}

func styled(b discordgo.Button, style discordgo.ButtonStyle) discordgo.Button {
	b.Style = style
	return b
}

func (t table) page(page int, asker store.UserID) string {
	content := []string{t.heading()}
	switch {
	case t.Over():
		content = append(content, t.ending())
	case t.Running():
		content = append(content, t.progress())
	case page == 0:
		content = append(content, t.Text(formatTexts[tournament.Format(t.Tournament)].pitch), t.start(), small(t.rules()...))
	}
	if !t.Over() || tournament.HasTable(t.Tournament) {
		content = append(content, t.rows(page, asker)...)
	}
	return lines(append(content, t.footer(page), t.rulings())...)
}

func (t table) heading() string { return "## 🏆 " + t.title() }

func (t table) title() string {
	if t.plain {
		return t.tournamentNumber(t.ID)
	}
	return discord.Escape(t.Name)
}

func (v View) tournamentNumber(id store.TournamentID) string {
	return v.Fill("tournament.number", i18n.Args{Count: int(id)})
}

// dateAndTime is shown in each reader's own zone.
func dateAndTime(at time.Time) string { return fmt.Sprintf("<t:%d:f>", at.Unix()) }

func (t table) start() string {
	if t.Starts.IsZero() {
		return t.Text("tournament.waits")
	}
	return t.Fill("tournament.starts", i18n.Args{Word: dateAndTime(t.Starts), Time: countdown(t.Starts)})
}

func (t table) rules() []string {
	var rules []string
	switch format := tournament.Format(t.Tournament); {
	case format == scoring.Arena:
		rules = append(rules, t.Fill("tournament.minutes", i18n.Args{Count: int(t.Length / time.Minute)}))
	case format == scoring.League:
		rules = append(rules, t.Fill("tournament.days", i18n.Args{Count: int(t.Length.Hours() / 24)}))
	case t.Rounds > 0:
		rules = append(rules, t.Fill("tournament.rounds", i18n.Args{Count: t.Rounds}))
	}
	stakes := "rules.rated"
	if t.Unrated || !games.Ratable(t.Setup().Rules) {
		stakes = "tournament.unrated"
	}
	rules = slices.Concat(rules, t.rulesAndPace(t.Setup()), []string{t.Text(stakes)})
	if tournament.Repeats(t.Tournament) {
		rules = append(rules, t.Text("tournament.weekly"))
	}
	return rules
}

func (t table) progress() string {
	args := i18n.Args{Count: t.Round, Total: t.LastRound, Time: countdown(t.Deadline)}
	left := tournament.Unfinished(t.Tournament)
	switch format := tournament.Format(t.Tournament); {
	case format == scoring.Arena:
		return t.Fill("tournament.arena_ends", args)
	case format == scoring.League && !slices.ContainsFunc(t.Pairings, func(p store.Pairing) bool { return tournament.Awaited(t.Tournament, p) }):
	case format == scoring.League:
		return t.Fill("tournament.round_ends", args)
	case left == 0 && t.Round == t.LastRound: // It is about to end.
	case left == 0 && tournament.LacksPlayers(t.Tournament):
		return t.Text("tournament.needs_players")
	case left == 0:
		args.Count++
		return t.Fill("tournament.next_round", args)
	}
	args.Word = fmt.Sprint(left)
	if player, sitsOut := tournament.Bye(t.Tournament); sitsOut {
		return lines(t.Fill("tournament.round", args), small(t.Fill("tournament.bye", i18n.Args{Player: t.player(player)})))
	}
	return t.Fill("tournament.round", args)
}

func (t table) ending() string {
	ending := t.Fill(tournamentEndings[t.Ending], i18n.Args{Count: t.Round})
	if !t.WeeklySince.IsZero() && !tournament.Repeats(t.Tournament) {
		ending = lines(ending, t.Fill("tournament.weekly_stops", i18n.Args{Count: tournament.MaxEmptyWeeks}))
	}
	return ending
}

// rows adds the asker's own row, if it is on another page.
func (t table) rows(page int, asker store.UserID) (rows []string) {
	own, plays := t.Entrant(asker)
	for index, row := range t.Rows {
		if isOwn := plays && row.Player == own; index/standingsPage == page || isOwn {
			rows = append(rows, t.row(index, isOwn))
		}
	}
	if len(rows) == 0 {
		return []string{t.Text("tournament.nobody")}
	}
	return rows
}

func (t table) row(index int, own bool) string {
	row := t.Rows[index]
	entrant, name := t.Entrants[row.Player], t.player(row.Player)
	if own {
		name = "**" + name + "**"
	}
	if t.Began.IsZero() {
		return fmt.Sprintf("`%2d` %s", index+1, name)
	}
	rank := fmt.Sprintf("`%2d`", row.Rank)
	if entrant.Trophy != 0 {
		rank = rankText(entrant.Trophy)
	}
	var mark string
	switch {
	case t.Over():
	case tournament.Gone(entrant):
		mark = " · " + t.Text("tournament.gone")
	case entrant.Status == store.Paused:
		mark = " · " + t.Text("tournament.paused")
	case row.OnStreak:
		mark = " 🔥"
	}
	return rank + " " + name + " · **" + row.Points.String() + "**" + mark
}

// player is an entrant's name in public.
func (t table) player(index int) string {
	switch person, user := t.People[index], t.Entrants[index].User; {
	case person.Hidden:
		return t.Text("tournament.hidden")
	case t.plain && user != store.Forgotten:
		return userMention(user)
	default:
		return cmp.Or(discord.Escape(shortened(person.Name, maxRankedName)), t.Text("history.unknown"))
	}
}

func (t table) footer(page int) string {
	var parts []string
	if len(t.Rows) > standingsPage && (!t.Over() || tournament.HasTable(t.Tournament)) {
		parts = append(parts, t.Fill("leaderboard.page", i18n.Args{Count: page + 1, Total: lastPage(len(t.Rows), standingsPage) + 1}),
			t.Fill("tournament.players", i18n.Args{Count: len(t.Rows)}))
	}
	if t.Running() {
		parts = slices.Concat(parts, []string{t.Text(formatTexts[tournament.Format(t.Tournament)].points), t.Text(paceTexts[t.Pace].name)},
			t.variantsIn(briefVariants, t.Setup()))
	}
	if len(parts) == 0 {
		return ""
	}
	return small(parts...)
}

func (t table) rulings() string {
	if len(t.Rulings) == 0 {
		return ""
	}
	var deeds []string
	for _, ruling := range t.Rulings {
		deeds = append(deeds, t.Text(rulingTexts[ruling]))
	}
	return small(t.Fill("tournament.ruled", i18n.Args{Word: t.List(deeds), Time: countdown(t.Ruled)}))
}
