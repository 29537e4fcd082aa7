package store

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"unicode/utf8"

	bolt "go.etcd.io/bbolt"
)

// maxID leaves room to count on from an imported id.
const maxID = 1 << 62

// Import reads what [Export] wrote into the database at path, all or nothing,
// and returns the number of records. It creates the database if there is none,
// and fails with ErrNotEmpty if it holds data.
func Import(ctx context.Context, path string, from io.Reader) (int, error) {
	// This spares reading a long export in vain.
	if err := readOnly(ctx, path, startPages, refuseData); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return 0, err
	}
	read, err := readExport(ctx, from)
	if err != nil {
		return 0, err
	}
	if IsPostgres(path) {
		return read.records, read.intoPostgres(ctx, path)
	}
	return read.records, read.intoFile(ctx, path)
}

func (m *imported) intoPostgres(ctx context.Context, location string) error {
	p, err := openPostgres(ctx, location)
	if err != nil {
		return err
	}
	return errors.Join(p.update(ctx, func(kv keyValues) error {
		kv.lock(metaBucket, formatKey) // Of two imports at once, the second finds data.
		return m.write(&Tx{keyValues: kv})
	}), p.close())
}

func (m *imported) intoFile(ctx context.Context, path string) error {
	_, err := os.Lstat(path)
	isNew := errors.Is(err, fs.ErrNotExist)
	db, err := openToWrite(ctx, path)
	if err == nil {
		err = errors.Join(db.Update(func(tx *bolt.Tx) error { return m.write(&Tx{keyValues: boltTx{tx}}) }), db.Close())
	}
	// A bot that started meanwhile keeps its file.
	if err != nil && isNew && !errors.Is(err, ErrLocked) && !errors.Is(err, ErrNotEmpty) {
		_ = os.Remove(path)
	}
	return err
}

// refuseData overlooks what a bot writes even if nobody plays.
func refuseData(tx *Tx) error {
	for _, k := range kinds {
		for _, err := range tx.scan(k.bucket, nil) {
			if err != nil {
				return err
			}
			if k.bucket != uptimes.bucket && k.bucket != turns.bucket {
				return ErrNotEmpty
			}
		}
	}
	return nil
}

// imported is an export, as far as it has been read.
type imported struct {
	begun, ended bool
	records      int
	lastIDs      map[bucket]uint64
	entries      []numberedEntry
}

type numberedEntry struct {
	entry
	line int
}

func readExport(ctx context.Context, from io.Reader) (*imported, error) {
	read := &imported{lastIDs: map[bucket]uint64{}}
	lines := bufio.NewScanner(from)
	lines.Buffer(nil, maxLine+len("\r\n"))
	number := 1
	for ; lines.Scan() && ctx.Err() == nil; number++ {
		if text := bytes.TrimSpace(lines.Bytes()); len(text) > 0 {
			if err := read.add(text, number); err != nil {
				return nil, fmt.Errorf("%w: line %d: %w", ErrBadExport, number, err)
			}
		}
	}
	switch err := cmp.Or(ctx.Err(), lines.Err()); {
	case errors.Is(err, bufio.ErrTooLong):
		return nil, fmt.Errorf("%w: line %d is longer than %d bytes", ErrBadExport, number, maxLine)
	case err != nil:
		return nil, err
	case !read.begun:
		return nil, fmt.Errorf("%w: it is empty", ErrBadExport)
	case !read.ended:
		return nil, fmt.Errorf("%w: it is cut short after line %d", ErrBadExport, number-1)
	}
	return read, read.sort()
}

func (m *imported) add(text []byte, number int) error {
	var l line
	switch err := json.Unmarshal(text, &l); {
	case !m.begun && (err != nil || l.Format < 1):
		return errors.New(`it doesn't start with {"quartobot":, as an export does`)
	case !utf8.Valid(text):
		return errors.New("it isn't UTF-8")
	case err != nil:
		return fmt.Errorf("it is cut short or altered (%w)", err)
	case l.Format > formatVersion:
		return errors.New("it comes from a newer quartobot: upgrade this one")
	case m.ended:
		return errors.New("it comes after the end")
	case !m.begun:
		m.begun = true
		for name, id := range l.LastIDs {
			if err := m.reserve(name, id); err != nil {
				return err
			}
		}
	case l.End == nil:
		return m.addRecord(l, number)
	case *l.End != m.records:
		return fmt.Errorf("it counts %d records, and there are %d", *l.End, m.records)
	default:
		m.ended = true
	}
	return nil
}

func (m *imported) addRecord(l line, number int) error {
	k, known := kindIn(l.Kind)
	if !known {
		return fmt.Errorf("%.40q is not a kind of record", l.Kind)
	}
	entries, err := k.entries(l.Record)
	if err != nil {
		return err
	}
	for _, e := range entries {
		if len(e.key) > bolt.MaxKeySize {
			return errors.New("an id is too long")
		}
		m.entries = append(m.entries, numberedEntry{e, number})
	}
	if m.records++; k.numbered {
		return m.reserve(k.bucket, binary.BigEndian.Uint64(entries[0].key))
	}
	return nil
}

// reserve keeps the ids up to this one from being given out again.
func (m *imported) reserve(name bucket, id uint64) error {
	if k, _ := kindIn(name); !k.numbered || id > maxID {
		return fmt.Errorf("%d is not an id of %.40q", id, name)
	}
	if id > m.lastIDs[name] {
		m.lastIDs[name] = id
	}
	return nil
}

// sort finds clashes. It also keeps one large bbolt transaction from taking
// quadratic time, as it does with keys out of order.
func (m *imported) sort() error {
	slices.SortFunc(m.entries, func(a, b numberedEntry) int {
		return cmp.Or(cmp.Compare(a.bucket, b.bucket), bytes.Compare(a.key, b.key), cmp.Compare(a.line, b.line))
	})
	for index := 1; index < len(m.entries); index++ {
		if a, b := m.entries[index-1], m.entries[index]; a.line != b.line && a.sameKey(b.entry) {
			return fmt.Errorf("%w: lines %d and %d claim the same place in %s", ErrBadExport, a.line, b.line, a.bucket)
		}
	}
	return nil
}

func (m *imported) write(tx *Tx) error {
	if err := refuseData(tx); err != nil {
		return err
	}
	for _, e := range m.entries {
		if err := tx.set(e.entry); err != nil {
			return err
		}
	}
	for name, id := range m.lastIDs {
		if _, err := tx.nextID(name, id); err != nil {
			return err
		}
	}
	return nil
}
