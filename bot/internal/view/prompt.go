package view

import (
	"math/bits"
	"slices"

	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// prompt is a live board's three lines: who is to play, what matters now, and what
// to do. Only the first holds names, and always both, while the others fit a phone's
// width. So the text keeps its height, and the grid stays still.
//
// It never looks at shared traits, so it can't betray a Quarto.
func (v View) prompt(game *store.Game) string {
	return lines(v.whoPlays(game), v.status(game), v.instruction(game.Match))
}

func (v View) whoPlays(game *store.Game) string {
	m := game.Match
	// A sign after a name says whom the next line's notice is about.
	signed := func(seat match.Seat) string {
		name := v.mention(game, seat)
		if m.WrongCall != nil && m.WrongCall.Seat == seat {
			name += " ❌"
		}
		if m.Offering[seat] {
			name += " 🤝"
		}
		if m.AskingUndo[seat] {
			name += " ↩️"
		}
		return name
	}
	turn := v.Fill("board.turn", i18n.Args{Player: signed(m.Mover), Other: signed(m.Mover.Other())})
	return small(slices.Concat([]string{turn}, v.series(game, m.Mover), v.conditions(m))...)
}

// status has room for two things, and takes the most pressing.
func (v View) status(game *store.Game) string {
	m := game.Match
	running := runningClock(m)
	parts := slices.DeleteFunc([]string{v.inWords(running), v.restoredNotice(game), v.wrongCallNotice(m), v.requestNotice(m)}, func(part string) bool { return part == "" })
	if len(parts) == 0 {
		advice := v.advice(m)
		if advice == "" {
			return small(v.Fill("board.deadline", i18n.Args{Time: countdown(running.ends)}))
		}
		parts = append(parts, advice)
	}
	if !running.ends.IsZero() {
		parts = append(parts, v.Fill("board.ends", i18n.Args{Time: countdown(running.ends)}))
	}
	return small(parts[:min(2, len(parts))]...)
}

func (v View) restoredNotice(game *store.Game) string {
	if !game.Restored() {
		return ""
	}
	return v.Text("board.restored")
}

// advice is empty when the turn's clock is all there is to say.
func (v View) advice(m match.Match) string {
	opening := m.Position.Free().Len() >= 15
	switch {
	case hasSomethingToCall(m) && !m.ComputersTurn():
		return v.whatIsFull(m.Callable()) + v.whatToCheck(m.Rules.Traits)
	case m.Timed() && !opening:
		return ""
	case m.Rules.Squares:
		return v.Text("board.aim_squares")
	default:
		return v.Text("board.aim")
	}
}

// hasSomethingToCall goes by full patterns, whether or not they are Quartos.
func hasSomethingToCall(m match.Match) bool { return m.MayCall() && len(m.Callable()) > 0 }

// whatIsFull is empty for several patterns, which there is no room to name.
func (v View) whatIsFull(patterns []engine.Pattern) string {
	switch {
	case len(patterns) > 1:
		return ""
	case patterns[0].IsSquare():
		return v.Text("board.full_square") + " "
	default:
		return v.Text("board.full_line") + " "
	}
}

func (v View) whatToCheck(traits engine.Traits) string {
	switch {
	case traits == engine.AllTraits:
		return v.Text("board.check_any")
	case bits.OnesCount8(uint8(traits)) == 1:
		return v.Fill("board.check_one", i18n.Args{Traits: v.traitNames(traits)})
	default:
		return v.Text("board.check_counted")
	}
}

func (v View) instruction(m match.Match) string {
	hand, _ := m.Position.Hand()
	switch {
	case m.ComputersTurn():
		return v.Text("board.thinking")
	case m.Phase == match.Showing:
		return v.Text("board.show")
	case m.Phase == match.LastCall && !m.MayCall():
		return v.Text("board.last_pass")
	case m.Phase == match.LastCall:
		return v.Text("board.last_call")
	case m.Phase == match.Giving && hasSomethingToCall(m):
		return v.Text("board.call_or_give")
	case m.Phase == match.Giving:
		return v.Text("board.give")
	case hasSomethingToCall(m):
		return v.Fill("board.call_or_place", i18n.Args{Piece: v.pieceInBrief(hand)})
	default:
		return v.Fill("board.place", i18n.Args{Piece: v.pieceInText(hand)})
	}
}

func (v View) wrongCallNotice(m match.Match) string {
	switch call := m.WrongCall; {
	case call == nil:
		return ""
	case !m.WindowEnds.IsZero():
		// The previous board showed the giver's wrong call, and the time to steal now fills the line.
		return ""
	case m.WrongCalls[call.Seat] >= match.MaxWrongCalls:
		return v.Text("board.no_more_steals")
	case call.Shown:
		return v.Fill("board.wrong_call", i18n.Args{Pattern: call.Pattern.String()})
	default:
		return v.Text("board.unshown_call")
	}
}

func (v View) requestNotice(m match.Match) string {
	switch {
	case m.Offering != [2]bool{}:
		return v.Text("board.draw_offer")
	case m.AskingUndo != [2]bool{}:
		return v.Text("board.undo_request")
	default:
		return ""
	}
}
