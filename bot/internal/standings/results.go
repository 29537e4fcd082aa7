package standings

import (
	"math"
	"slices"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/games"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/engine/rating"
	"github.com/quarto-bot/quartobot/store"
)

// maxCurve is how many past ratings a player's record keeps.
const maxCurve = 100

// peopleToBeat is how many different people a player must beat to be established.
// Two accounts that only play each other never get there.
const peopleToBeat = 2

// gradingDelay leaves the solver to the review that a player opens as their game ends.
const gradingDelay = 5 * time.Second

// result is a finished game inside the transaction that ends or voids it.
type result struct {
	*store.Game
	tx  *store.Tx
	now time.Time
}

// Ended counts a game's result, if it has one.
func (Service) Ended(tx *store.Tx, game *store.Game, now time.Time) error {
	r := result{game, tx, now}
	if !r.Match.Outcome.HasResult() {
		return nil
	}
	players, err := r.players()
	if err != nil {
		return err
	}
	if games.Rated(r.Game) {
		r.rate([2]*store.Player(players))
	}
	return r.tally(players, +1)
}

// players leaves out the seats that hold nobody. It reads them in the order of
// their ids, so that two games that end together can't wait for each other.
func (r result) players() ([]*store.Player, error) {
	var players []*store.Player
	for _, user := range slices.Sorted(slices.Values(r.Players[:])) {
		if user == "" || user == store.Forgotten {
			continue
		}
		player, err := r.tx.Player(r.Server, user)
		if err != nil {
			return nil, err
		}
		players = append(players, player)
	}
	if len(players) == 2 && players[0].User != r.Players[match.Challenger] {
		slices.Reverse(players)
	}
	return players, nil
}

// tally adds the result to every count, or with by = -1 takes it out, and saves the players.
func (r result) tally(players []*store.Player, by int) error {
	for _, player := range players {
		seat, _ := r.Seat(player.User)
		if r.Match.Level != match.Human {
			r.tallyAgainstComputer(player, by)
		} else if err := r.tallyAgainstPerson(seat, player, by); err != nil {
			return err
		}
		r.tallySteal(seat, player, by)
		r.askForGrading(&player.Accuracy)
	}
	// Saving a player can lock their server, which comes after the rivalries.
	for _, player := range players {
		if err := r.tx.SavePlayer(player); err != nil {
			return err
		}
	}
	return nil
}

func (r result) tallyAgainstComputer(player *store.Player, by int) {
	tallies := &player.Computer
	if r.Match.Assisted {
		tallies = &player.Assisted
	}
	if *tallies == nil {
		*tallies = map[match.Level]store.Tally{}
	}
	(*tallies)[r.Match.Level] = counted((*tallies)[r.Match.Level], r.score(match.Challenger), by)
	if (*tallies)[r.Match.Level].Games() == 0 {
		delete(*tallies, r.Match.Level)
	}
}

func (r result) tallyAgainstPerson(seat match.Seat, player *store.Player, by int) error {
	if err := r.tallyRivalry(seat, by); err != nil || r.Ratings == nil {
		return err
	}
	standing := player.Standing(r.Season)
	standing.Rated = counted(standing.Rated, r.score(seat), by)
	if r.score(seat) == rating.Win && (!standing.Proven || by < 0) {
		// The people beaten are counted afresh. A stored count would count someone twice if
		// they were forgotten and came back.
		beaten, err := r.tx.Beaten(r.Server, player.User, r.Season, peopleToBeat)
		if err != nil {
			return err
		}
		standing.Proven = beaten == peopleToBeat
	}
	player.SetStanding(standing)
	return nil
}

func (r result) tallyRivalry(seat match.Seat, by int) error {
	rivalry, err := r.tx.Rivalry(r.Server, r.Players[seat], r.Players[seat.Other()])
	if err != nil || rivalry.Opponent == store.Forgotten {
		return err
	}
	rivalry.Tally = counted(rivalry.Tally, r.score(seat), by)
	if r.Ratings != nil && r.score(seat) == rating.Win {
		if rivalry.RatedWins == nil {
			rivalry.RatedWins = map[int]int{}
		}
		rivalry.RatedWins[r.Season] += by
	}
	return r.tx.SaveRivalry(rivalry)
}

func (r result) tallySteal(seat match.Seat, player *store.Player, by int) {
	switch outcome := r.Match.Outcome; {
	case outcome.Ending != match.Stolen || r.Match.Assisted:
	case outcome.Winner == seat:
		player.StealsMade += by
	default:
		player.StealsSuffered += by
	}
}

// askForGrading has the player's recent games listed again in spare time. A voided
// game's grade goes at once.
func (r result) askForGrading(accuracy *store.Accuracy) {
	accuracy.Games = slices.DeleteFunc(accuracy.Games, func(grade store.Grade) bool { return grade.Game == r.ID })
	if accuracy.Complete && !r.Match.Assisted {
		accuracy.Complete, accuracy.Due = false, r.now.Add(gradingDelay)
	}
}

var bothSeats = []match.Seat{match.Challenger, match.Opponent}

func (r result) rate(players [2]*store.Player) {
	before := [2]rating.Rating{players[0].Rating, players[1].Rating}
	r.Ratings, r.Season = new([2]store.RatingChange), players[0].Season
	for _, seat := range bothSeats {
		player, score := players[seat], r.score(seat)
		player.Rating = before[seat].After(before[seat.Other()], score, r.now)
		player.Streak++
		if score != rating.Win {
			player.Streak = 0
		}
		player.BestStreak = max(player.BestStreak, player.Streak)
		if len(player.Curve) == 0 {
			r.plot(player, before[seat])
		}
		r.plot(player, player.Rating)
		r.Ratings[seat] = store.RatingChange{
			Before: before[seat].Value, After: player.Rating.Value, Provisional: player.Rating.Provisional(), Prior: before[seat],
		}
	}
}

func (r result) plot(player *store.Player, reached rating.Rating) {
	player.Curve = append(player.Curve, store.RatingPoint{At: r.now.Unix(), Rating: int(math.Round(reached.Value))})
	player.Curve = player.Curve[max(0, len(player.Curve)-maxCurve):]
}

func (r result) score(seat match.Seat) rating.Score {
	switch {
	case r.Match.Outcome.Drawn():
		return rating.Draw
	case r.Match.Outcome.Winner == seat:
		return rating.Win
	default:
		return rating.Loss
	}
}

func counted(tally store.Tally, score rating.Score, by int) store.Tally {
	switch score {
	case rating.Win:
		tally.Wins += by
	case rating.Draw:
		tally.Draws += by
	default:
		tally.Losses += by
	}
	return tally
}
