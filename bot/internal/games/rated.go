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
