package view

import (
	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/bot/internal/standings"
	"github.com/quarto-bot/quartobot/store"
)

// finalRows is as many as fit a phone's screen together with the podium.
const finalRows = 5

// SeasonEnd announces the end of a season, with its podium and the top of its table.
func (v View) SeasonEnd(final standings.Leaderboard) discord.Message {
	rows := final.Rows[:min(finalRows, len(final.Rows))]
	args := i18n.Args{Count: final.Season + 1, Total: final.Season + 2}
	text := func(name func(store.Player) string) string {
		content := []string{v.Fill("season.over", args)}
		for _, row := range rows {
			content = append(content, v.leaderboardRow(final, row, name(*row.Player), 0))
		}
		if len(rows) == 0 {
			content = append(content, v.Text("season.empty"))
		}
		return lines(append(content, small(v.Fill("season.next", args)))...)
	}
	var places []place
	for _, row := range rows {
		places = append(places, place{Rank: row.Rank, Name: row.Player.Name, Score: ratingAt(row.Player.Standing(final.Season).Rating, final.At)})
	}
	return discord.Message{
		Content: text(rankedName), Plain: text(rankedMention), Image: v.podium(places),
		Rows: [][]discordgo.Button{{v.invitation(store.ByRating)}},
	}
}
