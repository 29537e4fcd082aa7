package view

import (
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/engine/match"
)

// clock is the one limit that a board shows. It is zero if none is running.
type clock struct {
	length time.Duration
	ends   time.Time
	// text names the words for a short limit, and is empty for a turn.
	text string
}

// runningClock returns the limit that ends first.
func runningClock(m match.Match) clock {
	limit, bankEnds := limitOfPhase(m), m.BankEnds()
	switch {
	case bankEnds.IsZero(), limit.ends.Before(bankEnds):
		return limit
	case !m.HasMoved(m.Mover):
		return clock{match.FirstMove, bankEnds, "board.time_to_start"}
	default:
		return clock{length: m.Bank(m.Mover), ends: bankEnds}
	}
}

func limitOfPhase(m match.Match) clock {
	switch {
	case !m.WindowEnds.IsZero():
		return clock{m.CountdownLength(), m.WindowEnds, "board.time_to_steal"}
	case !m.Timed():
		return clock{}
	case m.Phase == match.Showing:
		return clock{m.CountdownLength(), m.Deadline, "board.time_to_show"}
	case m.Phase == match.LastCall:
		return clock{m.CountdownLength(), m.Deadline, "board.time_to_answer"}
	default:
		return clock{length: m.TurnLength(), ends: m.Deadline}
	}
}

// inWords says a short limit, since phones often freeze Discord's countdowns.
func (v View) inWords(c clock) string {
	if c.text == "" {
		return ""
	}
	length := v.Fill("board.seconds", i18n.Args{Count: int(c.length / time.Second)})
	if c.length > time.Hour {
		length = v.Fill("board.hours", i18n.Args{Count: int(c.length / time.Hour)})
	}
	return v.Fill(c.text, i18n.Args{Time: length})
}
