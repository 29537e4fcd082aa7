package arena

import (
	"math"
	"slices"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/engine/rating"
	"github.com/quarto-bot/quartobot/store"
)

// maxCurve is how many past ratings a player's record keeps.
const maxCurve = 100

// peopleToBeat is what it takes to rank among the first. Two accounts that only
// play each other never get there.
const peopleToBeat = 2

// recordResult runs in the transaction that ends the game, so it counts once.
func (c *change) recordResult() error {
	if !c.Match.Outcome.HasResult() {
		return nil
	}
	players, err := c.players()
	if err != nil {
		return err
	}
	if Rated(c.Game) {
		c.rate([2]*store.Player(players))
	}
	return c.tally(players, +1)
}

// Rated reports whether a game's result changes ratings.
func Rated(game *store.Game) bool {
	return !game.Unrated && game.Match.Level == match.Human && game.Match.Rules.Traits == engine.AllTraits
}

// players leaves out the seats that hold nobody. It reads them in the order of
// their ids, so that two games that end together can't wait for each other.
func (c *change) players() ([]*store.Player, error) {
	var players []*store.Player
	for _, user := range slices.Sorted(slices.Values(c.Players[:])) {
		if user == "" || user == store.Forgotten {
			continue
		}
		player, err := c.tx.Player(c.Server, user)
		if err != nil {
			return nil, err
		}
		players = append(players, player)
	}
	if len(players) == 2 && players[0].User != c.Players[match.Challenger] {
		slices.Reverse(players)
	}
	return players, nil
}

// tally adds the result to every count, or with by = -1 takes it out, and saves the players.
func (c *change) tally(players []*store.Player, by int) error {
	for _, player := range players {
		seat, _ := c.Seat(player.User)
		if c.Match.Level != match.Human {
			c.tallyAgainstComputer(player, by)
		} else if err := c.tallyAgainstPerson(seat, player, by); err != nil {
			return err
		}
		c.tallySteal(seat, player, by)
		if err := c.tx.SavePlayer(player); err != nil {
			return err
		}
	}
	return nil
}

func (c *change) tallyAgainstComputer(player *store.Player, by int) {
	tallies := &player.Computer
	if c.Match.Assisted {
		tallies = &player.Assisted
	}
	if *tallies == nil {
		*tallies = map[match.Level]store.Tally{}
	}
	(*tallies)[c.Match.Level] = counted((*tallies)[c.Match.Level], c.score(match.Challenger), by)
	if (*tallies)[c.Match.Level].Games() == 0 {
		delete(*tallies, c.Match.Level)
	}
}

func (c *change) tallyAgainstPerson(seat match.Seat, player *store.Player, by int) error {
	if err := c.tallyRivalry(seat, by); err != nil || c.Ratings == nil {
		return err
	}
	standing := player.Standing(c.Season)
	standing.Rated = counted(standing.Rated, c.score(seat), by)
	if c.score(seat) == rating.Win && (!standing.Proven || by < 0) {
		// A running count would take someone who was forgotten and came back for two people.
		beaten, err := c.tx.Beaten(c.Server, player.User, c.Season, peopleToBeat)
		if err != nil {
			return err
		}
		standing.Proven = beaten == peopleToBeat
	}
	player.SetStanding(standing)
	return nil
}

func (c *change) tallyRivalry(seat match.Seat, by int) error {
	rivalry, err := c.tx.Rivalry(c.Server, c.Players[seat], c.Players[seat.Other()])
	if err != nil || rivalry.Opponent == store.Forgotten {
		return err
	}
	rivalry.Tally = counted(rivalry.Tally, c.score(seat), by)
	if c.Ratings != nil && c.score(seat) == rating.Win {
		if rivalry.RatedWins == nil {
			rivalry.RatedWins = map[int]int{}
		}
		rivalry.RatedWins[c.Season] += by
	}
	return c.tx.SaveRivalry(rivalry)
}

func (c *change) tallySteal(seat match.Seat, player *store.Player, by int) {
	switch outcome := c.Match.Outcome; {
	case outcome.Ending != match.Stolen || c.Match.Assisted:
	case outcome.Winner == seat:
		player.StealsMade += by
	default:
		player.StealsSuffered += by
	}
}

var bothSeats = []match.Seat{match.Challenger, match.Opponent}

func (c *change) rate(players [2]*store.Player) {
	before := [2]rating.Rating{players[0].Rating, players[1].Rating}
	c.Ratings, c.Season = new([2]store.RatingChange), players[0].Season
	for _, seat := range bothSeats {
		player, score := players[seat], c.score(seat)
		player.Rating = before[seat].After(before[seat.Other()], score, c.now)
		if player.Streak++; score != rating.Win {
			player.Streak = 0
		}
		player.BestStreak = max(player.BestStreak, player.Streak)
		if len(player.Curve) == 0 {
			c.plot(player, before[seat])
		}
		c.plot(player, player.Rating)
		c.Ratings[seat] = store.RatingChange{
			Before: before[seat].Value, After: player.Rating.Value, Provisional: player.Rating.Provisional(), Prior: before[seat],
		}
	}
}

func (c *change) plot(player *store.Player, reached rating.Rating) {
	player.Curve = append(player.Curve, store.RatingPoint{At: c.now.Unix(), Rating: int(math.Round(reached.Value))})
	player.Curve = player.Curve[max(0, len(player.Curve)-maxCurve):]
}

func (c *change) score(seat match.Seat) rating.Score {
	switch {
	case c.Match.Outcome.Drawn():
		return rating.Draw
	case c.Match.Outcome.Winner == seat:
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
