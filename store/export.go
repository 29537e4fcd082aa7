package store

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"unicode/utf16"
	"unicode/utf8"
)

// maxLine is the most bytes in a line of an export. A game takes about 1,000.
const maxLine = 4 << 20

// line is a line of an export: its header, a record or its end.
type line struct {
	Format  int               `json:"quartobot,omitempty"`
	LastIDs map[bucket]uint64 `json:"lastIds,omitempty"`

	Kind   bucket          `json:"kind,omitempty"`
	Record json.RawMessage `json:"record,omitempty"`

	// End counts the records before it.
	End *int `json:"end,omitempty"`
}

// Export writes every record of the database at path as JSON lines, which
// [Import] reads. They are in today's format, whatever the database's. It fails as [Check] does.
func Export(ctx context.Context, path string, to io.Writer) error {
	out := bufio.NewWriter(cancellable{ctx, to})
	return readOnly(ctx, path, allPages, func(tx *Tx) error {
		state, err := readState(tx)
		if err != nil {
			return err
		}
		header := line{Format: formatVersion, LastIDs: map[bucket]uint64{}}
		for _, k := range kinds {
			if k.numbered {
				last, err := tx.lastID(k.bucket)
				if err != nil {
					return err
				}
				header.LastIDs[k.bucket] = last
			}
		}
		if err := header.write(out); err != nil {
			return err
		}
		records := 0
		for _, k := range kinds {
			for found, err := range tx.scan(k.bucket, nil) {
				if err != nil {
					return err
				}
				if err := k.export(out, found, state.Oldest); err != nil {
					return err
				}
				records++
			}
		}
		if err := (line{End: &records}).write(out); err != nil {
			return err
		}
		return out.Flush()
	})
}

func (k anyKind) export(out io.Writer, found entry, oldest int) error {
	if record, err := k.read(found, oldest); err == nil {
		return line{Kind: k.bucket, Record: record.data}.write(out)
	} else if errors.Is(err, ErrNewer) {
		return err
	}
	aside, err := json.Marshal(unreadable{k.bucket, found.key, found.value})
	if err != nil {
		return err
	}
	return line{Kind: unreadables.bucket, Record: aside}.write(out)
}

// write escapes all but ASCII, since some shells change the encoding of what they redirect.
func (l line) write(out io.Writer) error {
	data, err := json.Marshal(l)
	if err != nil {
		return err
	}
	text := make([]byte, 0, len(data)+1)
	for _, letter := range string(data) {
		if letter < utf8.RuneSelf {
			text = append(text, byte(letter))
			continue
		}
		for _, unit := range utf16.AppendRune(nil, letter) {
			text = fmt.Appendf(text, `\u%04x`, unit)
		}
	}
	if len(text) > maxLine {
		return fmt.Errorf("a record of %s takes %d bytes, and an import reads at most %d", l.Kind, len(text), maxLine)
	}
	_, err = out.Write(append(text, '\n'))
	return err
}
