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
	"slices"
	"unicode/utf8"

	bolt "go.etcd.io/bbolt"
)

// maxID leaves room to count on from an imported id.
const maxID = 1 << 62

// importer holds an export, as far as it has been read.
type importer struct {
	// format is 0 until the first line is read.
	format  int
	ended   bool
	records int
	lastIDs map[bucket]uint64
	entries sorter
	// negativeCount is the first negative count in the export. It is allowed if the export
	// also holds a record that was set aside.
	negativeCount error
	hasSetAside   bool
	progress      *progress
}

func badLine(number int, fault error) error {
	return fmt.Errorf("%w: line %d: %w", ErrBadExport, number, fault)
}

// readExport finds every fault of an export, before anything is written.
func (m *importer) readExport(ctx context.Context, from io.Reader) error {
	lines := bufio.NewScanner(from)
	lines.Buffer(nil, maxLine+len("\r\n"))
	number := 1
	for ; lines.Scan() && ctx.Err() == nil; number++ {
		entries, err := m.readLine(bytes.TrimSpace(lines.Bytes()), number)
		if err != nil {
			return badLine(number, err)
		}
		for _, e := range entries {
			if err := m.entries.add(numberedEntry{e, number}); err != nil {
				return err
			}
		}
		m.progress.logSometimes("reading the export", "records", m.records)
	}
	switch err := cmp.Or(ctx.Err(), lines.Err()); {
	case errors.Is(err, bufio.ErrTooLong):
		return fmt.Errorf("%w: line %d is longer than %d bytes", ErrBadExport, number, maxLine)
	case err != nil:
		return err
	case m.format == 0:
		return fmt.Errorf("%w: it is empty", ErrBadExport)
	case !m.ended:
		return fmt.Errorf("%w: it is cut short after line %d", ErrBadExport, number-1)
	case m.negativeCount != nil && !m.hasSetAside:
		return m.negativeCount
	}
	return m.refuseClashes(ctx)
}

// readLine returns the entries that store the line's record, if it has one.
func (m *importer) readLine(text []byte, number int) ([]entry, error) {
	if len(text) == 0 {
		return nil, nil
	}
	var l line
	switch err := json.Unmarshal(text, &l); {
	case l.Format > formatVersion:
		return nil, fmt.Errorf("%w (the export has format %d): upgrade this one", ErrNewer, l.Format)
	case m.format == 0 && (err != nil || l.Format < 1):
		return nil, errors.New(`it doesn't start with {"quartobot":, as an export does`)
	case !utf8.Valid(text):
		return nil, errors.New("it isn't UTF-8")
	case err != nil:
		return nil, fmt.Errorf("it is cut short or altered (%w)", err)
	case m.ended:
		return nil, errors.New("it comes after the end")
	case m.format == 0:
		m.format = l.Format
		for name, id := range l.LastIDs {
			if err := m.reserve(name, id); err != nil {
				return nil, err
			}
		}
	case l.End == nil:
		return m.readRecord(l, number)
	case *l.End != m.records:
		return nil, fmt.Errorf("it counts %d records, and there are %d", *l.End, m.records)
	default:
		m.ended = true
	}
	return nil, nil
}

func (m *importer) readRecord(l line, number int) ([]entry, error) {
	k, known := kindIn(l.Kind)
	if !known {
		return nil, fmt.Errorf("%.40q is not a kind of record", l.Kind)
	}
	data, err := migrationSteps.upgrade(k.bucket, l.Record, m.format)
	if err != nil {
		return nil, err
	}
	record, err := k.parse(data)
	if err != nil {
		return nil, err
	}
	if err := record.validate(); isNegativeCount(err) {
		m.negativeCount = cmp.Or(m.negativeCount, badLine(number, err))
	} else if err != nil {
		return nil, err
	}
	entries := record.entries()
	if slices.ContainsFunc(entries, func(e entry) bool { return len(e.key) > bolt.MaxKeySize }) {
		return nil, errors.New("an id is too long")
	}
	m.records++
	m.hasSetAside = m.hasSetAside || k.bucket == unreadables.bucket
	if k.numbered {
		err = m.reserve(k.bucket, binary.BigEndian.Uint64(record.key))
	}
	slices.SortFunc(entries, entry.compare)
	return slices.CompactFunc(entries, entry.sameKey), err
}

// reserve keeps the ids up to this one from being given out again.
func (m *importer) reserve(name bucket, id uint64) error {
	if k, _ := kindIn(name); !k.numbered || id > maxID {
		return fmt.Errorf("%d is not an id of %.40q", id, name)
	}
	if id > m.lastIDs[name] {
		m.lastIDs[name] = id
	}
	return nil
}

func (m *importer) refuseClashes(ctx context.Context) error {
	var previous numberedEntry
	return m.entries.each(func(e numberedEntry) error {
		if e.sameKey(previous.entry) {
			return fmt.Errorf("%w: lines %d and %d claim the same place in %s", ErrBadExport, previous.line, e.line, e.bucket)
		}
		previous = e
		return ctx.Err()
	})
}
