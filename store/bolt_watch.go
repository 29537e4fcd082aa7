package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
)

var (
	errFileGone        = errors.New("was deleted, moved or replaced while the bot ran")
	errFileOverwritten = errors.New("was overwritten while the bot ran")
)

// CheckFile fails with ErrUnwritable, as every update then does, if the file has
// been deleted, replaced or overwritten since it was opened. The error says what
// to do. A file that has only lost its name can still be read, so it is copied
// beside that name, once, as in quarto.db.rescued. On PostgreSQL it does nothing.
func (s *Store) CheckFile(ctx context.Context) error {
	file, isFile := s.backend.(*boltFile)
	if !isFile {
		return nil
	}
	err := file.update(ctx, func(keyValues) error { return nil })
	switch {
	case errors.Is(err, errFileOverwritten):
		return fmt.Errorf("%w: stop the bot, and run `quartobot restore` with a backup", err)
	case !errors.Is(err, errFileGone):
		return err
	}
	rescued, rescueErr := file.rescue(ctx)
	if rescueErr != nil {
		return fmt.Errorf("%w, and no copy could be saved (%w): move it back, or stop the bot and run `quartobot restore` with a backup", err, rescueErr)
	}
	return fmt.Errorf("%w: nothing is lost, since a copy is now in %s: stop the bot, rename that copy to %s unless you meant to replace it, and start again",
		err, rescued, filepath.Base(file.watch.path))
}

// rescue copies the open file to a new name, unless its present state has been copied already.
func (f *boltFile) rescue(ctx context.Context) (string, error) {
	w := f.watch
	w.rescuing.Lock()
	defer w.rescuing.Unlock()
	if headers := w.expected(); w.rescuedAt != headers {
		w.rescuedAt = headers
		if w.rescued, w.rescueErr = freeName(w.path + ".rescued"); w.rescueErr == nil {
			w.rescueErr = f.backup(ctx, w.rescued, 0, nil)
		}
	}
	return w.rescued, w.rescueErr
}

// fileHeaders are the starts of bbolt's two first pages. Each commit changes one.
type fileHeaders [2][checksumAt + 8]byte

// fileWatch notices what a host does to an open file. bbolt would go on writing to
// one that has no name, and would spoil a backup that was copied over it.
type fileWatch struct {
	path     string
	file     *os.File
	identity os.FileInfo
	pageSize int

	mu sync.Mutex
	// written is how the latest commit left the headers.
	written fileHeaders

	rescuing sync.Mutex
	// rescued is the copy of the file as it was when it had the headers rescuedAt.
	rescued   string
	rescuedAt fileHeaders
	rescueErr error
}

func watchFile(path string, pageSize int) (_ *fileWatch, err error) {
	w := &fileWatch{pageSize: pageSize}
	if w.path, err = filepath.Abs(path); err != nil {
		return nil, err
	}
	if w.file, err = os.Open(path); err != nil {
		return nil, err
	}
	if w.identity, err = w.file.Stat(); err != nil {
		return nil, errors.Join(err, w.file.Close())
	}
	w.written = w.headers()
	return w, nil
}

// headers leaves zeros for what can't be read.
func (w *fileWatch) headers() (found fileHeaders) {
	for page := range found {
		_, _ = w.file.ReadAt(found[page][:], int64(page*w.pageSize))
	}
	return found
}

func (w *fileWatch) expected() fileHeaders {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.written
}

// write runs commit only if the file is still at its path, as the last one left it.
func (w *fileWatch) write(commit func() error) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.headers() != w.written {
		return fmt.Errorf("%s %w", w.path, errFileOverwritten)
	}
	if found, err := os.Stat(w.path); err != nil || !os.SameFile(found, w.identity) {
		return fmt.Errorf("%s %w", w.path, errFileGone)
	}
	defer func() { w.written = w.headers() }()
	return commit()
}

// readable fails if the file has lost both its headers, on which bbolt would panic while
// it holds a lock, and so hang the process.
func (w *fileWatch) readable() error {
	for _, header := range w.headers() {
		if native.Uint32(header[magicAt:]) == magic {
			return nil
		}
	}
	return fmt.Errorf("%w: %s %w", ErrDamaged, w.path, errFileOverwritten)
}
