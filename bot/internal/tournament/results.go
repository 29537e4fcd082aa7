package tournament

import (
	"slices"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/games"
	"github.com/quarto-bot/quartobot/bot/internal/tournament/scoring"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// earlyDraw is the number of pieces that must be down for an agreed draw to score in an arena.
const earlyDraw = 8

// Ended counts a tournament's game, unless its pairing has a result already.
func (s *Service) Ended(tx *store.Tx, game *store.Game, now time.Time) error {
	return s.onPairing(tx, game, now, func(c *change, index int) error {
		if Result(c.Pairings[index]) == scoring.Pending {
			c.count(index, game)
		}
		return nil
	})
}

// Voided takes a game's points away, unless an organiser set them.
func (s *Service) Voided(tx *store.Tx, game *store.Game, now time.Time) error {
	return s.onPairing(tx, game, now, func(c *change, index int) error {
		if c.Pairings[index].Ruled {
			return nil
		}
		return c.correct(index, scoring.NoPoints)
	})
}

func (s *Service) onPairing(tx *store.Tx, game *store.Game, now time.Time, edit func(c *change, index int) error) error {
	if game.Tournament == 0 {
		return nil
	}
	return s.applyIfStored(tx, game.Tournament, now, func(c *change) error {
		if index := slices.IndexFunc(c.Pairings, func(p store.Pairing) bool { return p.Game == game.ID }); index >= 0 {
			return edit(c, index)
		}
		return nil
	})
}

// count relies on a pairing's players having the seats of the same numbers.
func (c *change) count(index int, game *store.Game) {
	p, outcome := &c.Pairings[index], game.Match.Outcome
	forfeiter, forfeited := games.Forfeiter(game)
	switch {
	case c.format() == scoring.Arena && c.passed(c.Deadline):
		c.settle(index, scoring.NoPoints, played)
	case outcome.Decisive():
		c.settle(index, lossFor(int(outcome.Winner.Other())), played)
	case outcome.Drawn():
		c.settle(index, scoring.Draw, played)
		p.EarlyDraw = outcome.Ending == match.Agreed && 16-game.Match.Position.Free().Len() < earlyDraw
	case forfeited:
		c.settle(index, lossFor(int(forfeiter)), unplayed)
		c.pause(p.Players[forfeiter])
	default:
		c.countFaultless(index, outcome.Ending)
	}
}

// countFaultless counts a game that was stopped through no fault of its players.
func (c *change) countFaultless(index int, ending match.Ending) {
	p := &c.Pairings[index]
	if ending == match.Interrupted {
		// They may have left during the outage, and would forfeit their next game.
		c.pause(p.Players[0])
		c.pause(p.Players[1])
	}
	switch {
	case c.format() == scoring.Arena:
		c.settle(index, scoring.NoPoints, unplayed)
	case c.format() == scoring.League && p.Round == c.Round && !c.passed(c.Deadline):
		p.Game, p.Challenge = 0, nil
		c.changed()
	default:
		c.settle(index, scoring.Draw, unplayed)
	}
}

// correct replaces a result. After the end, the trophies and the podium follow.
func (c *change) correct(index int, outcome scoring.Result) error {
	c.settle(index, outcome, played)
	if !HasTable(c.Tournament) {
		return nil
	}
	c.repaintNotice()
	return c.award()
}
