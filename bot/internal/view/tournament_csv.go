package view

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/tournament"
	"github.com/quarto-bot/quartobot/bot/internal/tournament/scoring"
)

// byteOrderMark tells a spreadsheet that the file is UTF-8.
const byteOrderMark = "\ufeff"

var tieBreakTexts = map[scoring.Format][2]string{
	scoring.Arena:  {"csv.tie_wins", "csv.opponents"},
	scoring.Swiss:  {"csv.buchholz", "csv.sonneborn"},
	scoring.League: {"csv.among_tied", "csv.sonneborn"},
}

// TournamentResults is a private message with a tournament's table as a CSV file.
func (v View) TournamentResults(standings tournament.Standings) discord.Message {
	t, ties := table{View: v, Standings: standings}, tieBreakTexts[tournament.Format(standings.Tournament)]
	var header []string
	for _, id := range []string{"csv.row", "csv.rank", "csv.name", "csv.points", "csv.wins", "csv.draws", "csv.losses", ties[0], ties[1], "csv.games"} {
		header = append(header, v.Text(id))
	}
	records, games := [][]string{header}, t.gamesByPlayer()
	for index, row := range t.Rows {
		records = append(records, []string{
			strconv.Itoa(index + 1), strconv.Itoa(row.Rank), asText(cmp.Or(t.People[row.Player].Name, v.Text("history.unknown"))), row.Points.Decimal(),
			strconv.Itoa(row.Wins), strconv.Itoa(row.Draws), strconv.Itoa(row.Losses),
			fmt.Sprint(row.TieBreaks[0]), fmt.Sprint(row.TieBreaks[1]), strings.Join(games[row.Player], " "),
		})
	}
	file := bytes.NewBufferString(byteOrderMark)
	_ = csv.NewWriter(file).WriteAll(records) // A buffer takes every write.
	message := private(v.Text("csv.about"))
	message.Image = &discord.Image{Name: fmt.Sprintf("tournament-%d.csv", t.ID), Data: file.Bytes()}
	return message
}

// asText keeps a spreadsheet from taking a name for a formula, a number or a date. The
// separators go too, since a spreadsheet set to split on them would start a new cell there.
func asText(name string) string {
	name = strings.NewReplacer(";", " ", "\t", " ", "\r", " ", "\n", " ").Replace(name)
	if first, _ := utf8.DecodeRuneInString(name); !unicode.IsLetter(first) {
		return "'" + name
	}
	return name
}

// gamesByPlayer writes each result as its letter and the opponent's row, such as "W3".
func (t table) gamesByPlayer() [][]string {
	games, rowOf := make([][]string, len(t.Entrants)), make([]int, len(t.Entrants))
	for index, row := range t.Rows {
		rowOf[row.Player] = index + 1
	}
	letters := map[scoring.Result][2]string{
		scoring.FirstWins: {"csv.won", "csv.lost"}, scoring.SecondWins: {"csv.lost", "csv.won"}, scoring.Draw: {"csv.drew", "csv.drew"},
	}
	for _, p := range t.Pairings {
		results, counts := letters[tournament.Result(p)]
		switch {
		case p.Players[1] == scoring.Nobody:
			games[p.Players[0]] = append(games[p.Players[0]], t.Text("csv.bye"))
		case counts && !slices.Contains([]int{rowOf[p.Players[0]], rowOf[p.Players[1]]}, 0):
			for seat, player := range p.Players {
				games[player] = append(games[player], fmt.Sprint(t.Text(results[seat]), rowOf[p.Players[1-seat]]))
			}
		}
	}
	return games
}
