package view

import (
	"fmt"
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/games"
)

// gamesPage is the number of links that fit in a message.
const gamesPage = 7

// Games is a private page of someone's live games, with links to their boards.
func (v View) Games(live []games.Listed, page int) discord.Message {
	if len(live) == 0 {
		return v.Notice("games.none")
	}
	pages := slices.Collect(slices.Chunk(live, gamesPage))
	page = min(page, len(pages)-1)
	content := []string{v.Text("games.title")}
	for _, game := range pages[page] {
		id := "games.waiting"
		if game.Match.Mover == game.Seat {
			id = "games.your_turn"
		}
		row := fmt.Sprintf("[%s](%s) · %s", v.Text(id), linkTo(game.Game), v.opponent(game))
		if game.Match.Timed() {
			row += " · " + countdown(game.Match.Deadline)
		}
		content = append(content, row)
	}
	pageID := func(page int) string { return button.ID(button.Games{Page: page}) }
	return private(lines(content...), v.pager(page, page+1 < len(pages), pageID))
}

func (v View) gamesButton() discordgo.Button {
	return discordgo.Button{CustomID: button.ID(button.Games{}), Label: v.Text("button.games")}
}
