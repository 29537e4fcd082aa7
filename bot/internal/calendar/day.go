package calendar

import "time"

// date is the day that a text names, if it gives one.
type date struct {
	given bool
	// midnight is when the day begins, as a wall clock.
	midnight time.Time
	// iso says that it was typed as in 2027-01-08, which goes with the 24-hour clock.
	iso bool
}

// takeDay takes a date, a day counted from today, or a weekday. A weekday may also stand
// beside either of the others, and must then agree with it.
func takeDay(typed *phrase, today time.Time) (date, error) {
	named, err := takeDate(typed, today)
	if err == nil && !named.given {
		named = takeDayFromToday(typed, today)
	}
	for weekday, id := range weekdayIDs {
		if typed.take(nameOf(id)) == nil {
			continue
		}
		next := typed.take(`{next}`) != nil
		switch {
		case err != nil:
		case !named.given:
			return coming(time.Weekday(weekday), next, today)
		case named.midnight.Weekday() != time.Weekday(weekday):
			err = ErrAmbiguous
		}
		break
	}
	return named, err
}

// coming finds the first such weekday from today on, or after today if it is called "next".
// People disagree on what "next Friday" means while this week's Friday is still to come.
func coming(weekday time.Weekday, next bool, today time.Time) (date, error) {
	sinceMonday := func(d time.Weekday) int { return (int(d) + 6) % 7 }
	ahead := sinceMonday(weekday) - sinceMonday(today.Weekday())
	if next && ahead > 0 {
		return date{}, ErrAmbiguous
	}
	if next || ahead < 0 {
		ahead += 7
	}
	return date{midnight: today.AddDate(0, 0, ahead), given: true}, nil
}

func takeDayFromToday(typed *phrase, today time.Time) date {
	var ahead time.Duration
	if typed.take(`{day_after_tomorrow}`) != nil {
		ahead = 2 * day
	} else if typed.take(`{tomorrow}`) != nil {
		ahead = day
	} else if found := typed.take(waitOf(`{days}`)); found != nil {
		ahead = times(found[1]+found[2], day)
	} else if found := typed.take(waitOf(`{weeks}`)); found != nil {
		ahead = times(found[1]+found[2], week)
	} else if typed.take(`{today}`) == nil {
		return date{}
	}
	return date{midnight: today.Add(ahead), given: true}
}

// waitOf is the pattern for "in 2 days", and for Japanese, which ends with its "in".
// The amount is in one of the two groups.
func waitOf(unitName string) string {
	const amount = `(\d+|{single}) `
	return `{in} ` + amount + unitName + `|` + amount + unitName + ` {in}`
}

// takeDate takes a day of a month, in figures or with the month's name.
func takeDate(typed *phrase, today time.Time) (date, error) {
	if found := typed.take(`(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?: t)?`); found != nil {
		named, err := findDate(found[1], number(found[2]), number(found[3]), today)
		named.iso = true
		return named, err
	}
	// Without a year, "8-10" is a range of hours.
	for _, pattern := range []string{`(\d\d?)[-/.](\d\d?)[-/.](\d{4})`, `(\d\d?)[/.](\d\d?)\.?()`} {
		if found := typed.take(pattern); found != nil {
			low, high := min(number(found[1]), number(found[2])), max(number(found[1]), number(found[2]))
			if low >= 1 && low != high && high <= 12 {
				return date{}, ErrAmbiguous
			}
			return findDate(found[3], low, high, today)
		}
	}
	const dayOfMonth = `(\d\d?)(?: {ordinal})?`
	for _, dayFirst := range []bool{true, false} {
		for index, id := range monthIDs {
			pattern := nameOf(id) + `(?: {filler})? ` + dayOfMonth
			if dayFirst {
				pattern = dayOfMonth + `(?: {filler})? ` + nameOf(id)
			}
			if found := typed.take(pattern); found != nil {
				return findDate(takeYear(typed), index+1, number(found[1]), today)
			}
		}
	}
	return date{}, nil
}

func takeYear(typed *phrase) string {
	if found := typed.take(`(\d{4})`); found != nil {
		return found[1]
	}
	return ""
}

// findDate checks a date. With no year it finds the next such date, unless there was one in
// the last 30 days, which is more likely a slip than a plan for next year.
func findDate(year string, month, dayOfMonth int, today time.Time) (date, error) {
	earliest := today.AddDate(0, 0, -30)
	first, last := earliest.Year(), earliest.Year()+8 // Leap days are at most eight years apart.
	if year != "" {
		first, last = number(year), number(year)
	}
	for y := first; y <= last; y++ {
		midnight := time.Date(y, time.Month(month), dayOfMonth, 0, 0, 0, 0, time.UTC)
		exists := int(midnight.Month()) == month && midnight.Day() == dayOfMonth
		if exists && (year != "" || !midnight.Before(earliest)) {
			return date{midnight: midnight, given: true}, nil
		}
	}
	return date{}, ErrUnreadable
}
