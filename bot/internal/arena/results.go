package arena

import (
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/engine/rating"
	"github.com/quarto-bot/quartobot/store"
)

// recordResult runs in the transaction that ends the game, so it counts once.
func (c *change) recordResult() error {
	switch outcome := c.Match.Outcome; {
	case !outcome.Decisive() && !outcome.Drawn():
		return nil
	case c.Match.Level != match.Human:
		return c.tallyAgainstComputer()
	case c.Match.Rules.Traits == engine.AllTraits:
		return c.rate()
	default:
		return nil
	}
}

func (c *change) tallyAgainstComputer() error {
	player, err := c.tx.Player(c.Server, c.Players[match.Challenger])
	if err != nil {
		return err
	}
	if player.Computer == nil {
		player.Computer = map[match.Level]store.Tally{}
	}
	player.Computer[c.Match.Level] = counted(player.Computer[c.Match.Level], c.score(match.Challenger))
	return c.tx.SavePlayer(player)
}

func (c *change) rate() error {
	var players [2]*store.Player
	var before [2]rating.Rating
	for seat, user := range c.Players {
		player, err := c.tx.Player(c.Server, user)
		if err != nil {
			return err
		}
		players[seat], before[seat] = player, player.Rating
	}
	c.Ratings = new([2]store.RatingChange)
	for _, seat := range []match.Seat{match.Challenger, match.Opponent} {
		player := players[seat]
		player.Rating = before[seat].After(before[seat.Other()], c.score(seat), c.now)
		player.Rated = counted(player.Rated, c.score(seat))
		c.Ratings[seat] = store.RatingChange{
			Before: before[seat].Value, After: player.Rating.Value, Provisional: player.Rating.Provisional(),
		}
		if err := c.tx.SavePlayer(player); err != nil {
			return err
		}
	}
	return nil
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
