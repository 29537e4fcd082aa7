package tournament

import (
	"slices"

	"github.com/quarto-bot/quartobot/bot/internal/tournament/scoring"
	"github.com/quarto-bot/quartobot/store"
)

func (c *change) format() scoring.Format { return Format(c.Tournament) }

// Result returns a pairing's result.
func Result(p store.Pairing) scoring.Result { return scoring.Result(p.Result) }

func lossFor(seat int) scoring.Result {
	if seat == 0 {
		return scoring.SecondWins
	}
	return scoring.FirstWins
}

func underWay(p store.Pairing) bool { return Result(p) == scoring.Pending && p.Game != 0 }

// Unfinished counts the pairings, up to the current round, that have no result yet.
func Unfinished(t *store.Tournament) (count int) {
	for _, p := range t.Pairings {
		if Result(p) == scoring.Pending && p.Round <= t.Round {
			count++
		}
	}
	return count
}

// CurrentPairing returns the index of a player's latest pairing, up to the current round,
// that has no result yet.
func CurrentPairing(t *store.Tournament, player int) (int, bool) {
	for index, p := range slices.Backward(t.Pairings) {
		if Result(p) == scoring.Pending && p.Round <= t.Round && slices.Contains(p.Players[:], player) {
			return index, true
		}
	}
	return 0, false
}

// scored returns a tournament as packages scoring and pairing take it.
func scored(t *store.Tournament) ([]scoring.Player, []scoring.Game) {
	field, games := make([]scoring.Player, len(t.Entrants)), make([]scoring.Game, len(t.Pairings))
	for index, e := range t.Entrants {
		field[index] = scoring.Player{Rating: e.Rating, Struck: e.Struck}
	}
	for index, p := range t.Pairings {
		games[index] = scoring.Game{Round: p.Round, Players: p.Players, Result: Result(p), Unplayed: p.Unplayed, EarlyDraw: p.EarlyDraw}
	}
	return field, games
}

// Table returns a tournament's rows, best first.
func Table(t *store.Tournament) []scoring.Row {
	field, games := scored(t)
	return scoring.Table(Format(t), field, games)
}

// pair adds a pairing to the current round, and starts its game.
func (c *change) pair(players [2]int) error {
	c.Pairings = append(c.Pairings, store.Pairing{Round: c.Round, Players: players})
	return c.startGame(len(c.Pairings) - 1)
}

func (c *change) startGame(index int) error {
	p := &c.Pairings[index]
	game, err := c.service.Games.CreateInTournament(c.tx, c.Tournament, [2]store.Entrant{c.Entrants[p.Players[0]], c.Entrants[p.Players[1]]})
	if err == nil {
		p.Game = game.ID
	}
	return err
}

// source says whether a result comes from a game that was played.
type source bool

const (
	played   source = false
	unplayed source = true
)

// settle records a pairing's result, or corrects it, and gives its players their breather.
func (c *change) settle(index int, outcome scoring.Result, from source) {
	p := &c.Pairings[index]
	wasPending := Result(*p) == scoring.Pending
	p.Result, p.Unplayed, p.EarlyDraw = uint8(outcome), from == unplayed, false
	c.changed()
	if p.Challenge != nil && p.Game == 0 {
		c.repaint(message(index))
	}
	if !wasPending || c.Over() {
		return
	}
	for _, player := range p.Players {
		c.Entrants[player].FreeAt = c.now.Add(breather)
	}
	if Unfinished(c.Tournament) == 0 {
		c.putOffNextRound(swissBreather)
	}
}
