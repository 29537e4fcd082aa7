package view

import (
	"strconv"

	"github.com/quarto-bot/quartobot/bot/internal/games"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// series is the running score with seat's points first, or nothing until a game
// before this one has counted.
func (v View) series(game *store.Game, seat match.Seat) []string {
	if game.Series.Games() == 0 {
		return nil
	}
	return []string{v.Fill("board.series", i18n.Args{Word: seriesScore(game, seat)})}
}

// seriesScore reads "1½–½".
func seriesScore(game *store.Game, seat match.Seat) string {
	tally := games.Series(game, seat)
	return points(tally.Wins, tally.Draws) + "–" + points(tally.Losses, tally.Draws)
}

func points(wins, draws int) string {
	switch whole := wins + draws/2; {
	case draws%2 == 0:
		return strconv.Itoa(whole)
	case whole == 0:
		return "½"
	default:
		return strconv.Itoa(whole) + "½"
	}
}
