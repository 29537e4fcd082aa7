package match

import (
	"time"

	"github.com/quarto-bot/quartobot/engine"
)

// Kind is a sort of action. Its text is also its stored form.
type Kind string

// What a player can do.
const (
	Accept   Kind = "accept"
	Decline  Kind = "decline"
	Cancel   Kind = "cancel"
	Give     Kind = "give"
	Place    Kind = "place"
	TakeBack Kind = "back"
	// Call calls Quarto without naming a pattern.
	Call Kind = "call"
	// Show names a pattern, and calls too if that wasn't done yet.
	Show Kind = "show"
	Pass Kind = "pass"
	// Resign aborts a match that [Match.CanAbort]. Abort is refused by any other.
	Resign Kind = "resign"
	Abort  Kind = "abort"
	// OfferDraw also accepts the other seat's offer, if one stands.
	OfferDraw   Kind = "draw"
	AcceptDraw  Kind = "agree"
	DeclineDraw Kind = "refuse"
	// Hint and Undo are for matches against the computer, and make them Assisted.
	Hint Kind = "hint"
	Undo Kind = "undo"
	// AskUndo asks the other person for an Undo, which they allow or refuse.
	AskUndo    Kind = "ask"
	AllowUndo  Kind = "allow"
	RefuseUndo Kind = "deny"
)

// What happens to a match from outside. These actions have no seat.
const (
	// Timeout ends the challenge, the turn or the countdown of the phase.
	Timeout Kind = "timeout"
	// CloseWindow ends the receiver's countdown to steal.
	CloseWindow Kind = "close"
	// Remind records that the mover is to be reminded.
	Remind Kind = "remind"
	// Resume follows an outage of up to LongOutage, and Restart a longer one.
	Resume  Kind = "resume"
	Restart Kind = "restart"
	// Pause is the start of an outage, and stops the running bank.
	Pause Kind = "pause"
	// Delivered says that the mover can now see the board; see [Match.AwaitsBoard].
	Delivered Kind = "seen"
	// Drop ends the match with no result.
	Drop Kind = "drop"
)

// Action is one thing that happens in a match.
type Action struct {
	Kind Kind
	Seat Seat
	// Piece goes with Give, Cell with Place and Pattern with Show.
	Piece   engine.Piece
	Cell    engine.Cell
	Pattern engine.Pattern
	// Level goes with Accept, when the computer accepts.
	Level Level
	// At is set by Apply.
	At time.Time

	// revision is set only by [Match.Actions], on the first action of a match
	// that isn't under the latest rules.
	revision revision
}

// ByPlayer reports whether actions of this kind are taken by a seat.
func (k Kind) ByPlayer() bool {
	switch k {
	case Timeout, CloseWindow, Remind, Resume, Restart, Pause, Delivered, Drop:
		return false
	default:
		return true
	}
}

func (m *Match) apply(action Action) error {
	if m.Phase == Over {
		return ErrOver
	}
	if action.Seat > Opponent {
		return ErrInvalid
	}
	if m.tooLate(action) {
		action = Action{Kind: Timeout, At: action.At}
	}
	before := *m
	if err := m.dispatch(action); err != nil {
		return err
	}
	if m.Phase != before.Phase || m.Mover != before.Mover || action.Kind == Undo || action.Kind == AllowUndo {
		m.Step++
		// After any move, a request to undo would no longer mean what it did.
		m.AskingUndo = [2]bool{}
	}
	if action.Kind.ByPlayer() {
		m.noteActivity(action)
	}
	if m.Pace().HasBanks() {
		m.updateBanks(&before, action)
	}
	m.actions = append(m.actions, action)
	return nil
}

func (m *Match) dispatch(action Action) error {
	switch action.Kind {
	case Accept, Decline, Cancel:
		return m.answerChallenge(action)
	case Give:
		return m.give(action)
	case Place:
		return m.place(action)
	case TakeBack:
		return m.takeBack(action)
	case Call, Show:
		return m.call(action)
	case Pass:
		return m.pass(action)
	case Resign, Abort:
		return m.resign(action)
	case OfferDraw, AcceptDraw:
		return m.draw(action)
	case DeclineDraw:
		return m.declineDraw(action)
	case Hint:
		return m.hint(action)
	case Undo:
		return m.undoTurn(action)
	case AskUndo:
		return m.askUndo(action)
	case AllowUndo, RefuseUndo:
		return m.answerUndo(action)
	case Timeout:
		m.timeout(action.At)
	case CloseWindow:
		m.closeWindow(windowClosed)
	case Remind:
		m.clock.reminded = true
	case Resume, Restart:
		m.resume(action)
	case Pause, Delivered:
		if !m.Pace().HasBanks() {
			return ErrInvalid
		}
	case Drop:
		m.end(Outcome{Ending: Dropped})
	default:
		return ErrInvalid
	}
	return nil
}
