package view_test

import (
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/games"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/bot/internal/standings"
	"github.com/quarto-bot/quartobot/bot/internal/view"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// fullPage has ten rows, the asker's and what they need, all with one name and count in every tally.
func fullPage(table store.Table, name string, count int) (standings.Leaderboard, games.Person) {
	tally := store.Tally{Wins: count, Draws: count, Losses: count}
	player := store.Player{User: "18446744073709551615", Name: name, Computer: map[match.Level]store.Tally{}}
	player.Rated, player.Puzzles.Rated = tally, tally
	player.Rating.Value, player.Puzzles.Rating.Value = 2500, 2500
	for _, level := range match.Levels() {
		player.Computer[level] = tally
	}
	row := standings.Row{Rank: 1000, Player: &player}
	board := standings.Leaderboard{Listing: standings.Listing{Table: table}, Page: 99, Pages: 100, Asker: &row}
	board.Needs = standings.Needs{Games: 4, People: 2}
	board.Season, board.SeasonEnds, player.Season = 1, []time.Time{time.Unix(2e9, 0)}, 1
	for range 10 {
		board.Rows = append(board.Rows, row)
	}
	return board, games.Person{Server: "1", User: player.User}
}

func TestTheLongestLeaderboardFitsInAMessage(t *testing.T) {
	name := strings.Repeat("*", 32)
	for _, language := range i18n.All() {
		for _, table := range []store.Table{store.ByRating, store.ByComputer, store.ByPuzzles} {
			for _, count := range []int{9, 999, 999_999} {
				message := view.View{Language: language}.Leaderboard(fullPage(table, name, count))
				length := max(utf8.RuneCountInString(message.Content), utf8.RuneCountInString(message.Plain))
				if names := strings.Count(message.Content, discord.Escape(name[:18]+"…")); length > 2000 || names != 12 {
					t.Errorf("%s, %s, tallies of %d: %d characters and %d names", language.Code, table, count, length, names)
				}
			}
		}
	}
}

func TestARowAgainstTheBotStartsWithTheResultThatRanksIt(t *testing.T) {
	board, asker := fullPage(store.ByComputer, "name", 0)
	for want, tallies := range map[string]map[match.Level]store.Tally{
		"** · Easy 1W 0D 0L\n": {match.Perfect: {Losses: 5}, match.Easy: {Wins: 1}},
		"** · Hard 0W 0D 5L\n": {match.Hard: {Losses: 5}, match.Easy: {Losses: 1}},
	} {
		board.Asker.Player.Computer = tallies
		if page := (view.View{Language: i18n.For("en")}).Leaderboard(board, asker).Content; !strings.Contains(page, want) {
			t.Errorf("no %q in:\n%s", want, page)
		}
	}
}

func TestOnlyALeaderboardThatIsTooLongLosesItsWeakestLevel(t *testing.T) {
	for name, wantEasy := range map[string]int{"short": 11, strings.Repeat("*", 32): 0} {
		page := view.View{Language: i18n.For("fr")}.Leaderboard(fullPage(store.ByComputer, name, 999_999)).Content
		if strings.Count(page, "Facile") != wantEasy || strings.Count(page, "Moyen") != 11 {
			t.Errorf("want Facile %d times and Moyen 11 times in:\n%s", wantEasy, page)
		}
	}
}
