package calendar

import (
	"math"
	"strconv"
	"strings"
	"time"
)

const amount = `(\d{1,9}(?:[.,]\d{1,2})?|{single})`

// readWait reads a wait such as "in 1h30". It can do without "in" unless it has hours,
// since "20h" is a time of day.
func readWait(typed phrase, now time.Time) (time.Time, bool) {
	hasIn := typed.take(`{in}`) != nil
	whole := typed
	var wait float64
	if typed.take(`{half_hour}`) != nil {
		wait += 30 * time.Minute.Seconds()
	}
	wait += takeAmount(&typed, `{weeks}`, week) + takeAmount(&typed, `{days}`, day) + takeAmount(&typed, `{minutes}`, time.Minute)
	if hasIn {
		if found := typed.take(`(\d{1,9}) {hours} ([0-5]\d)`); found != nil {
			wait += float64(number(found[1]))*time.Hour.Seconds() + float64(number(found[2]))*time.Minute.Seconds()
		} else {
			wait += takeAmount(&typed, `{hours}`, time.Hour)
		}
	}
	if typed == whole {
		return time.Time{}, false
	}
	typed.takeAll(`{filler}`)
	// A longer wait would overflow a Duration, and is too far ahead all the same.
	wait = min(wait, (100 * week).Seconds())
	return now.Add(time.Duration(wait) * time.Second), typed.isEmpty()
}

// takeAmount takes a number of one unit, and returns it in seconds.
func takeAmount(typed *phrase, unitName string, unit time.Duration) float64 {
	found := typed.take(amount + ` ` + unitName)
	if found == nil {
		return 0
	}
	return math.Round(count(found[1]) * unit.Seconds())
}

// count reads an amount, which is a number or a word for one.
func count(amount string) float64 {
	if n, err := strconv.ParseFloat(strings.Replace(amount, ",", ".", 1), 64); err == nil {
		return n
	}
	return 1
}
