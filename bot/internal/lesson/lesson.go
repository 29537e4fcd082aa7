// Package lesson holds five exercises that teach the game, each answered by one
// tap. It keeps no state, and judges answers by the rules of package engine.
package lesson

import "github.com/quarto-bot/quartobot/engine"

// Topic is what an exercise teaches.
type Topic int

// The topics, in the order of the course.
const (
	SpotTheTrait Topic = iota
	PlaceToWin
	GiveSafely
	Steal
	DeadLine

	Count = iota
)

// Call is the answer that calls Quarto. The others are a spot in the grid, or for
// SpotTheTrait the number of a trait's bit.
const Call = 16

// Exercise is a position to answer.
type Exercise struct {
	Topic    Topic
	Position engine.Position
	// Last is the cell of the piece placed last.
	Last engine.Cell
}

var exercises = [Count]struct {
	position string
	last     engine.Cell
}{
	SpotTheTrait: {"....4d7e........ - lines:f", 7},
	PlaceToWin:   {"4.1...f.c2.6..9. 3 lines:f", 11},
	GiveSafely:   {"....2e.6.9....5. - lines:f", 14},
	Steal:        {"8..1.f....a.3..d 4 lines:f", 15},
	DeadLine:     {"1b5f.....2....c. 6 lines:f", 14},
}

// Get returns false if there is no such topic.
func Get(topic Topic) (Exercise, bool) {
	if topic < 0 || topic >= Count {
		return Exercise{}, false
	}
	position, err := engine.ParsePosition(exercises[topic].position)
	return Exercise{topic, position, exercises[topic].last}, err == nil
}

// Outcome is an answer played out.
type Outcome struct {
	Right bool
	// Position and Last follow the answer, and the opponent's win after an unsafe gift.
	Position engine.Position
	Last     engine.Cell
	// Quartos lists those that can be called there.
	Quartos []engine.Pattern
}

// Answer returns false if no button gives that answer.
func (e Exercise) Answer(answer int) (Outcome, bool) {
	mayCall := e.Topic == Steal || e.Topic == DeadLine
	o := Outcome{Position: e.Position, Last: e.Last, Quartos: e.Position.QuartosThrough(e.Last)}
	switch {
	case answer == Call && mayCall:
		o.Right = len(o.Quartos) > 0
		return o, true
	case answer < 0 || answer >= Call:
		return o, false
	case e.Topic == SpotTheTrait:
		trait := engine.Traits(1) << min(answer, 4)
		o.Right = e.Position.Shared(o.Quartos[0]).Has(trait)
		return o, engine.AllTraits.Has(trait)
	case e.Topic == GiveSafely:
		return e.give(engine.Piece(answer))
	}
	couldSteal := len(o.Quartos) > 0
	o, legal := place(e.Position, engine.Cell(answer))
	o.Right = len(o.Quartos) > 0 || mayCall && !couldSteal
	return o, legal
}

func (e Exercise) give(piece engine.Piece) (Outcome, bool) {
	given, err := e.Position.Give(piece)
	if err != nil {
		return Outcome{}, false
	}
	for cell := range given.WinningCells(piece).All() {
		return place(given, cell)
	}
	return Outcome{Right: true, Position: given, Last: e.Last}, true
}

func place(position engine.Position, cell engine.Cell) (Outcome, bool) {
	placed, err := position.Place(cell)
	return Outcome{Position: placed, Last: cell, Quartos: placed.QuartosThrough(cell)}, err == nil
}
