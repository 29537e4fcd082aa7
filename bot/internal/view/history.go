package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/games"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/bot/internal/standings"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// HistoryPage is the number of games on a page: one row of buttons.
const HistoryPage = 5

// gamesPage is the number of links that fit in a message.
const gamesPage = 7

// History is a private page of finished games, each with a button to its review.
func (v View) History(history standings.History) discord.Message {
	content := []string{v.Fill("history.title", i18n.Args{Player: v.name(history.Player.Name)})}
	if len(history.Games) == 0 {
		return private(lines(append(content, v.Text("history.none"))...))
	}
	var reviews []discordgo.Button
	for _, game := range history.Games {
		content = append(content, v.historyRow(game))
		reviews = append(reviews, discordgo.Button{CustomID: button.ID(button.Review{Game: game.ID}), Label: fmt.Sprint("#", game.ID)})
	}
	content = append(content, small(v.Text("history.review")))
	pageID := func(page int) string { return button.ID(button.History{Page: page, User: history.Player.User}) }
	download := discordgo.Button{CustomID: button.ID(button.Download{User: history.Player.User}), Label: v.Text("history.download")}
	return private(lines(content...), reviews, append(v.pager(history.Page, history.More, pageID), download))
}

func (v View) historyRow(game games.Listed) string {
	id := "history.lost"
	if outcome := game.Match.Outcome; outcome.Drawn() {
		id = "history.drew"
	} else if outcome.Winner == game.Seat {
		id = "history.won"
	}
	row := fmt.Sprintf("`#%d` %s", game.ID, v.Fill(id, i18n.Args{Other: v.opponent(game)}))
	if game.Ratings != nil && !game.Annulled {
		row += " " + ratingGain(game.Ratings[game.Seat])
	}
	if caveats := v.caveats(game.Game); len(caveats) > 0 {
		row += " · **" + strings.Join(caveats, " · ") + "**"
	}
	return withTournament(row, game.Game) + " · " + countdown(game.Match.Changed())
}

// withTournament follows a text about a game with the name of its tournament, if it has one.
func withTournament(text string, game *store.Game) string {
	if game.Tournament == 0 {
		return text
	}
	return text + " · 🏆 " + discord.Escape(shortened(game.TournamentName, maxRankedName))
}

// caveats lists why a finished game's result doesn't count in full.
func (v View) caveats(game *store.Game) []string {
	var caveats []string
	if game.Match.Assisted {
		caveats = append(caveats, v.Text("history.assisted"))
	}
	if game.Annulled && game.Match.Outcome.HasResult() {
		caveats = append(caveats, v.Text("history.voided"))
	}
	return caveats
}

// withCaveats follows a text about a game with its caveats.
func (v View) withCaveats(text string, game *store.Game) string {
	return strings.Join(append([]string{text}, v.caveats(game)...), " · ")
}

func (v View) opponent(game games.Listed) string {
	switch {
	case game.Match.Level != match.Human:
		return v.Fill("history.bot", i18n.Args{Level: v.Text(LevelText(game.Match.Level))})
	case game.Live() && game.Players[game.Seat.Other()] == "":
		return v.Text("games.anyone")
	case game.Live() && game.Opponent == "":
		return v.mention(game.Game, game.Seat.Other())
	default:
		return v.name(game.Opponent)
	}
}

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

// pager returns the buttons that lead to the pages beside one, if it isn't the only one.
func (v View) pager(page int, more bool, id func(page int) string) []discordgo.Button {
	if page == 0 && !more {
		return nil
	}
	return []discordgo.Button{
		{CustomID: id(max(0, page-1)), Label: v.Text("button.previous"), Disabled: page == 0},
		{CustomID: id(page + 1), Label: v.Text("button.next"), Disabled: !more},
	}
}

// linkTo returns the address of a game's board.
func linkTo(game *store.Game) string {
	return messageLink(game.PlayedIn(), game.Channel, game.Board.Message)
}

func messageLink(server store.ServerID, channel store.ChannelID, message store.MessageID) string {
	return fmt.Sprintf("https://discord.com/channels/%s/%s/%s", cmp.Or(server, "@me"), channel, message)
}
