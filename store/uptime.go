package store

import (
	"errors"
	"time"
)

// Uptime is what is needed to give players back the time lost to outages.
type Uptime struct {
	// Shard, of Shards, is the connection that this is about.
	Shard  int `json:"shard"`
	Shards int `json:"shards"`
	// Heard is the latest time at which the bot is known to have been connected.
	Heard time.Time `json:"heard,omitzero"`
	// Interrupted and Resumed are the start and the end of the latest outage.
	Interrupted time.Time `json:"interrupted,omitzero"`
	Resumed     time.Time `json:"resumed,omitzero"`
	// Restarted is the end of the latest long one.
	Restarted time.Time `json:"restarted,omitzero"`
}

func (u *Uptime) key() []byte { return key(ordered(uint64(u.Shards), uint64(u.Shard))) }

// Uptimes returns the readable uptime of every shard that was ever connected.
func (tx *Tx) Uptimes() (all []Uptime, err error) {
	stored, err := tx.collect(uptimes.bucket, nil, everyEntry)
	if err != nil {
		return nil, err
	}
	for _, found := range stored {
		if uptime, err := uptimes.load(tx, found.key); err == nil {
			all = append(all, *uptime)
		} else if !errors.Is(err, ErrUnreadable) {
			return nil, err
		}
	}
	return all, nil
}

// SaveUptime writes a shard's uptime.
func (tx *Tx) SaveUptime(uptime Uptime) error { return uptimes.save(tx, &uptime) }
