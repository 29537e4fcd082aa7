package games

import (
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// Rated reports whether a game's result changes ratings.
func Rated(game *store.Game) bool {
	m := game.Match
	return !game.Unrated && !m.Coach && m.Level == match.Human && Ratable(m.Rules) && m.Pace() != match.Untimed
}

// Ratable reports whether games under these rules can be rated.
func Ratable(rules engine.Rules) bool { return rules.Traits == engine.AllTraits }

// CheckUndo says why a game's players may not ask each other for an undo, if so.
func CheckUndo(game *store.Game) error {
	switch {
	case game.Tournament != 0:
		return ErrTournamentUndo
	case Rated(game):
		return ErrRatedUndo
	default:
		return nil
	}
}
