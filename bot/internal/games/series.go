package games

import (
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// Series is seat's results in a game and in those that it is a rematch of. Each game
// stores the results before it, so no other game is read.
func Series(game *store.Game, seat match.Seat) store.Tally {
	tally := game.Series
	if seat == match.Opponent {
		tally.Wins, tally.Losses = tally.Losses, tally.Wins
	}
	switch outcome := game.Match.Outcome; {
	case game.Annulled || !outcome.HasResult():
	case outcome.Drawn():
		tally.Draws++
	case outcome.Winner == seat:
		tally.Wins++
	default:
		tally.Losses++
	}
	return tally
}
