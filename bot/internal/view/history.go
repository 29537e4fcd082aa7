package view

import (
	"cmp"
	"fmt"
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
		return v.withLevel("history.bot", game.Match.Level)
	case game.Live() && game.Players[game.Seat.Other()] == "":
		return v.Text("games.anyone")
	case game.Live() && game.Opponent == "":
		return v.mention(game.Game, game.Seat.Other())
	default:
		return v.name(game.Opponent)
	}
}

func (v View) gameNumber(game *store.Game) string {
	return v.Fill("review.game", i18n.Args{Word: fmt.Sprint(game.ID)})
}

// GameChoice suggests a game to one of its players.
func (v View) GameChoice(game games.Listed) *discordgo.ApplicationCommandOptionChoice {
	args := i18n.Args{Other: cmp.Or(discord.Isolate(game.Opponent), v.name(""))}
	if game.Match.Level != match.Human {
		args.Other = v.withLevel("review.the_bot", game.Match.Level)
	}
	result := "review.drew"
	switch outcome := game.Match.Outcome; {
	case outcome.Decisive() && outcome.Winner == game.Seat:
		result = "review.won"
	case outcome.Decisive():
		result = "review.lost"
	}
	label := v.withCaveats(v.gameNumber(game.Game)+" · "+v.Fill(result, args), game.Game)
	return &discordgo.ApplicationCommandOptionChoice{Name: label, Value: fmt.Sprint(game.ID)}
}
