package standings

import (
	"slices"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/games"
	"github.com/quarto-bot/quartobot/engine/rating"
	"github.com/quarto-bot/quartobot/store"
)

// maxRecount bounds the games that are read to count a streak again.
const maxRecount = 200

// Voided takes a result out of all that it counted for.
func (Service) Voided(tx *store.Tx, game *store.Game, now time.Time) error {
	r := result{game, tx, now}
	players, err := r.players()
	if err != nil {
		return err
	}
	if r.Ratings != nil {
		for _, player := range players {
			r.unrate(player)
			if err := r.recountStreaks(player); err != nil {
				return err
			}
		}
	}
	return r.tally(players, -1)
}

// unrate gives back the points. Later games keep theirs, since rating them again
// would spread to everyone whom the players have met since.
func (r result) unrate(player *store.Player) {
	seat, _ := r.Seat(player.User)
	standing, moved, curve := player.Standing(r.Season), r.Ratings[seat], player.Curve
	switch {
	case standing.Rated.Games() <= 1:
		standing.Rating, player.Curve = rating.New(), nil
	case standing.Rating.Value == moved.After:
		standing.Rating, player.Curve = moved.Prior, curve[:max(0, len(curve)-1)]
	default:
		standing.Rating.Value -= moved.After - moved.Before
		r.plot(player, standing.Rating)
	}
	if r.Season != player.Season {
		player.Curve = curve // It shows the current season alone.
	}
	player.SetStanding(standing)
}

// recountStreaks leaves this game out. A best streak that is too old to be read stands.
func (r result) recountStreaks(player *store.Player) error {
	ids, err := r.tx.History(r.Server, player.User, 0, maxRecount)
	if err != nil {
		return err
	}
	latest, err := games.List(r.tx, player.User, ids)
	if player.Streak = 0; len(ids) < maxRecount {
		player.BestStreak = 0
	}
	for _, game := range slices.Backward(latest) {
		switch outcome := game.Match.Outcome; {
		case game.Ratings == nil || game.Annulled || game.ID == r.ID:
		case outcome.Decisive() && outcome.Winner == game.Seat:
			player.Streak++
			player.BestStreak = max(player.BestStreak, player.Streak)
		default:
			player.Streak = 0
		}
	}
	return err
}
