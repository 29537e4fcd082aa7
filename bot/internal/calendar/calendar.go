// Package calendar reads the start of an event as people type it, in any of the bot's
// languages, and finds its weekly repeats. It is pure: the present is a parameter.
//
// A start is a moment pasted from elsewhere, a wait such as "in 1h30", or a time of day
// with or without a day. Every word must be understood, so "8pm EST" is refused rather
// than read in the wrong zone. Only "UTC" may be named.
package calendar

import (
	"errors"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// Why a start is refused.
var (
	ErrUnreadable = errors.New("not a time")
	ErrAmbiguous  = errors.New("could be several times")
	ErrPast       = errors.New("the time has passed")
	ErrTooFar     = errors.New("the time is over a year ahead")
)

const (
	day  = 24 * time.Hour
	week = 7 * day
)

// Parse returns the moment that text names in zone, to the second. It is after now, by at most a year.
// The text is read in the language with that code, or else in the first other one that knows its words.
func Parse(text, language string, now time.Time, zone *time.Location) (time.Time, error) {
	now = now.In(zone)
	start, err := read(text, language, now)
	start = start.Truncate(time.Second)
	switch {
	case err != nil:
		return time.Time{}, err
	case !start.After(now):
		return time.Time{}, ErrPast
	case start.After(now.AddDate(1, 0, 0)):
		return time.Time{}, ErrTooFar
	default:
		return start.In(zone), nil
	}
}

func read(text, language string, now time.Time) (time.Time, error) {
	if start, ok := readPasted(strings.TrimSpace(text)); ok {
		return start, nil
	}
	for _, words := range vocabulariesFor(language) {
		typed := phrase{tokens(text), words}
		if start, ok := readWait(typed, now); ok {
			return start, nil
		}
		if start, err := readDayAndTime(typed, now); !errors.Is(err, ErrUnreadable) {
			return start, err
		}
	}
	return time.Time{}, ErrUnreadable
}

var discordTimestamp = regexp.MustCompile(`^<t:(-?\d{1,15})(?::[a-zA-Z])?>$`)

// readPasted reads a Discord timestamp, or an ISO date and time with an offset.
func readPasted(text string) (time.Time, bool) {
	if found := discordTimestamp.FindStringSubmatch(text); found != nil {
		seconds, err := strconv.ParseInt(found[1], 10, 64)
		return time.Unix(seconds, 0), err == nil
	}
	text = strings.ToUpper(strings.ReplaceAll(strings.Replace(text, " ", "T", 1), " ", ""))
	for _, clock := range []string{"15:04:05", "15:04"} {
		for _, offset := range []string{"Z07:00", "Z0700", "Z07"} {
			if start, err := time.Parse("2006-01-02T"+clock+offset, text); err == nil {
				return start, true
			}
		}
	}
	return time.Time{}, false
}

// readDayAndTime reads a time of day, with or without a day.
func readDayAndTime(typed phrase, now time.Time) (time.Time, error) {
	if typed.take(`utc`) != nil {
		now = now.UTC()
	}
	today := wallClock(now).Truncate(day)
	// Each step takes its words out of the phrase. This order keeps the 8 of "may 8 pm" from
	// being read as a day, and the 8 of "8 may" from being read as an hour.
	clock := takeClock(&typed)
	if clock.notation == withDot && typed.take(`\d\d?\.\d\d`) != nil {
		return time.Time{}, ErrAmbiguous // Either half of "13.01 20.10" could be the date.
	}
	date, dateErr := takeDay(&typed, today)
	clock.takeRest(&typed)
	typed.takeAll(`{filler}`)
	if !typed.isEmpty() || !date.given && !clock.given() && dateErr == nil {
		return time.Time{}, ErrUnreadable
	}
	if dateErr != nil {
		return time.Time{}, dateErr
	}
	sinceMidnight, err := clock.sinceMidnight(date)
	if err != nil {
		return time.Time{}, err
	}

	wall := date.midnight.Add(sinceMidnight)
	if !date.given {
		// Someone who types "20:00" at 20:05 is late, and doesn't mean tomorrow.
		// Someone who types "9am" late in the evening does.
		wall = today.Add(sinceMidnight)
		if wallClock(now).Sub(wall) > day/2 {
			wall = wall.Add(day)
		}
	}
	start, once := moment(wall, now.Location())
	if !once {
		return time.Time{}, ErrAmbiguous
	}
	return start, nil
}
