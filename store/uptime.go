package store

import (
	"errors"
	"time"
)

// Uptime is what is needed to give players back the time lost to outages.
type Uptime struct {
	// Heard is the latest time at which the bot is known to have been connected.
	Heard time.Time `json:"heard,omitzero"`
	// Resumed is the end of the latest outage.
	Resumed time.Time `json:"resumed,omitzero"`
	// Restarted is the end of the latest long one.
	Restarted time.Time `json:"restarted,omitzero"`
}

var uptimeKey = key("uptime")

// Uptime returns the stored uptime, which is zero in a new database, and in
// place of an unreadable one.
func (tx *Tx) Uptime() (Uptime, error) {
	uptime, err := uptimes.load(tx, uptimeKey)
	if errors.Is(err, ErrNotFound) || errors.Is(err, ErrUnreadable) {
		return Uptime{}, nil
	} else if err != nil {
		return Uptime{}, err
	}
	return *uptime, nil
}

// SaveUptime writes the uptime.
func (tx *Tx) SaveUptime(uptime Uptime) error { return uptimes.save(tx, &uptime) }
