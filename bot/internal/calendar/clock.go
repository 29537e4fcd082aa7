package calendar

import (
	"strings"
	"time"
)

// notation is the way in which a time of day was typed.
type notation uint8

const (
	missing notation = iota
	// bare is a number alone, as in "8".
	bare
	// withColon is as in "8:30".
	withColon
	// withDot is as in "8.30".
	withDot
	// withMark is as in "8h" or "8h30".
	withMark
	// byName is noon or midnight.
	byName
)

// clock is a time of day as it was typed.
type clock struct {
	notation             notation
	hour, minute, second int
	leadingZero          bool
	// at says that a word such as "at" shows it to be a time of day, and not a wait.
	at              bool
	am, pm, evening bool
}

func (c *clock) given() bool { return c.notation != missing || c.am || c.pm || c.evening }

// takeClock takes the figures of a time of day, if they can't be a part of a date.
func takeClock(typed *phrase) *clock {
	c := &clock{}
	c.takeFigures(typed, withColon, `(\d\d?):(\d\d)(?::(\d\d))?(?: {hour_mark})?`)
	if c.takeFigures(typed, withMark, `(\d\d?) {hour_mark} {half_hour}`) {
		c.minute = 30
	}
	c.takeFigures(typed, withMark, `(\d\d?) {hour_mark} (\d\d?) {minutes}`)
	c.takeFigures(typed, withMark, `(\d\d?) {hour_mark}(?: (\d\d))?`)
	c.am = c.takeFigures(typed, bare, `(\d\d?) {am}`)
	c.pm = c.takeFigures(typed, bare, `(\d\d?) {pm}`)
	// Beside any of those, "13.01" is a date.
	c.takeFigures(typed, withDot, `(\d\d?)\.(\d\d)(?: {hour_mark})?`)
	return c
}

// takeRest takes the words around a time of day, and a number that the date has left.
func (c *clock) takeRest(typed *phrase) {
	// "Après-midi" must go before "midi" is looked for, and "a.m." before "à".
	c.am = typed.takeAll(`{am}`) || c.am
	c.pm = typed.takeAll(`{pm}`) || c.pm
	c.evening = typed.takeAll(`{evening}`)
	c.at = typed.takeAll(`{at}`)
	c.takeFigures(typed, bare, `(\d\d?)`)
	switch {
	case c.notation != missing && c.hour != 12: // "12 noon" says it twice.
	case typed.take(`{noon}`) != nil:
		c.notation, c.hour = byName, 12
	case typed.take(`{midnight}`) != nil:
		c.notation, c.hour = byName, 24
	}
}

// takeFigures takes a time unless c has one. The pattern's groups are the hour, and then
// any minute and second.
func (c *clock) takeFigures(typed *phrase, as notation, pattern string) bool {
	if c.notation != missing {
		return false
	}
	found := typed.take(pattern)
	if found == nil {
		return false
	}
	found = append(found, "", "")
	c.notation, c.leadingZero = as, strings.HasPrefix(found[1], "0")
	c.hour, c.minute, c.second = number(found[1]), number(found[2]), number(found[3])
	return true
}

// sinceMidnight returns the time of day on the wall clock. Midnight and 24:00 end their day.
func (c *clock) sinceMidnight(on date) (time.Duration, error) {
	hour, err := c.hourOf24(on)
	if err != nil {
		return 0, err
	}
	since := time.Duration(hour)*time.Hour + time.Duration(c.minute)*time.Minute + time.Duration(c.second)*time.Second
	if since > day || c.minute > 59 || c.second > 59 {
		return 0, ErrUnreadable
	}
	return since, nil
}

func (c *clock) hourOf24(on date) (int, error) {
	switch {
	case c.notation == missing:
		return 0, ErrAmbiguous
	case c.am && (c.pm || c.evening || c.hour > 12), c.pm && (c.hour == 0 || c.hour == 24):
		return 0, ErrUnreadable
	case c.notation == byName:
		return c.hour, nil
	case c.am:
		return c.hour % 12, nil
	case c.evening && (c.hour < 4 || c.hour == 12):
		return 0, ErrAmbiguous // "Tonight at 1" is not in the afternoon, and may not be today.
	case (c.pm || c.evening) && c.hour < 12:
		return c.hour + 12, nil
	case c.pm || c.evening:
		return c.hour, nil
	case c.couldBeAWait(on) || c.couldBeAfternoon(on):
		return 0, ErrAmbiguous
	default:
		return c.hour, nil
	}
}

// couldBeAWait is true of "20", "2h" and "24h" with nothing around them.
func (c *clock) couldBeAWait(on date) bool {
	likelyHours := c.notation == withMark && (c.hour < 10 && !c.leadingZero || c.hour >= 24)
	return !on.given && !c.at && (c.notation == bare || likelyHours)
}

// couldBeAfternoon is true of "8" and "10:30", but not of "08:00", "8h" or "2027-01-08 10:30".
func (c *clock) couldBeAfternoon(on date) bool {
	on24HourClock := c.leadingZero || c.notation == withMark || on.iso && c.hour >= 10
	return c.hour < 12 && !on24HourClock
}
