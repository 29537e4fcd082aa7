package store

import "context"

// The size of a batch, which bounds the memory of a migration or an import, and
// keeps each statement well within PostgreSQL's time limits.
const (
	recordBatch = 500
	indexBatch  = 5000
	batchBytes  = 4 << 20
)

// bulk is what a backend gives a migration or an import, before anything else uses it.
type bulk interface {
	readBulk(ctx context.Context, read func(keyValues) error) error
	// writeBulk keeps all that change sets, or none if it fails. It may run it again.
	writeBulk(ctx context.Context, change func(bulkKeys) error) error
	// copyAside copies a file that has that format, and returns the copy's path.
	// It fails unless there is room to migrate as well. PostgreSQL makes no copy.
	copyAside(ctx context.Context, format int) (string, error)
}

// bulkKeys is keyValues in a transaction of [bulk.writeBulk].
type bulkKeys interface {
	keyValues
	// setAll is set for entries that are in order, and have different keys.
	setAll(entries []entry) error
	// prepare does what only this backend needs before those steps.
	prepare(ahead steps) error
}
