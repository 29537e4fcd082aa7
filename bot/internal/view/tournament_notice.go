package view

import (
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/bot/internal/tournament"
	"github.com/quarto-bot/quartobot/bot/internal/tournament/scoring"
	"github.com/quarto-bot/quartobot/store"
)

// maxCalled is how many mentions fit in a message.
const maxCalled = 70

// TournamentNotice is the message that gives the podium, opens a league's round, or calls
// the players back after an outage.
func (v View) TournamentNotice(standings tournament.Standings) discord.Message {
	t := standings.Tournament
	switch {
	case tournament.HasTable(t):
		return v.finalTable(standings)
	case t.Over():
		return v.bothWays(standings, func(t table) string { return "**" + t.title() + "** · " + t.ending() })
	case tournament.Format(t) == scoring.League:
		var due []store.UserID
		for _, p := range t.Pairings {
			if p.Round == t.Round {
				due = append(due, stillIn(t, p.Players[:])...)
			}
		}
		return v.call(standings, "tournament.round_open", due, v.playButton(t.ID, ""))
	}
	var paused []store.UserID
	for _, entrant := range t.Entrants {
		if entrant.Status == store.Paused {
			paused = append(paused, entrant.User)
		}
	}
	return v.call(standings, "tournament.roll_call", paused, v.joinButton(t.ID, ""))
}

// stillIn returns a fixture's players, or nobody if either has gone.
func stillIn(t *store.Tournament, players []int) (users []store.UserID) {
	for _, player := range players {
		if tournament.Gone(t.Entrants[player]) {
			return nil
		}
		users = append(users, t.Entrants[player].User)
	}
	return users
}

// call pings some of the players, and gives them a button to answer with.
func (v View) call(standings tournament.Standings, text string, users []store.UserID, answer discordgo.Button) discord.Message {
	var mentions, pings []string
	for _, user := range pageOf(users, 0, maxCalled) {
		mentions, pings = append(mentions, userMention(user)), append(pings, string(user))
	}
	message := v.bothWays(standings, func(t table) string {
		args := i18n.Args{Word: t.title(), Count: t.Round, Total: t.LastRound, Time: dateAndTime(t.Deadline)}
		if len(mentions) == 0 {
			return t.Fill(text, args)
		}
		return lines(t.Fill(text, args), small(strings.Join(mentions, " ")))
	})
	message.Ping, message.Rows = pings, [][]discordgo.Button{{answer, v.standingsButton(standings.ID)}}
	return message
}

func (v View) finalTable(standings tournament.Standings) discord.Message {
	message := v.bothWays(standings, func(t table) string {
		content := []string{t.heading(), t.ending()}
		for index := range min(len(t.Rows), finalRows) {
			content = append(content, t.row(index, false))
		}
		return lines(append(content, t.rulings())...)
	})
	var places []place
	for _, row := range standings.Rows {
		if entrant := standings.Entrants[row.Player]; entrant.Trophy != 0 {
			step := place{Rank: entrant.Trophy, Score: row.Points.String()}
			if !standings.People[row.Player].Hidden {
				step.Name = entrant.PictureName
			}
			places = append(places, step)
		}
	}
	message.Image, message.Rows = v.podium(places), [][]discordgo.Button{{v.standingsButton(standings.ID)}}
	return message
}

// Fixture is the message in which one player of a league challenges the other.
func (v View) Fixture(t *store.Tournament, p store.Pairing) discord.Message {
	var challenger int
	if p.Challenge != nil {
		challenger = int(p.Challenge.Seat)
	}
	invited := t.Entrants[p.Players[1-challenger]]
	args := i18n.Args{
		Player: v.entrantMention(t, p.Players[challenger]), Other: v.entrantMention(t, p.Players[1-challenger]),
		Count: p.Round, Time: dateAndTime(t.Deadline),
	}
	switch {
	case p.Challenge != nil && tournament.Awaited(t, p) && !tournament.Gone(invited):
		return discord.Message{
			Content: v.Fill("tournament.challenge", args), Ping: []string{string(invited.User)},
			Rows: [][]discordgo.Button{{v.playButton(t.ID, "")}},
		}
	case p.Game != 0:
		return discord.Message{Content: small(v.Fill("tournament.challenge_taken", args))}
	default:
		return discord.Message{Content: small(v.Fill("tournament.challenge_over", args))}
	}
}

func (v View) entrantMention(t *store.Tournament, player int) string {
	if user := t.Entrants[player].User; user != store.Forgotten {
		return userMention(user)
	}
	return "*" + v.name("") + "*"
}
