// Package match plays a game of Quarto between two seats: the challenge, calls
// and steals, draw offers, undoing and clocks.
//
// It is pure. A [Match] is its [Setup] and a list of actions, [Match.Apply]
// returns a new one, and time is a parameter: the caller asks [Match.Due] when
// to come back, and then calls [Match.Tick].
//
// A later release may tighten a rule. That applies to new matches only: a stored
// match replays, and goes on, under the rules that it was begun under.
package match

import (
	"slices"
	"time"

	"github.com/quarto-bot/quartobot/engine"
)

// Seat is one of the two sides.
type Seat uint8

// The two seats. The computer always sits as Opponent.
const (
	Challenger Seat = iota
	Opponent
)

// Other returns the seat across the table.
func (s Seat) Other() Seat { return s ^ 1 }

// Level is the computer's strength.
type Level string

// The levels. Human means that the opponent is a person.
const (
	Human   Level = ""
	Easy    Level = "easy"
	Medium  Level = "medium"
	Hard    Level = "hard"
	Perfect Level = "perfect"
)

// Levels lists the computer's levels, weakest first.
func Levels() []Level { return []Level{Easy, Medium, Hard, Perfect} }

// Setup is what the players agree on before the start.
type Setup struct {
	Rules engine.Rules
	// AutoClaims makes a Quarto win as soon as it is placed.
	AutoClaims bool
	// Daily gives each turn a day in place of five minutes. [Setup.WithPace] sets it
	// for ThreeDays too.
	Daily bool
	// ClaimWindow is the length of a countdown, unless the match is Daily.
	ClaimWindow time.Duration
	// Coach says that the players are warned of their mistakes, which is the caller's
	// job. It makes the match Assisted.
	Coach bool
	// Starter gives the first piece.
	Starter Seat
	// Created is when the challenge was made.
	Created time.Time

	// pace is empty for Live and Daily.
	pace Pace
	// start is zero unless it was chosen.
	start engine.Position
}

// Phase says what a match is waiting for.
type Phase uint8

// The phases.
const (
	// Challenged waits for the opponent to accept.
	Challenged Phase = iota
	// Giving waits for the mover to choose a piece.
	Giving
	// Placing waits for the mover to place the piece in hand.
	Placing
	// Showing waits for the mover, who called, to name a pattern.
	Showing
	// LastCall waits for the mover to call or pass on a full board.
	LastCall
	// Over waits for nothing.
	Over
)

// WrongCall is a call that showed no Quarto.
type WrongCall struct {
	Seat Seat
	// Shown is false when the caller named no Pattern in time.
	Shown   bool
	Pattern engine.Pattern
}

// Match is a game from its challenge to its end. Its fields are for reading:
// only [Match.Apply] keeps them in step with the actions.
type Match struct {
	Setup
	Level    Level
	Position engine.Position
	Phase    Phase
	// Mover is the seat that the match is waiting for.
	Mover Seat
	// Step rises whenever the choices on offer change, and never falls. A
	// choice made at an earlier step is out of date.
	Step int
	// Deadline ends the challenge, the turn or the countdown of the phase.
	Deadline time.Time
	// WindowEnds is set while the receiver's countdown to steal is running.
	WindowEnds time.Time
	// WrongCall is the latest wrong call, until the next placement.
	WrongCall *WrongCall
	// WrongCalls counts each seat's wrong calls.
	WrongCalls [2]int
	// Offering is true for a seat whose draw offer stands.
	Offering [2]bool
	// AskingUndo is true for a seat whose request to undo stands.
	AskingUndo [2]bool
	// Assisted says that there is a Coach, the start was chosen, a hint was taken or a turn was undone.
	Assisted bool
	// Outcome is set once the match is Over.
	Outcome Outcome

	revision      revision
	actions       []Action
	last          placement
	order         [16]engine.Cell // the cells as they were filled
	beforePlacing *beforePlacing  // nil unless the placement may be taken back
	window        window
	calledIn      Phase   // the phase to go back to if a call that is being shown is wrong
	acted         [2]bool // by seat: has given or placed a piece
	offered       [2]bool // by seat: has offered a draw in this turn
	clock         clock
	banks         banks

	undoRequests undoRequests
}

type placement struct {
	made bool
	cell engine.Cell
	seat Seat
}

type beforePlacing struct {
	position engine.Position
	last     placement
}

// New returns a challenge that waits to be accepted, under the latest rules.
func New(setup Setup) Match { return newUnder(latestRevision, setup) }

func newUnder(revision revision, setup Setup) Match {
	setup.Created = toMillisecond(setup.Created)
	start, chosen := setup.Start()
	m := Match{Setup: setup, Position: start, Mover: Opponent, Assisted: setup.Coach || chosen, revision: revision}
	bank, _ := setup.Pace().Bank()
	m.banks.left = [2]time.Duration{bank, bank}
	m.startClock(setup.Created)
	return m
}

// Apply returns the match after action, taken at now. An action that is not
// allowed returns the match unchanged, with one of this package's errors or
// one of engine's. Deadlines are judged by [Match.Tick] alone, so of an action
// and a timeout, the one applied first wins. A bank is the exception: an action
// that the mover takes after it has run out is applied as a Timeout.
func (m Match) Apply(action Action, now time.Time) (Match, error) {
	action.At = toMillisecond(now)
	next := m
	next.actions = slices.Clip(m.actions)
	if len(m.actions) == 0 && action.revision != 0 {
		next.revision = action.revision
	}
	action.revision = 0
	if err := next.apply(action); err != nil {
		return m, err
	}
	return next, nil
}

// Actions returns everything that happened, in order. Applying them to [New] of
// the same Setup gives this match again, even if the rules have changed since:
// the first action brings the match's own rules with it.
func (m Match) Actions() []Action {
	actions := slices.Clone(m.actions)
	if len(actions) > 0 && m.revision != latestRevision {
		actions[0].revision = m.revision
	}
	return actions
}

// Last returns the cell of the piece placed last, or false before the first placement.
func (m Match) Last() (engine.Cell, bool) { return m.last.cell, m.last.made }

// Changed returns the time of the latest action, or of the challenge.
func (m Match) Changed() time.Time {
	if len(m.actions) == 0 {
		return m.Created
	}
	return m.actions[len(m.actions)-1].At
}

// Started reports whether the challenge was accepted.
func (m Match) Started() bool {
	return slices.ContainsFunc(m.actions, func(action Action) bool { return action.Kind == Accept })
}

// Playing reports whether the match has started and is not over.
func (m Match) Playing() bool { return m.Phase != Challenged && m.Phase != Over }

// ComputersTurn reports whether the match is waiting for the computer.
func (m Match) ComputersTurn() bool { return m.Playing() && m.Level != Human && m.Mover == Opponent }

// toMillisecond drops what the stored form would lose.
func toMillisecond(t time.Time) time.Time { return time.UnixMilli(t.UnixMilli()).UTC() }
