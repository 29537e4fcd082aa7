package match

import "time"

// Pace is how much time the players have. Its text is also its stored form.
type Pace string

// The paces.
const (
	// Blitz and Rapid give each seat a bank of time, which grows with each turn.
	Blitz Pace = "blitz"
	Rapid Pace = "rapid"
	// Live, Daily and ThreeDays give each turn a time of its own.
	Live      Pace = "live"
	Daily     Pace = "daily"
	ThreeDays Pace = "three-days"
	// Untimed has no clock and no countdown. Only a long silence ends the match.
	Untimed Pace = "untimed"
)

// Paces lists the paces, fastest first.
func Paces() []Pace { return []Pace{Blitz, Rapid, Live, Daily, ThreeDays, Untimed} }

// Pace returns the setup's pace.
func (s Setup) Pace() Pace {
	switch {
	case s.pace != "":
		return s.pace
	case s.Daily:
		return Daily
	default:
		return Live
	}
}

// WithPace returns the setup at another pace.
func (s Setup) WithPace(pace Pace) Setup {
	s.pace, s.Daily = pace, pace == Daily || pace == ThreeDays
	if pace == Live || pace == Daily {
		// The Daily field alone tells these two apart, so that setting it still works.
		s.pace = ""
	}
	return s
}

// Bank returns the time that each seat starts with, and what each turn adds. Both
// are zero unless the pace has banks.
func (p Pace) Bank() (start, increment time.Duration) {
	switch p {
	case Blitz:
		return 2 * time.Minute, 5 * time.Second
	case Rapid:
		return 5 * time.Minute, 10 * time.Second
	default:
		return 0, 0
	}
}

// HasBanks reports whether the pace gives each seat a bank of time.
func (p Pace) HasBanks() bool {
	start, _ := p.Bank()
	return start != 0
}
