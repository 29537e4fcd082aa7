package view

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/games"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/bot/internal/standings"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

var tableTexts = map[store.Table]struct{ title, order, nobody, button string }{
	store.ByRating:   {"leaderboard.by_rating", "leaderboard.rating_order", "leaderboard.nobody_rated", "button.by_rating"},
	store.ByComputer: {"leaderboard.by_computer", "leaderboard.computer_order", "leaderboard.nobody_computer", "button.by_computer"},
	store.ByPuzzles:  {"leaderboard.by_puzzles", "leaderboard.puzzles_order", "leaderboard.nobody_puzzles", "button.by_puzzles"},
}

// Leaderboard is one page of a table, as asker sees it.
func (v View) Leaderboard(board standings.Leaderboard, asker games.Person) discord.Message {
	return discord.Message{
		Content: v.leaderboard(board, asker, func(player store.Player) string { return discord.Escape(player.Name) }),
		Plain:   v.leaderboard(board, asker, func(player store.Player) string { return userMention(player.User) }),
		Rows:    v.leaderboardButtons(board, asker.User),
	}
}

// leaderboard leaves out each row's weakest levels, if the page is too long with them.
func (v View) leaderboard(board standings.Leaderboard, asker games.Person, name func(store.Player) string) string {
	for maxResults := len(match.Levels()); ; maxResults-- {
		page := v.leaderboardPage(board, asker, name, maxResults)
		if maxResults == 1 || utf8.RuneCountInString(page) <= discord.MaxContent {
			return page
		}
	}
}

func (v View) leaderboardPage(board standings.Leaderboard, asker games.Person, name func(store.Player) string, maxResults int) string {
	texts := tableTexts[board.Table]
	content := []string{v.Text(texts.title), v.seasonLine(board)}
	switch {
	case asker.Server == "":
		content = append(content, v.Text("leaderboard.direct"))
	case len(board.Rows) == 0 && board.PastSeason > 0:
		content = append(content, v.Text("leaderboard.nobody_then"))
	case len(board.Rows) == 0:
		content = append(content, v.Text(texts.nobody))
	}
	for index, row := range board.Rows {
		if index > 0 && proven(board, board.Rows[index-1]) && !proven(board, row) {
			content = append(content, small(v.Text("leaderboard.unproven")))
		}
		content = append(content, v.leaderboardRow(board, row, name(*row.Player), asker.User, maxResults))
	}
	if board.Asker != nil {
		content = append(content, "\n"+v.leaderboardRow(board, *board.Asker, name(*board.Asker.Player), asker.User, maxResults))
	}
	if board.Pages > 1 {
		content = append(content, small(v.Fill("leaderboard.page", i18n.Args{Count: board.Page + 1, Total: board.Pages})))
	}
	return lines(append(content, small(v.Text(texts.order)))...)
}

func proven(board standings.Leaderboard, row standings.Row) bool {
	return board.Table == store.ByRating && row.Player.Standing(board.Season).Proven
}

// seasonLine is empty until a server has had more than one season.
func (v View) seasonLine(board standings.Leaderboard) string {
	switch {
	case board.Table != store.ByRating || len(board.SeasonEnds) == 0:
		return ""
	case board.PastSeason > 0:
		return v.Fill("leaderboard.past_season", i18n.Args{Count: board.Season + 1, Time: countdown(board.SeasonEnds[board.Season])})
	default:
		return v.Fill("leaderboard.this_season", i18n.Args{Count: board.Season + 1, Time: countdown(board.SeasonEnds[board.Season-1])})
	}
}

func (v View) leaderboardButtons(board standings.Leaderboard, asker store.UserID) [][]discordgo.Button {
	id := func(table store.Table, pastSeason, page int) string {
		return button.ID(button.Ranks{PastSeason: pastSeason, Page: page, Table: table, Asker: asker})
	}
	var seasons, tables []discordgo.Button
	for _, number := range []int{board.Season, board.Season + 2} {
		if board.Table == store.ByRating && number >= 1 && number <= len(board.SeasonEnds) {
			seasons = append(seasons, discordgo.Button{CustomID: id(store.ByRating, number, 0), Label: v.Fill("button.season", i18n.Args{Count: number})})
		}
	}
	for _, table := range []store.Table{store.ByRating, store.ByComputer, store.ByPuzzles} {
		if table != board.Table || board.PastSeason > 0 {
			tables = append(tables, discordgo.Button{CustomID: id(table, 0, 0), Label: v.Text(tableTexts[table].button)})
		}
	}
	tables = append(tables, discordgo.Button{CustomID: button.ID(button.Stats{}), Label: v.Text("button.stats")})
	pages := v.pager(board.Page, board.Page+1 < board.Pages, func(page int) string { return id(board.Table, board.PastSeason, page) })
	// Four such labels to a row break on a phone.
	return slices.Collect(slices.Chunk(slices.Concat(pages, seasons, tables), 3))
}

func (v View) leaderboardRow(board standings.Leaderboard, row standings.Row, name string, asker store.UserID, maxResults int) string {
	rank := "–"
	if row.Rank > 0 {
		rank = fmt.Sprint(row.Rank)
	}
	if row.Player.User == asker {
		name = "**" + name + "**"
	}
	results := v.results(board, row.Player)
	if len(results) == 0 {
		results = []string{v.Text("leaderboard.no_games")}
	}
	return fmt.Sprintf("`%2s` %s · %s", rank, name, strings.Join(results[:min(len(results), maxResults)], " · "))
}

func (v View) results(board standings.Leaderboard, player *store.Player) []string {
	standing, puzzles := player.Standing(board.Season), player.Puzzles
	var results []string
	switch {
	case board.Table == store.ByRating && standing.Rated.Games() > 0:
		results = []string{"**" + ratingText(standing.Rating.Value, standing.Rating.Provisional()) + "**", v.tally(standing.Rated)}
	case board.Table == store.ByPuzzles && puzzles.Rated.Games() > 0:
		solved := v.Fill("leaderboard.solved", i18n.Args{Count: puzzles.Rated.Wins, Total: puzzles.Rated.Games()})
		results = []string{"**" + ratingText(puzzles.Rating.Value, puzzles.Rating.Provisional()) + "**", solved}
	case board.Table == store.ByComputer:
		for _, level := range slices.Backward(match.Levels()) {
			if tally, played := player.Computer[level]; played {
				results = append(results, v.Text(LevelText(level))+" "+v.tally(tally))
			}
		}
	}
	return results
}

func (v View) tally(tally store.Tally) string {
	return v.Fill("leaderboard.tally", i18n.Args{Wins: tally.Wins, Draws: tally.Draws, Losses: tally.Losses})
}
