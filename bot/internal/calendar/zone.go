package calendar

import "time"

// NextWeek returns the first weekly repeat of first that is later than after. It is never
// first itself. It falls on first's weekday and time of day in zone. If daylight saving
// repeats that time, it is the earlier one, and if it skips that time, it is later by the skip.
func NextWeek(first time.Time, zone *time.Location, after time.Time) time.Time {
	wall := wallClock(first.In(zone))
	for weeks := max(1, int(after.Sub(first)/week)); ; weeks++ {
		if repeat, _ := moment(wall.AddDate(0, 0, 7*weeks), zone); repeat.After(after) {
			return repeat
		}
	}
}

// wallClock returns what the clocks of t's zone show at t, as a time in UTC. There, every day
// has 24 hours.
func wallClock(t time.Time) time.Time { return t.UTC().Add(offset(t)) }

func offset(t time.Time) time.Duration {
	_, seconds := t.Zone()
	return time.Duration(seconds) * time.Second
}

// moment returns when the clocks of zone show wall, and whether they do so exactly once.
// If they don't, it goes by the offset from before they changed. time.Date makes no such promise.
func moment(wall time.Time, zone *time.Location) (at time.Time, once bool) {
	byOffsetAt := func(near time.Time) time.Time { return wall.Add(-offset(near.In(zone))).In(zone) }
	byOld, byNew := byOffsetAt(wall.Add(-day)), byOffsetAt(wall.Add(day))
	oldFits, newFits := wallClock(byOld).Equal(wall), wallClock(byNew).Equal(wall)
	if newFits && !oldFits {
		return byNew, true
	}
	return byOld, oldFits && (!newFits || byNew.Equal(byOld))
}
