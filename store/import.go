package store

import (
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Import reads what [Export] wrote, in this release or an earlier one, into the
// database at path, all or nothing, and returns the number of records. It creates
// the database if there is none, and fails with ErrNotEmpty if it holds data. A
// large export is sorted in a temporary file.
func Import(ctx context.Context, path string, from io.Reader) (int, error) {
	// A database that holds data is refused now, and not only after a long export has been read.
	if err := refuseUsed(ctx, path); err != nil {
		return 0, err
	}
	folders, into := []string{filepath.Dir(path)}, (*importer).intoFile
	if IsPostgres(path) {
		// A container may have no folder for temporary files.
		folders, into = []string{os.TempDir(), "."}, (*importer).intoPostgres
	}
	read := &importer{lastIDs: map[bucket]uint64{}, entries: sorter{folders: folders, limit: runBytes}, progress: newProgress(ctx)}
	defer read.entries.close()
	if err := read.readExport(ctx, from); err != nil {
		return 0, err
	}
	return read.records, into(read, ctx, path)
}

func refuseUsed(ctx context.Context, path string) error {
	if err := readOnly(ctx, path, startPages, refuseData); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// refuseData fails if the database holds records, besides those that a bot writes even if
// nobody plays.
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

// intoPostgres writes everything in one transaction. The export is already read, so a slow pipe
// can't leave that transaction idle.
func (m *importer) intoPostgres(ctx context.Context, location string) error {
	opened, err := Open(ctx, location)
	if err != nil {
		return err
	}
	return errors.Join(opened.backend.writeBulk(ctx, func(kv bulkKeys) error {
		kv.lock(metaBucket, formatKey) // Of two imports at once, the second is busy or finds data.
		if err := refuseData(&Tx{keyValues: kv}); err != nil {
			return err
		}
		if err := m.eachBatch(ctx, kv.setAll); err != nil {
			return err
		}
		return m.reserveIDs(kv)
	}), opened.Close())
}

// intoFile builds the database under another name, since bbolt holds a whole
// transaction in memory. The file takes its own name only once it is complete.
func (m *importer) intoFile(ctx context.Context, path string) error {
	path = followLinks(path)
	partial := path + ".importing"
	// A partial file that no other import has locked was left by a kill, and can be replaced.
	if err := refuseLocked(partial); err != nil {
		return err
	}
	_ = os.Remove(partial)
	err := m.build(ctx, partial)
	if errors.Is(err, ErrLocked) {
		return err
	}
	defer func() { _ = os.Remove(partial) }()
	if err != nil {
		return err
	}
	// A bot may have started on this path meanwhile, and its file must not be replaced.
	if err := refuseUsed(ctx, path); err != nil {
		return err
	}
	return rename(partial, path)
}

func (m *importer) build(ctx context.Context, path string) error {
	file, err := openFile(ctx, path)
	if err != nil {
		return err
	}
	file.db.NoSync = true
	err = m.eachBatch(ctx, func(batch []entry) error {
		return file.writeBulk(ctx, func(kv bulkKeys) error { return kv.setAll(batch) })
	})
	if err == nil {
		err = file.writeBulk(ctx, m.reserveIDs)
	}
	return cmp.Or(err, file.db.Sync(), file.close())
}

// eachBatch hands the entries to write in order, which bbolt needs to be quick.
func (m *importer) eachBatch(ctx context.Context, write func([]entry) error) error {
	var batch []entry
	size, done := 0, 0
	err := m.entries.each(func(e numberedEntry) error {
		batch, size = append(batch, e.entry), size+len(e.key)+len(e.value)
		if done++; len(batch) < indexBatch && size < batchBytes {
			return nil
		}
		m.progress.logSometimes("writing the database", "percent", 100*done/m.entries.count)
		err := cmp.Or(ctx.Err(), write(batch))
		batch, size = nil, 0
		return err
	})
	if err != nil {
		return err
	}
	return write(batch)
}

func (m *importer) reserveIDs(kv bulkKeys) error {
	for name, id := range m.lastIDs {
		if _, err := kv.nextID(name, id); err != nil {
			return err
		}
	}
	return nil
}

// Empty reports whether nobody has used the database.
func (tx *Tx) Empty() (bool, error) {
	err := refuseData(tx)
	if errors.Is(err, ErrNotEmpty) {
		return false, nil
	}
	return err == nil, err
}
