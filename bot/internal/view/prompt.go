package view

import (
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// prompt says who must do what, and by when. It never looks at shared traits,
// so it can't betray a Quarto.
func (v View) prompt(game *store.Game) string {
	return lines(v.task(game), v.wrongCall(game), v.drawOffer(game))
}

func (v View) task(game *store.Game) string {
	m := game.Match
	args := v.about(game, m.Mover)
	args.Time = countdown(m.Deadline)
	var deadline string
	if m.Timed() {
		deadline = v.Fill("board.deadline", args)
	}
	switch {
	case m.ComputersTurn():
		return v.Fill("board.thinking", args)
	case m.Phase == match.Showing:
		return lines(v.Fill("board.show", args), v.Fill("board.show_deadline", args))
	case m.Phase == match.LastCall && !m.MayCall():
		return lines(v.Fill("board.last_pass", args), v.Fill("board.last_call_deadline", args))
	case m.Phase == match.LastCall:
		return lines(v.Fill("board.last_call", args), v.Fill("board.last_call_deadline", args))
	case m.Phase == match.Giving:
		return lines(v.Fill("board.give", args), v.adviceBeforeGiving(m), deadline)
	}
	hand, _ := m.Position.Hand()
	args.Piece, args.Time = v.pieceInText(hand), countdown(m.WindowEnds)
	var window string
	if !m.WindowEnds.IsZero() {
		window = v.Fill("board.window", args)
	}
	return lines(v.Fill("board.place", args), v.aim(m), window, deadline)
}

// aim is on the boards that open the game, so that either player meets it.
func (v View) aim(m match.Match) string {
	switch {
	case m.Position.Free().Len() < 15:
		return ""
	case m.AutoClaims:
		return v.Text("board.opening_auto")
	default:
		return v.Text("board.opening")
	}
}

func (v View) adviceBeforeGiving(m match.Match) string {
	if m.MayCall() {
		return v.Text("board.call_first")
	}
	return v.aim(m)
}

func (v View) wrongCall(game *store.Game) string {
	call := game.Match.WrongCall
	if call == nil {
		return ""
	}
	args := v.about(game, call.Seat)
	text := v.Fill("board.unshown_call", args)
	if call.Shown {
		args.Pattern = v.PatternName(call.Pattern)
		text = v.Fill("board.wrong_call", args)
	}
	if game.Live() && game.Match.WrongCalls[call.Seat] >= match.MaxWrongCalls {
		text += " " + v.Fill("board.no_more_steals", args)
	}
	return text
}

func (v View) drawOffer(game *store.Game) string {
	for seat, offering := range game.Match.Offering {
		if offering {
			return v.Fill("board.draw_offer", v.about(game, match.Seat(seat)))
		}
	}
	return ""
}
