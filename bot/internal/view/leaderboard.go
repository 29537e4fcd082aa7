package view

import (
	"fmt"
	"slices"
	"strings"

	"github.com/quarto-bot/quartobot/bot/internal/arena"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

var tableTexts = map[store.Table]struct {
	title, order, nobody string
	// other is the table that the button named switchTo opens.
	other    store.Table
	switchTo string
}{
	store.ByRating:   {"leaderboard.by_rating", "leaderboard.rating_order", "leaderboard.nobody_rated", store.ByComputer, "button.by_computer"},
	store.ByComputer: {"leaderboard.by_computer", "leaderboard.computer_order", "leaderboard.nobody_computer", store.ByRating, "button.by_rating"},
}

// Table returns the table of a Ranks button.
func (b ButtonID) Table() (store.Table, error) {
	if _, known := tableTexts[store.Table(b.Name)]; !known {
		return "", ErrUnknownButton
	}
	return store.Table(b.Name), nil
}

// Leaderboard is one page of a table, as asker sees it.
func (v View) Leaderboard(board arena.Leaderboard, asker arena.Person) discord.Message {
	message := v.leaderboard(board, asker, func(player store.Player) string { return discord.Escape(player.Name) })
	message.Plain = v.leaderboard(board, asker, func(player store.Player) string { return "<@" + string(player.User) + ">" }).Content
	return message
}

func (v View) leaderboard(board arena.Leaderboard, asker arena.Person, name func(store.Player) string) discord.Message {
	texts := tableTexts[board.Table]
	content := []string{v.Text(texts.title)}
	switch {
	case asker.Server == "":
		content = append(content, v.Text("leaderboard.direct"))
	case len(board.Rows) == 0:
		content = append(content, v.Text(texts.nobody))
	}
	for _, row := range board.Rows {
		content = append(content, v.leaderboardRow(board.Table, row, name(*row.Player), asker.User))
	}
	if board.Asker != nil {
		content = append(content, "\n"+v.leaderboardRow(board.Table, *board.Asker, name(*board.Asker.Player), asker.User))
	}
	if board.Pages > 1 {
		content = append(content, small(v.Fill("leaderboard.page", i18n.Args{Count: board.Page + 1, Total: board.Pages})))
	}
	content = append(content, small(v.Text(texts.order)))

	button := func(label string, table store.Table, page int) discord.Button {
		return discord.Button{ID: ButtonID{Verb: Ranks, Step: page, Name: string(table), Value: string(asker.User)}.String(), Label: v.Text(label)}
	}
	var buttons []discord.Button
	if board.Pages > 1 {
		previous, next := button("button.previous", board.Table, max(0, board.Page-1)), button("button.next", board.Table, board.Page+1)
		previous.Disabled, next.Disabled = board.Page == 0, board.Page == board.Pages-1
		buttons = append(buttons, previous, next)
	}
	buttons = append(buttons, button(texts.switchTo, texts.other, 0), discord.Button{ID: ButtonID{Verb: Stats}.String(), Label: v.Text("button.stats")})
	return discord.Message{Content: lines(content...), Rows: [][]discord.Button{buttons}}
}

func (v View) leaderboardRow(table store.Table, row arena.Row, name string, asker store.UserID) string {
	rank := "–"
	if row.Rank > 0 {
		rank = fmt.Sprint(row.Rank)
	}
	if row.Player.User == asker {
		name = "**" + name + "**"
	}
	results := v.results(table, row.Player)
	if len(results) == 0 {
		results = []string{v.Text("leaderboard.no_games")}
	}
	return fmt.Sprintf("`%2s` %s · %s", rank, name, strings.Join(results, " · "))
}

func (v View) results(table store.Table, player *store.Player) []string {
	if table == store.ByRating {
		if player.Rated.Games() == 0 {
			return nil
		}
		return []string{"**" + ratingText(player.Rating.Value, player.Rating.Provisional()) + "**", v.tally(player.Rated)}
	}
	var results []string
	for _, level := range slices.Backward(match.Levels()) {
		if tally, played := player.Computer[level]; played {
			results = append(results, v.Text(LevelText(level))+" "+v.tally(tally))
		}
	}
	return results
}

func (v View) tally(tally store.Tally) string {
	return v.Fill("leaderboard.tally", i18n.Args{Wins: tally.Wins, Draws: tally.Draws, Losses: tally.Losses})
}
