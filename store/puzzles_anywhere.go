package store

import (
	"bytes"
	"errors"
)

// PuzzlesAnywhere returns a person's standings at puzzles, in every server and in direct
// messages. It locks nothing, and leaves out a record that can't be read.
func (tx *Tx) PuzzlesAnywhere(user UserID) ([]Puzzles, error) {
	var keys [][]byte
	for found, err := range tx.scan(players.bucket.byPerson(), key(string(user))) {
		if err != nil {
			return nil, err
		}
		keys = append(keys, bytes.Clone(found.value))
	}
	var standings []Puzzles
	for _, at := range keys {
		switch player, err := players.peek(tx, at); {
		case err == nil:
			standings = append(standings, player.Puzzles)
		case !errors.Is(err, ErrUnreadable) && !errors.Is(err, ErrNotFound):
			return nil, err
		}
	}
	return standings, nil
}
