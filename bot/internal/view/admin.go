package view

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// MaxGamesToEnd fills five rows of three buttons, with the one that backs out.
const MaxGamesToEnd = 14

func redButton(confirms button.Moderate, label string) discordgo.Button {
	return discordgo.Button{CustomID: button.ID(confirms), Label: label, Style: discordgo.DangerButton}
}

func (v View) askModerator(question string, answers ...discordgo.Button) discord.Message {
	backOut := discordgo.Button{CustomID: button.ID(button.Moderate{Deed: button.BackOut}), Label: v.Text("button.cancel")}
	return private(question, rowsOfThree(append([]discordgo.Button{backOut}, answers...))...)
}

func (v View) gameLine(game *store.Game) string {
	players := v.about(game, match.Challenger)
	if game.Live() && openToAnyone(game) {
		players.Other = v.Text("admin.anyone")
	}
	return fmt.Sprintf("`#%d` %s · %s · %s", game.ID, v.Fill("board.players", players), channelMention(game.Channel), countdown(game.Match.Changed()))
}

// AskEnd offers to end each of some live games, and says how many more there are.
func (v View) AskEnd(games []*store.Game, more int) discord.Message {
	if len(games) == 0 {
		return v.Notice("admin.nothing_to_end")
	}
	content := []string{v.Text("admin.ask_end")}
	var buttons []discordgo.Button
	for _, game := range games {
		content = append(content, v.gameLine(game))
		buttons = append(buttons, redButton(button.Moderate{Deed: button.EndGame, Game: game.ID}, v.Fill("admin.end", i18n.Args{Count: int(game.ID)})))
	}
	if more > 0 {
		content = append(content, small(v.Fill("admin.more_to_end", i18n.Args{Count: more})))
	}
	return v.askModerator(lines(content...), buttons...)
}

// AskVoid shows a result, and offers to void it.
func (v View) AskVoid(game *store.Game) discord.Message {
	result := v.Text("result.draw")
	if outcome := game.Match.Outcome; outcome.Decisive() {
		result = v.Fill("result.wins", v.about(game, outcome.Winner))
	}
	question := lines(v.Text("admin.ask_void"), v.gameLine(game), "**"+result+"**", v.ratingChanges(game))
	return v.askModerator(question, redButton(button.Moderate{Deed: button.VoidGame, Game: game.ID}, v.Fill("admin.void", i18n.Args{Count: int(game.ID)})))
}

// AskSeason offers to end a season, counted from 0.
func (v View) AskSeason(season int) discord.Message {
	args := i18n.Args{Count: season + 1, Total: season + 2}
	return v.askModerator(v.Fill("admin.ask_season", args), redButton(button.Moderate{Deed: button.EndSeason, Season: season}, v.Fill("admin.season", args)))
}

// Done reports what a Moderate button did.
func (v View) Done(done button.Moderate) discord.Message {
	switch done.Deed {
	case button.EndGame:
		return private(v.Fill("admin.ended", i18n.Args{Count: int(done.Game)}))
	case button.VoidGame:
		return private(v.Fill("admin.voided", i18n.Args{Count: int(done.Game)}))
	case button.EndSeason:
		return private(v.Fill("admin.season_begun", i18n.Args{Count: done.Season + 1, Total: done.Season + 2}))
	default:
		return v.Notice("admin.backed_out")
	}
}

// Hidden reports that a person is off the leaderboard, or back on it.
func (v View) Hidden(user store.UserID, hidden bool) discord.Message {
	id := "admin.unhidden"
	if hidden {
		id = "admin.hidden"
	}
	return private(v.Fill(id, i18n.Args{Player: userMention(user)}))
}
