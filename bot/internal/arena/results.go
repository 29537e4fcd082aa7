package arena

import (
	"math"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/engine/rating"
	"github.com/quarto-bot/quartobot/store"
)

// maxCurve is how many past ratings a player's record keeps.
const maxCurve = 100

// recordResult runs in the transaction that ends the game, so it counts once.
func (c *change) recordResult() error {
	if !c.Match.Outcome.HasResult() {
		return nil
	}
	var players []*store.Player
	for _, user := range c.Players {
		if user == "" {
			continue
		}
		player, err := c.tx.Player(c.Server, user)
		if err != nil {
			return err
		}
		players = append(players, player)
	}
	if c.Match.Level != match.Human {
		c.tallyAgainstComputer(players[match.Challenger])
	} else if err := c.tallyRivalries(); err != nil {
		return err
	} else if c.Match.Rules.Traits == engine.AllTraits {
		c.rate([2]*store.Player(players))
	}
	for seat, player := range players {
		c.tallySteal(match.Seat(seat), player)
		if err := c.tx.SavePlayer(player); err != nil {
			return err
		}
	}
	return nil
}

func (c *change) tallyAgainstComputer(player *store.Player) {
	tallies := &player.Computer
	if c.Match.Assisted {
		tallies = &player.Assisted
	}
	if *tallies == nil {
		*tallies = map[match.Level]store.Tally{}
	}
	(*tallies)[c.Match.Level] = counted((*tallies)[c.Match.Level], c.score(match.Challenger))
}

func (c *change) tallyRivalries() error {
	for _, seat := range bothSeats {
		rivalry, err := c.tx.Rivalry(c.Server, c.Players[seat], c.Players[seat.Other()])
		if err != nil {
			return err
		}
		rivalry.Tally = counted(rivalry.Tally, c.score(seat))
		if err := c.tx.SaveRivalry(rivalry); err != nil {
			return err
		}
	}
	return nil
}

func (c *change) tallySteal(seat match.Seat, player *store.Player) {
	switch outcome := c.Match.Outcome; {
	case outcome.Ending != match.Stolen || c.Match.Assisted:
	case outcome.Winner == seat:
		player.StealsMade++
	default:
		player.StealsSuffered++
	}
}

var bothSeats = []match.Seat{match.Challenger, match.Opponent}

func (c *change) rate(players [2]*store.Player) {
	before := [2]rating.Rating{players[0].Rating, players[1].Rating}
	c.Ratings = new([2]store.RatingChange)
	for _, seat := range bothSeats {
		player, score := players[seat], c.score(seat)
		player.Rating = before[seat].After(before[seat.Other()], score, c.now)
		player.Rated = counted(player.Rated, score)
		if player.Streak++; score != rating.Win {
			player.Streak = 0
		}
		player.BestStreak = max(player.BestStreak, player.Streak)
		if len(player.Curve) == 0 {
			c.plot(player, before[seat])
		}
		c.plot(player, player.Rating)
		c.Ratings[seat] = store.RatingChange{
			Before: before[seat].Value, After: player.Rating.Value, Provisional: player.Rating.Provisional(),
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

func counted(tally store.Tally, score rating.Score) store.Tally {
	switch score {
	case rating.Win:
		tally.Wins++
	case rating.Draw:
		tally.Draws++
	default:
		tally.Losses++
	}
	return tally
}
