package store

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/quarto-bot/quartobot/engine/match"
)

// kind says how the records of type R are kept.
type kind[R any] struct {
	bucket bucket
	key    func(*R) []byte
	// numbered says that a key is a number that nextID gave.
	numbered bool
	// index, if not nil, lists a record's entries in indexes. Their value is its key.
	index   func(*R) []entry
	indexes []bucket
	// complete, if not nil, reports whether a record has the fields that it needs, such as its id.
	complete func(*R) bool
	// validate, if not nil, names a field whose value would corrupt play.
	validate func(*R) error
	// people and server, if not nil, return those whom a record names. Erasing one of them erases it.
	people func(*R) []UserID
	server func(*R) ServerID
	// anonymise, if not nil, takes a person out of a record, and says whether to keep the rest.
	anonymise func(*R, UserID) bool
}

// anyKind is a kind for code that handles them all.
type anyKind struct {
	bucket   bucket
	numbered bool
	indexes  []bucket
	// parse reads a record's JSON, and read a stored record of that format or a later one.
	parse func(data []byte) (parsed, error)
	read  func(found entry, oldest int) (parsed, error)
	erase func(tx *Tx, key []byte, user UserID) error
}

// parsed is a record of any kind.
type parsed struct {
	bucket bucket
	// data is its JSON, in today's format.
	key, data []byte
	index     []entry
	validate  func() error
}

// entries returns all that stores the record.
func (p parsed) entries() []entry {
	return append([]entry{sealed(p.bucket, p.key, p.data)}, p.index...)
}

// kinds lists all that were defined.
var kinds []anyKind

var errMisplaced = errors.New("it is stored under another's key")

func define[R any](k kind[R]) kind[R] {
	k = k.withOwnerIndexes()
	kinds = append(kinds, anyKind{k.bucket, k.numbered, k.indexes, k.parse, k.read, k.erase})
	return k
}

func kindIn(name bucket) (anyKind, bool) {
	for _, k := range kinds {
		if k.bucket == name {
			return k, true
		}
	}
	return anyKind{}, false
}

// isBucket allows for the indexes of earlier formats, which a migration leaves empty.
func isBucket(name bucket) bool {
	_, holdsRecords := kindIn(name)
	return holdsRecords || name == metaBucket || slices.Contains(allIndexes(), name)
}

// describe names a record for the host.
func describe(name bucket, key []byte) string {
	if k, _ := kindIn(name); k.numbered && len(key) == 8 {
		return fmt.Sprintf("record %d of %s", binary.BigEndian.Uint64(key), name)
	}
	return fmt.Sprintf("record %.80q of %s", bytes.Trim(bytes.ReplaceAll(key, []byte{0}, []byte("/")), "/"), name)
}

func (k kind[R]) decode(data []byte) (*R, error) {
	var record *R
	if err := json.Unmarshal(data, &record); errors.Is(err, match.ErrNewer) {
		return nil, fmt.Errorf("%w (%w)", ErrNewer, err)
	} else if err != nil {
		return nil, err
	}
	if record == nil || k.complete != nil && !k.complete(record) {
		return nil, errors.New("a part of the record is missing")
	}
	return record, nil
}

// open returns a stored record, whose format is oldest or a later one, and its JSON.
// An ErrNewer names the record, since every caller stops there and passes it on.
func (k kind[R]) open(found entry, oldest int) (record *R, data []byte, err error) {
	if data, err = found.unseal(oldest); err == nil {
		record, err = k.decode(data)
	}
	switch {
	case errors.Is(err, ErrNewer):
		return nil, nil, fmt.Errorf("%s: %w", describe(k.bucket, found.key), err)
	case err != nil:
		return nil, nil, err
	case !bytes.Equal(k.key(record), found.key):
		return nil, nil, errMisplaced
	}
	return record, data, nil
}

func (k kind[R]) parse(data []byte) (parsed, error) {
	record, err := k.decode(data)
	if err != nil {
		return parsed{}, err
	}
	return k.parsed(record, data), nil
}

func (k kind[R]) read(found entry, oldest int) (parsed, error) {
	record, data, err := k.open(found, oldest)
	if err != nil {
		return parsed{}, err
	}
	return k.parsed(record, data), nil
}

func (k kind[R]) parsed(record *R, data []byte) parsed {
	return parsed{k.bucket, k.key(record), data, k.index(record), func() error {
		if k.validate == nil {
			return nil
		}
		return k.validate(record)
	}}
}

// load locks a record and reads it, so that it may be saved. In a view it only reads.
func (k kind[R]) load(tx *Tx, key []byte) (*R, error) {
	if tx.indexed == nil {
		return k.peek(tx, key)
	}
	tx.lock(k.bucket, key)
	record, err := k.peek(tx, key)
	if err == nil {
		tx.indexed[address{k.bucket, string(key)}] = k.index(record)
	}
	return record, err
}

// orBlank reads the record with blank's key, or returns blank if there is none.
func (k kind[R]) orBlank(tx *Tx, blank *R) (*R, error) {
	record, err := k.load(tx, k.key(blank))
	if errors.Is(err, ErrNotFound) {
		return blank, nil
	}
	return record, err
}

// peek returns a record, ErrNotFound, ErrUnreadable or ErrNewer.
func (k kind[R]) peek(tx *Tx, key []byte) (*R, error) {
	data, err := tx.get(k.bucket, key)
	if err != nil {
		return nil, err
	} else if data == nil {
		return nil, ErrNotFound
	}
	record, _, err := k.open(entry{k.bucket, key, data}, formatVersion)
	if errors.Is(err, ErrNewer) {
		return nil, err
	} else if err != nil {
		tx.noteUnreadable(unreadable{k.bucket, bytes.Clone(key), bytes.Clone(data)})
		// The cause is quoted and not wrapped, or an illegal stored move would be taken for a
		// refusal of the player's own.
		return nil, fmt.Errorf("%w: %s: %s", ErrUnreadable, describe(k.bucket, key), err.Error())
	}
	return record, nil
}

// save writes a record and brings its index entries up to date.
func (k kind[R]) save(tx *Tx, record *R) error {
	if tx.indexed == nil {
		return errReadOnly
	}
	if k.complete != nil && !k.complete(record) {
		return fmt.Errorf("an incomplete record can't go in %s", k.bucket)
	}
	if k.anonymise == nil && slices.Contains(k.named(record), Forgotten) {
		return nil
	}
	data, err := json.Marshal(record)
	if err != nil {
		return err
	}
	key := k.key(record)
	at := address{k.bucket, string(key)}
	if _, known := tx.indexed[at]; !known {
		if _, err := k.load(tx, key); err != nil && !errors.Is(err, ErrNotFound) {
			return err
		}
	}
	entries := k.index(record)
	if err := tx.reindex(tx.indexed[at], entries); err != nil {
		return err
	}
	tx.indexed[at] = entries
	return tx.set(sealed(k.bucket, key, data))
}

// remove deletes a record that was loaded, with its index entries.
func (k kind[R]) remove(tx *Tx, key []byte) error {
	at := address{k.bucket, string(key)}
	entries := tx.indexed[at]
	delete(tx.indexed, at)
	return errors.Join(tx.reindex(entries, nil), tx.set(entry{k.bucket, key, nil}))
}
