package calendar

import (
	"math"
	"strconv"
	"strings"
	"time"
)

// readWait reads a wait such as "in 1h30". Only minutes can do without "in",
// since "20h" is a time of day, and "8日" a day of the month.
func readWait(typed phrase, now time.Time) (time.Time, bool) {
	hasIn := typed.take(`{in}`) != nil
	whole := typed
	var days time.Duration
	rest := takeAmount(&typed, `{minutes}`, time.Minute)
	if typed.take(`{half_hour}`) != nil {
		rest += time.Hour / 2
	}
	if hasIn {
		days = takeAmount(&typed, `{weeks}`, week) + takeAmount(&typed, `{days}`, day)
		rest += takeHours(&typed)
	}
	if typed == whole {
		return time.Time{}, false
	}
	typed.takeAll(`{filler}`)
	// Whole days go by the calendar, so that "in a week" keeps the hour across daylight saving.
	return now.AddDate(0, 0, int(days/day)).Add(days%day + rest), typed.isEmpty()
}

func takeHours(typed *phrase) time.Duration {
	if found := typed.take(`(\d{1,9}) {hours} ([0-5]\d)`); found != nil {
		return times(found[1], time.Hour) + times(found[2], time.Minute)
	}
	return takeAmount(typed, `{hours}`, time.Hour)
}

// takeAmount takes a number of one unit, as in "2 days", "1.5 hours" or "a week".
func takeAmount(typed *phrase, unitName string, unit time.Duration) time.Duration {
	if found := typed.take(`(\d{1,9}(?:[.,]\d\d?)?|{single}) ` + unitName); found != nil {
		return times(found[1], unit)
	}
	return 0
}

// times multiplies unit by an amount, which is a number or a word for one.
func times(amount string, unit time.Duration) time.Duration {
	count, err := strconv.ParseFloat(strings.Replace(amount, ",", ".", 1), 64)
	if err != nil {
		return unit
	}
	// A longer wait could overflow, and is too far ahead all the same.
	const longest = 100 * week
	return time.Duration(math.Round(min(count*float64(unit), float64(longest))))
}
