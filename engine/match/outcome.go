package match

import (
	"time"

	"github.com/quarto-bot/quartobot/engine"
)

// Ending says how a match ended.
type Ending string

// Endings with a winner.
const (
	Quarto Ending = "quarto"
	// Stolen is a Quarto that the placer missed and the receiver called.
	Stolen    Ending = "stolen"
	Resigned  Ending = "resigned"
	OutOfTime Ending = "time"
)

// Draws.
const (
	FullBoard Ending = "full"
	Agreed    Ending = "agreed"
)

// Endings with no result.
const (
	Declined  Ending = "declined"
	Cancelled Ending = "cancelled"
	Expired   Ending = "expired"
	// Aborted ran out of time, or was left, before both players had moved.
	Aborted Ending = "aborted"
	// Interrupted was not resumed after a long outage.
	Interrupted Ending = "interrupted"
	Dropped     Ending = "dropped"
)

// Outcome is the end of a match.
type Outcome struct {
	Ending Ending
	// Winner has a meaning when the outcome is Decisive.
	Winner Seat
	// Pattern is the Quarto that was shown.
	Pattern engine.Pattern
}

// ByQuarto reports whether a Quarto won the match.
func (o Outcome) ByQuarto() bool { return o.Ending == Quarto || o.Ending == Stolen }

// Decisive reports whether the match has a winner.
func (o Outcome) Decisive() bool {
	return o.ByQuarto() || o.Ending == Resigned || o.Ending == OutOfTime
}

// Drawn reports whether the match is a draw.
func (o Outcome) Drawn() bool { return o.Ending == FullBoard || o.Ending == Agreed }

// HasResult reports whether the match was won or drawn.
func (o Outcome) HasResult() bool { return o.Decisive() || o.Drawn() }

func (m *Match) end(outcome Outcome) {
	m.Phase, m.Outcome = Over, outcome
	m.Deadline, m.Offering = time.Time{}, [2]bool{}
	m.closeWindow(windowClosed)
}
