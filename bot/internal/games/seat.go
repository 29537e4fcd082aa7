package games

import (
	"errors"

	"github.com/quarto-bot/quartobot/bot/internal/delivery"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// WouldDropError refuses to start a game that would end one against the computer,
// until the person agrees; see [Person.AskFirst].
type WouldDropError struct{ Game store.GameID }

func (WouldDropError) Error() string { return "a game against the computer is in the way" }

// sitDown frees who's seat in the game's channel, and notes their name for the
// leaderboard. A game against the computer gives way to any other, and a person's
// own challenge to one that they accept.
func (c *change) sitDown(who Person) error {
	switch held, err := c.tx.Peek().SeatedGame(c.Channel, who.User); {
	case errors.Is(err, store.ErrNotFound), c.Seatless:
	case err != nil:
		return err
	case held.Match.Level == match.Human && (held.Match.Playing() || c.ID == 0):
		return ErrHasSeatHere
	case !who.mayEnd(held):
		return WouldDropError{held.ID}
	default:
		if err := c.endOther(held.ID); err != nil {
			return err
		}
	}
	if err := c.checkRoom(who); err != nil {
		return err
	}
	player, err := c.tx.Player(c.Server, who.User)
	if err != nil {
		return err
	}
	player.Name = who.Name
	c.showName(who, player)
	player.Alerts.Channels = CurrentAlerts(player, c.now)
	if len(player.Alerts.Channels) > 0 {
		player.Alerts.Active = c.now
	}
	return c.tx.SavePlayer(player)
}

func (who Person) mayEnd(game *store.Game) bool {
	return !who.AskFirst || game.ID <= who.Drops || game.Match.Level == match.Human
}

// endOther cancels a challenge or drops a game against the computer, in the same
// transaction. It locks a second game whatever their ids, so two people who accept
// each other's challenges at the same instant can deadlock, and be run again.
func (c *change) endOther(id store.GameID) error {
	game, err := c.tx.Game(id)
	if err != nil {
		return err
	}
	other := c.service.open(c.tx, game, c.now)
	switch {
	case !game.Live():
		return nil
	case game.Match.Phase == match.Challenged:
		other.board(delivery.Outdated{})
		err = other.apply(match.Action{Kind: match.Cancel, Seat: match.Challenger})
	case game.Match.Level == match.Human:
		// It was accepted since it was looked at.
		return ErrHasSeatHere
	default:
		err = other.drop()
	}
	if err != nil {
		return err
	}
	return other.save()
}
