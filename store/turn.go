package store

import (
	"errors"
	"time"
)

// turn is something that processes use one at a time, such as a lane in which Discord
// lets shards connect. It has nothing to do with a player's turn: the first release fixed
// the name, in [Tx.HoldTurn] and in the stored bucket.
type turn struct {
	Name   string    `json:"name"`
	FreeAt time.Time `json:"freeAt"`
}

func (t *turn) key() []byte { return key(t.Name) }

// TurnFreeAt returns when a named turn may be taken, which is the zero time for
// a new or an unreadable one.
func (tx *Tx) TurnFreeAt(name string) (time.Time, error) {
	stored, err := turns.load(tx, key(name))
	if errors.Is(err, ErrNotFound) || errors.Is(err, ErrUnreadable) {
		return time.Time{}, nil
	} else if err != nil {
		return time.Time{}, err
	}
	return stored.FreeAt, nil
}

// HoldTurn keeps a named turn taken until a time.
func (tx *Tx) HoldTurn(name string, until time.Time) error { return turns.save(tx, &turn{name, until}) }
