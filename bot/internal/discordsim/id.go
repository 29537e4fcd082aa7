package discordsim

import (
	"strconv"
	"time"
)

// ID is a snowflake in decimal, as it travels in JSON.
type ID string

const (
	discordEpochMillis = 1420070400000
	snowflakeTimeShift = 22
)

func (s *Sim) newID() ID {
	s.lastID = max(s.lastID+1, firstIDAt(s.clock.Now()))
	return ID(strconv.FormatUint(s.lastID, 10))
}

func firstIDAt(at time.Time) uint64 {
	return uint64(max(0, at.UnixMilli()-discordEpochMillis)) << snowflakeTimeShift
}

func (id ID) created() time.Time {
	return time.UnixMilli(int64(id.number()>>snowflakeTimeShift) + discordEpochMillis).UTC()
}

// number is 0 for an id that is not a snowflake.
func (id ID) number() uint64 {
	n, err := strconv.ParseUint(string(id), 10, 64)
	if err != nil {
		return 0
	}
	return n
}
