package view

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/games"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// Board is the public message that shows a game, with the pings that it owes.
func (v View) Board(game *store.Game) discord.Message {
	message := v.game(game)
	for seat, owed := range game.Board.Ping {
		if owed {
			message.Ping = append(message.Ping, string(game.Players[seat]))
		}
	}
	return message
}

// game is a challenge, a live board or a result.
func (v View) game(game *store.Game) discord.Message {
	if !game.Match.Started() {
		return v.challenge(game)
	}
	v = v.For(game.Comfort[:]...)
	var message discord.Message
	if game.Live() {
		message.Content, message.Rows = v.prompt(game), v.boardButtons(game)
	} else {
		message.Content = lines("## "+v.result(game), v.footer(game))
		message.Rows = [][]discordgo.Button{{{CustomID: button.ID(button.Rematch(button.On(game))), Label: v.Text("button.rematch"), Style: discordgo.PrimaryButton}}}
		if game.Tournament != 0 {
			message.Rows[0] = v.afterTournamentGame(game)
		}
		if games.CanUndoLoss(game) {
			message.Rows[0] = append(message.Rows[0], discordgo.Button{CustomID: button.ID(button.UndoLoss(button.On(game))), Label: v.Text("button.undo")})
		}
		if len(game.Match.Moves()) > 0 {
			message.Rows[0] = append(message.Rows[0], v.reviewButton(game), v.replayButton(game, "replay.button"))
		}
	}
	scene := sceneOf(game.Match)
	scene.Strip = gameStrip(game)
	return v.withBoard(message, scene)
}

// footer names a finished game's players with their new ratings, its rules and its number.
func (v View) footer(game *store.Game) string {
	players := v.about(game, match.Challenger)
	if game.Ratings != nil && !game.Annulled {
		players.Player += " " + newRating(game.Ratings[match.Challenger])
		players.Other += " " + newRating(game.Ratings[match.Opponent])
	}
	parts := slices.Concat([]string{v.Fill("board.players", players)}, v.series(game, match.Challenger), v.conditions(game.Match))
	return small(append(parts, v.gameNumber(game))...)
}

// Watched is a spectator's private look at a game.
func (v View) Watched(game *store.Game) discord.Message {
	message := v.game(game)
	message.Rows, message.Private = nil, true
	return message
}

// conditions lists what sets a match apart from a classic one between people.
func (v View) conditions(m match.Match) []string {
	var conditions []string
	if m.Level != match.Human {
		conditions = append(conditions, v.withLevel("rules.computer", m.Level))
	}
	if m.Coach {
		conditions = append(conditions, v.Text("rules.coached"))
	} else if m.Assisted {
		conditions = append(conditions, v.Text("rules.assisted"))
	}
	return append(conditions, v.variantsIn(briefVariants, m.Setup)...)
}
