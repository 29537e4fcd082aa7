package match

import "github.com/quarto-bot/quartobot/engine"

// WithStart returns the setup of a match that starts from a position, under that
// position's rules. The position needs a free cell. A piece in hand counts as given by
// the Starter, and a Quarto on its board is dead. Such a match is Assisted.
func (s Setup) WithStart(position engine.Position) Setup {
	s.start, s.Rules = position, position.Rules()
	return s
}

// Start returns the position that play starts from, and whether it was chosen with
// [Setup.WithStart]. Otherwise it is the empty board.
func (s Setup) Start() (position engine.Position, chosen bool) {
	if s.start == (engine.Position{}) {
		return engine.Start(s.Rules), false
	}
	return s.start, true
}

// goToStart sets the board out for the first move.
func (m *Match) goToStart() {
	m.Position, _ = m.Start()
	m.Phase, m.Mover = Giving, m.Starter
	if m.startsHolding() {
		m.Phase, m.Mover = Placing, m.Starter.Other()
	}
}

func (m *Match) startsHolding() bool {
	_, holding := m.start.Hand()
	return holding
}

// givenAtStart reports whether a gift is the one that the match starts with. Making it
// changes nothing, so that the [Match.Moves] of any match can be played again as they are.
func (m *Match) givenAtStart(gift Action) bool {
	hand, holding := m.start.Hand()
	return holding && m.Phase == Placing && m.Position == m.start && gift.Seat == m.Starter && gift.Piece == hand
}
