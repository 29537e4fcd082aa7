package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/games"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/bot/internal/puzzle"
	"github.com/quarto-bot/quartobot/bot/internal/standings"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

var tableTexts = map[store.Table]struct{ title, order, nobody, button string }{
	store.ByRating:   {"leaderboard.by_rating", "leaderboard.rating_order", "leaderboard.nobody_rated", "button.by_rating"},
	store.ByComputer: {"leaderboard.by_computer", "leaderboard.computer_order", "leaderboard.nobody_computer", "button.by_computer"},
	store.ByPuzzles:  {"leaderboard.by_puzzles", "leaderboard.puzzles_order", "leaderboard.nobody_puzzles", "button.by_puzzles"},
}

// maxRankedName keeps a long name from spreading its row over three lines of a phone.
const maxRankedName = 18

var medals = []string{"🥇", "🥈", "🥉"}

func rankedName(player store.Player) string {
	return cmp.Or(discord.Escape(shortened(player.Name, maxRankedName)), rankedMention(player))
}

func rankedMention(player store.Player) string { return userMention(player.User) }

// Leaderboard is one page of a table, as asker sees it.
func (v View) Leaderboard(board standings.Leaderboard, asker games.Person) discord.Message {
	return discord.Message{
		Content: v.leaderboard(board, asker, rankedName),
		Plain:   v.leaderboard(board, asker, rankedMention),
		Rows:    v.leaderboardButtons(board, asker),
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
		return lines(append(content, v.Text("leaderboard.nobody_then"))...)
	case len(board.Rows) == 0:
		return lines(append(content, v.Text(texts.nobody))...)
	}
	var askerName string
	write := func(row standings.Row) string {
		shown := name(*row.Player)
		if row.Player.User == asker.User {
			shown = "**" + shown + "**"
			askerName = shown
		}
		return v.leaderboardRow(board, row, shown, maxResults)
	}
	for index, row := range board.Rows {
		if inSecondGroup(board, row) && (index == 0 || !inSecondGroup(board, board.Rows[index-1])) {
			content = append(content, "### "+v.Text("leaderboard.not_established"))
		}
		content = append(content, write(row))
	}
	if board.Asker != nil {
		content = append(content, write(*board.Asker))
	}
	footer := v.Text(texts.order)
	if board.Pages > 1 {
		footer = v.Fill("leaderboard.page", i18n.Args{Count: board.Page + 1, Total: board.Pages}) + " · " + footer
	}
	return lines(append(content, small(footer), v.needsLine(board.Needs, askerName))...)
}

func inSecondGroup(board standings.Leaderboard, row standings.Row) bool {
	return board.Table == store.ByRating && !row.Player.Standing(board.Season).Established(board.At)
}

// needsLine tells a player what it takes to be established, and is empty if nothing is missing.
func (v View) needsLine(needs standings.Needs, name string) string {
	var missing []string
	if needs.Games > 0 {
		missing = append(missing, v.Fill("leaderboard.need_games", i18n.Args{Count: needs.Games}))
	}
	if needs.People > 0 {
		missing = append(missing, v.Fill("leaderboard.need_people", i18n.Args{Count: needs.People}))
	}
	if needs.Return {
		missing = append(missing, v.Text("leaderboard.need_return"))
	}
	if len(missing) == 0 {
		return ""
	}
	return small(v.Fill("leaderboard.needs", i18n.Args{Player: name, Word: v.List(missing)}))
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

func (v View) leaderboardButtons(board standings.Leaderboard, asker games.Person) [][]discordgo.Button {
	id := func(table store.Table, pastSeason, page int) string {
		return button.ID(button.Ranks{PastSeason: pastSeason, Page: page, Table: table, Asker: asker.User})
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
	rows := rowsOfThree(slices.Concat(pages, seasons, tables))
	if len(board.Rows) == 0 && board.PastSeason == 0 && asker.Server != "" {
		return slices.Insert(rows, 0, []discordgo.Button{v.invitation(board.Table)})
	}
	return rows
}

// invitation starts what it takes to get onto an empty table.
func (v View) invitation(table store.Table) (invite discordgo.Button) {
	switch table {
	case store.ByComputer:
		invite = discordgo.Button{CustomID: button.ID(button.FirstGame{}), Label: v.Text("button.computer")}
	case store.ByPuzzles:
		invite = v.puzzleButton(puzzle.Suited, "puzzle.first")
	default:
		invite = discordgo.Button{CustomID: button.ID(button.ChallengeAnyone{}), Label: v.Text("leaderboard.start")}
	}
	invite.Style = discordgo.PrimaryButton
	return invite
}

// leaderboardRow puts a rating before the name, so that the ratings form a column.
func (v View) leaderboardRow(board standings.Leaderboard, row standings.Row, name string, maxResults int) string {
	standing, puzzles := row.Player.Standing(board.Season), row.Player.Puzzles
	var parts []string
	switch {
	case board.Table == store.ByRating && standing.Rated.Games() > 0:
		parts = []string{"**" + ratingAt(standing.Rating, board.At) + "**", name, v.tally(standing.Rated)}
	case board.Table == store.ByPuzzles && puzzles.Rated.Games() > 0:
		solved := v.Fill("leaderboard.solved", i18n.Args{Count: puzzles.Rated.Wins, Total: puzzles.Rated.Games()})
		parts = []string{"**" + ratingAt(puzzles.Rating, board.At) + "**", name, solved}
	case board.Table == store.ByComputer && len(row.Player.Computer) > 0:
		results := v.computerResults(row.Player)
		parts = append([]string{name}, results[:min(len(results), maxResults)]...)
	default:
		parts = []string{name, v.Text("leaderboard.no_games")}
	}
	return rankText(row.Rank) + " " + strings.Join(parts, " · ")
}

func rankText(rank int) string {
	switch {
	case rank == 0:
		return "` –`"
	case rank <= len(medals):
		return medals[rank-1]
	default:
		return fmt.Sprintf("`%2d`", rank)
	}
}

// computerResults lists the levels that the table ranks by, which are those with a win
// or a draw, strongest first. Someone with only losses gets the strongest that they tried.
func (v View) computerResults(player *store.Player) []string {
	var scored, lost []string
	for _, level := range slices.Backward(match.Levels()) {
		tally := player.Computer[level]
		if result := v.Text(LevelText(level)) + " " + v.tally(tally); tally.Wins+tally.Draws > 0 {
			scored = append(scored, result)
		} else if tally.Losses > 0 && lost == nil {
			lost = []string{result}
		}
	}
	if scored == nil {
		return lost
	}
	return scored
}

func (v View) tally(tally store.Tally) string {
	return v.Fill("leaderboard.tally", i18n.Args{Wins: tally.Wins, Draws: tally.Draws, Losses: tally.Losses})
}
