package store

import (
	"bytes"
	"errors"
)

// Forgotten stands in a game for a player who asked to be forgotten. Nothing
// else is ever stored about it.
const Forgotten UserID = "forgotten"

// A kind that names people or a server has an index of each, by which its
// records are found to be erased.
func (b bucket) byPerson() bucket { return b + " by person" }
func (b bucket) byServer() bucket { return b + " by server" }

// withOwnerIndexes adds those indexes to the kind's own.
func (k kind[R]) withOwnerIndexes() kind[R] {
	own := k
	if k.people != nil {
		k.indexes = append(k.indexes, k.bucket.byPerson())
	}
	if k.server != nil {
		k.indexes = append(k.indexes, k.bucket.byServer())
	}
	k.index = func(record *R) []entry {
		var entries []entry
		if own.index != nil {
			entries = own.index(record)
		}
		at := own.key(record)
		for _, user := range own.named(record) {
			if user != "" && user != Forgotten {
				entries = append(entries, entry{own.bucket.byPerson(), key(string(user), string(at)), at})
			}
		}
		if own.server != nil && own.server(record) != "" {
			entries = append(entries, entry{own.bucket.byServer(), key(string(own.server(record)), string(at)), at})
		}
		return entries
	}
	return k
}

func (k kind[R]) named(record *R) []UserID {
	if k.people == nil {
		return nil
	}
	return k.people(record)
}

// erase takes a user out of a record. It deletes the record if the rest isn't worth
// keeping, or if user is empty, as when a server is erased.
func (k kind[R]) erase(tx *Tx, key []byte, user UserID) error {
	record, err := k.load(tx, key)
	switch {
	case errors.Is(err, ErrNotFound):
		return nil
	case err != nil:
		return err
	case user != "" && k.anonymise != nil && k.anonymise(record, user):
		return k.save(tx, record)
	}
	return k.remove(tx, key)
}

// EraseUser takes a person out of about limit records, and reports whether none
// is left. Their live games must have ended.
func (tx *Tx) EraseUser(user UserID, limit int) (done bool, err error) {
	// The preferences are erased last, but come first in the order of locks.
	tx.lock(preferences.bucket, (&Preferences{User: user}).key())
	return tx.erase(erasure{string(user), user, bucket.byPerson, preferences.bucket}, limit)
}

// EraseServer deletes about limit of a server's records, and reports whether none is left.
func (tx *Tx) EraseServer(server ServerID, limit int) (done bool, err error) {
	return tx.erase(erasure{string(server), "", bucket.byServer, servers.bucket}, limit)
}

// erasure says how to find all that is stored about one person or one server.
type erasure struct {
	id    string
	user  UserID
	index func(bucket) bucket
	// last is the kind that asks for the erasure. It outlives the others, so
	// that the work is found again after a crash.
	last bucket
}

func (tx *Tx) erase(e erasure, limit int) (done bool, err error) {
	if e.id == "" {
		return false, errors.New("an erasure needs an id")
	}
	for _, k := range kinds {
		if k.bucket != e.last {
			erased, err := tx.eraseKind(e, k, limit)
			limit -= erased
			if err != nil || limit <= 0 {
				return false, err
			}
		}
	}
	last, _ := kindIn(e.last)
	if _, err := tx.eraseKind(e, last, 1); err != nil {
		return false, err
	}
	return true, tx.eraseUnreadable([]byte(e.id))
}

func (tx *Tx) eraseKind(e erasure, k anyKind, limit int) (erased int, err error) {
	var found []entry
	for pointer, err := range tx.scan(e.index(k.bucket), key(e.id)) {
		if err != nil {
			return 0, err
		}
		found = append(found, pointer.clone())
		if len(found) >= limit {
			break
		}
	}
	for _, pointer := range found {
		err := k.erase(tx, pointer.value, e.user)
		if errors.Is(err, ErrUnreadable) {
			err = tx.discard(tx.unreadable[len(tx.unreadable)-1])
		}
		// The index entry is deleted even if its record is missing, or the erasure would find it
		// again for ever.
		if err := errors.Join(err, tx.set(pointer.removal())); err != nil {
			return 0, err
		}
	}
	return len(found), nil
}

// eraseUnreadable deletes the records that were set aside and whose bytes hold the id,
// since nothing else is known of them.
func (tx *Tx) eraseUnreadable(id []byte) error {
	var entries []entry
	for found, err := range tx.scan(unreadables.bucket, nil) {
		if err != nil {
			return err
		}
		if aside, _, err := unreadables.open(found, formatVersion); errors.Is(err, ErrNewer) {
			return err
		} else if err != nil || bytes.Contains(aside.Key, id) || bytes.Contains(aside.Data, id) {
			entries = append(entries, found.clone())
		}
	}
	return tx.deleteAll(entries)
}
