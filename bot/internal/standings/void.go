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
			rated, complete, err := r.otherRatedGames(player)
			if err != nil {
				return err
			}
			r.unrate(player, rated)
			recountStreaks(player, rated, complete)
		}
	}
	return r.tally(players, -1)
}

// otherRatedGames lists the player's rated games that still count, latest first.
// It also reports whether those are all of them.
func (r result) otherRatedGames(player *store.Player) (rated []games.Listed, complete bool, err error) {
	ids, err := r.tx.History(r.Server, player.User, 0, maxRecount)
	if err != nil {
		return nil, false, err
	}
	rated, err = games.List(r.tx, player.User, ids)
	rated = slices.DeleteFunc(rated, func(game games.Listed) bool { return game.Ratings == nil || game.Annulled || game.ID == r.ID })
	return rated, len(ids) < maxRecount, err
}

// unrate gives back the points. Later games keep theirs, since rating them again
// would spread to everyone whom the players have met since.
func (r result) unrate(player *store.Player, rated []games.Listed) {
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
		// A voided game must not keep its player established.
		if latest := slices.IndexFunc(rated, func(game games.Listed) bool { return game.Season == r.Season }); latest >= 0 {
			standing.Rating.At = rated[latest].Match.Changed()
		}
	}
	if r.Season != player.Season {
		player.Curve = curve // It shows the current season alone.
	}
	player.SetStanding(standing)
}

// recountStreaks lets a best streak stand if it may be older than the games that were read.
func recountStreaks(player *store.Player, rated []games.Listed, complete bool) {
	player.Streak = 0
	if complete {
		player.BestStreak = 0
	}
	for _, game := range slices.Backward(rated) {
		if outcome := game.Match.Outcome; outcome.Decisive() && outcome.Winner == game.Seat {
			player.Streak++
			player.BestStreak = max(player.BestStreak, player.Streak)
		} else {
			player.Streak = 0
		}
	}
}
