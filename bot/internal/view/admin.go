package view

import (
	"fmt"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/bot/internal/puzzle"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/render"
	"github.com/quarto-bot/quartobot/store"
)

// Deed is what a Moderate button confirms.
type Deed string

// The deeds. EndSeason has the season as its Step.
const (
	EndGame   Deed = "end"
	VoidGame  Deed = "void"
	EndSeason Deed = "season"
	BackOut   Deed = "cancel"
)

// MaxGamesToEnd is one row of buttons, with the one that backs out.
const MaxGamesToEnd = 4

func userMention(user store.UserID) string { return "<@" + string(user) + ">" }

func redButton(deed Deed, game store.GameID, step int, label string) discord.Button {
	return discord.Button{ID: ButtonID{Verb: Moderate, Game: game, Step: step, Name: string(deed)}.String(), Label: label, Style: discord.Danger}
}

func (v View) askModerator(question string, answers ...discord.Button) discord.Message {
	backOut := discord.Button{ID: ButtonID{Verb: Moderate, Name: string(BackOut)}.String(), Label: v.Text("button.cancel")}
	return private(question, append([]discord.Button{backOut}, answers...))
}

func (v View) gameLine(game *store.Game) string {
	players := v.about(game, match.Challenger)
	if game.Live() && game.Players[match.Opponent] == "" && game.Match.Level == match.Human {
		players.Other = v.Text("admin.anyone")
	}
	return fmt.Sprintf("`#%d` %s · %s · %s", game.ID, v.Fill("board.players", players), channelMention(game.Channel), countdown(game.Match.Changed()))
}

// AskEnd offers to end each of some live games.
func (v View) AskEnd(games []*store.Game) discord.Message {
	if len(games) == 0 {
		return v.Notice("admin.nothing_to_end")
	}
	content := []string{v.Text("admin.ask_end")}
	var buttons []discord.Button
	for _, game := range games[:min(len(games), MaxGamesToEnd)] {
		content = append(content, v.gameLine(game))
		buttons = append(buttons, redButton(EndGame, game.ID, 0, v.Fill("admin.end", i18n.Args{Count: int(game.ID)})))
	}
	if len(games) > MaxGamesToEnd {
		content = append(content, small(v.Text("admin.more_to_end")))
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
	return v.askModerator(question, redButton(VoidGame, game.ID, 0, v.Fill("admin.void", i18n.Args{Count: int(game.ID)})))
}

// AskSeason offers to end a season, counted from 0.
func (v View) AskSeason(season int) discord.Message {
	args := i18n.Args{Count: season + 1, Total: season + 2}
	return v.askModerator(v.Fill("admin.ask_season", args), redButton(EndSeason, 0, season, v.Fill("admin.season", args)))
}

// Done reports what a Moderate button did.
func (v View) Done(id ButtonID) discord.Message {
	switch Deed(id.Name) {
	case EndGame:
		return private(v.Fill("admin.ended", i18n.Args{Count: int(id.Game)}))
	case VoidGame:
		return private(v.Fill("admin.voided", i18n.Args{Count: int(id.Game)}))
	case EndSeason:
		return private(v.Fill("admin.season_begun", i18n.Args{Count: id.Step + 1, Total: id.Step + 2}))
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

// ThreadStarter is the one line that a game with a thread leaves in its channel.
func (v View) ThreadStarter(game *store.Game) discord.Message {
	id := "thread.starter"
	if game.Players[match.Opponent] == "" && game.Match.Level == match.Human {
		id = "thread.open"
	}
	return discord.Message{Content: v.Fill(id, v.about(game, match.Challenger))}
}

// ThreadName holds no person's name, since it outlives all that is stored.
func (v View) ThreadName(game *store.Game) string {
	return v.Fill("thread.name", i18n.Args{Count: int(game.ID)})
}

// DailyPuzzle is the public post of a day's puzzle.
func (v View) DailyPuzzle(daily puzzle.Puzzle) discord.Message {
	open := discord.Button{ID: ButtonID{Verb: OpenPuzzle, Name: string(puzzle.Daily)}.String(), Label: v.Text("puzzle.solve_daily"), Style: discord.Primary}
	return v.withBoard(discord.Message{
		Content: lines("### 🧩 "+v.Fill("puzzle.daily_title", i18n.Args{Word: v.winIn(daily.Turns)}), v.Text("puzzle.posted")),
		Rows:    [][]discord.Button{{open}},
	}, render.Scene{Position: daily.Position})
}
