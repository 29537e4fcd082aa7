package view

import (
	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/engine/review"
	"github.com/quarto-bot/quartobot/render"
	"github.com/quarto-bot/quartobot/store"
)

// Reviewed is a finished game, with the verdicts that are known so far.
type Reviewed struct {
	review.Review
	// Stored is nil for a pasted line, which has no number and no people.
	Stored *store.Game
	// Reader is who asked for it.
	Reader store.UserID
}

func (g Reviewed) reviewID(move int, to string) string {
	target := button.Review{Move: move, To: to}
	if g.Stored == nil {
		return button.ID(button.ReviewLine{Review: target, Line: button.LineOf(g.Review)})
	}
	target.Game = g.Stored.ID
	return button.ID(target)
}

func (g Reviewed) replayID() string {
	if g.Stored == nil {
		return button.ID(button.ReplayLine{Line: button.LineOf(g.Review)})
	}
	return button.ID(button.Replay{Game: g.Stored.ID})
}

func (g Reviewed) retryID(move int, spots string) string {
	if g.Stored == nil {
		return button.ID(button.RetryMove{Move: move, Spots: spots, Line: button.LineOf(g.Review)})
	}
	return button.ID(button.RetryMove{Game: g.Stored.ID, Move: move, Spots: spots})
}

// mayBeReaders reports whether the reader may have played a seat. A pasted line doesn't tell.
func (g Reviewed) mayBeReaders(seat match.Seat) bool {
	return g.Stored == nil || g.Stored.Players[seat] == g.Reader
}

func (v View) reviewedName(game Reviewed) string {
	if game.Stored == nil {
		return v.Text("review.pasted")
	}
	return withTournament(v.withCaveats(v.gameNumber(game.Stored), game.Stored), game.Stored)
}

func (v View) reviewedPlayer(game Reviewed, seat match.Seat) string {
	if game.Stored == nil {
		return v.Fill("review.player", i18n.Args{Count: int(seat) + 1})
	}
	return v.mention(game.Stored, seat)
}

// reviewedStrip has the players, and nobody lit.
func (v View) reviewedStrip(game Reviewed) (strip render.Strip) {
	if game.Stored != nil {
		return namesStrip(game.Stored)
	}
	for seat := range strip.Sides {
		strip.Sides[seat].Name = v.reviewedPlayer(game, match.Seat(seat))
	}
	return strip
}
