package store

import (
	"bytes"
	"cmp"
	"context"
	"encoding/binary"
	"fmt"
	"slices"
)

// Report is what [Check] found.
type Report struct {
	// Records counts the records that were read, and Games the games among them.
	Records, Games int
	// SetAside names the unreadable records that were taken out of play.
	SetAside []string
	// Problems has one sentence for each fault. An export and an import mend them.
	Problems []string
}

// Check reads the whole database at path: its pages, its indexes and every
// record, which replays each game. It changes nothing. It fails as [Open] does,
// or with [io/fs.ErrNotExist] if there is no database.
func Check(ctx context.Context, path string) (report Report, err error) {
	err = readOnly(ctx, path, allPages, func(tx *Tx) error {
		for _, k := range kinds {
			if err := report.checkRecords(ctx, tx, k); err != nil {
				return err
			}
			for _, index := range k.indexes {
				if err := report.checkIndex(ctx, tx, k, index); err != nil {
					return err
				}
			}
		}
		for found, err := range tx.scan(unreadables.bucket, nil) {
			if err != nil {
				return err
			}
			if aside, err := unreadables.decode(found.value); err == nil {
				report.SetAside = append(report.SetAside, describe(aside.Bucket, aside.Key))
			}
		}
		return ctx.Err()
	})
	return report, err
}

func (r *Report) problem(format string, args ...any) {
	r.Problems = append(r.Problems, fmt.Sprintf(format, args...))
}

func (r *Report) checkRecords(ctx context.Context, tx *Tx, k anyKind) error {
	for found, err := range tx.scan(k.bucket, nil) {
		if err := cmp.Or(ctx.Err(), err); err != nil {
			return err
		}
		key := found.key
		entries, err := k.stored(key, found.value)
		if err != nil {
			r.problem("%s is unreadable: %v", describe(k.bucket, key), err)
			continue
		}
		if r.Records++; k.bucket == games.bucket {
			r.Games++
		}
		if k.numbered {
			if last, err := tx.lastID(k.bucket); err != nil {
				return err
			} else if binary.BigEndian.Uint64(key) > last {
				r.problem("%s has an id that would be given out again", describe(k.bucket, key))
			}
		}
		for _, e := range entries {
			owner, err := tx.get(e.bucket, e.key)
			if err != nil {
				return err
			}
			if !slices.Contains(k.indexes, e.bucket) || !bytes.Equal(owner, key) {
				r.problem("%s is missing from the index %s", describe(k.bucket, key), e.bucket)
			}
		}
	}
	return nil
}

func (r *Report) checkIndex(ctx context.Context, tx *Tx, k anyKind, index bucket) error {
	for found, err := range tx.scan(index, nil) {
		if err := cmp.Or(ctx.Err(), err); err != nil {
			return err
		}
		owner := found.value
		data, err := tx.get(k.bucket, owner)
		if err != nil {
			return err
		}
		entries, err := k.stored(owner, data)
		// An unreadable record has been reported already.
		if data == nil || err == nil && !slices.ContainsFunc(entries, found.equal) {
			r.problem("the index %s has a stray entry for %s", index, describe(k.bucket, owner))
		}
	}
	return nil
}
