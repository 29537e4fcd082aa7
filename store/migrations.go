package store

import "slices"

// migration is the step from one format to the next. Whatever the steps, migrating
// a database seals every record again and rebuilds every index from the records,
// so a step that only adds a kind or an index has nothing to say about it.
type migration struct {
	// indexes lists all that the older format had. They are emptied.
	indexes []bucket
	// rewrite, if not nil, turns a record's JSON into the newer format's. It must
	// keep the record's key.
	rewrite func(name bucket, data []byte) ([]byte, error)
	// fence is the SQL after which PostgreSQL refuses the older format's records.
	// A process of an older release that is still running would otherwise take
	// the new records for unreadable ones, and set them aside.
	fence string
}

// steps holds a migration for each format but the latest, starting with format 1.
type steps []migration

// migrationSteps serves [Open] and [Import], on both backends. A step never changes
// once it is released.
var migrationSteps = steps{
	// Format 2 seals records, and gives all timed work one form of index entry.
	{
		indexes: []bucket{
			"due", "seats", "messages", "channels", "servers", "playing", "history", "rankings", "chores", "forgetting",
			"games by person", "games by server", "players by person", "players by server", "communities by server",
			"preferences by person", "rivalries by person", "rivalries by server",
		},
		// The bucket quartobot holds no record, and may hold any bytes.
		fence: `ALTER TABLE quartobot_entries
			ADD CONSTRAINT quartobot_was_upgraded_so_stop_this_older_release
			CHECK (value NOT LIKE '{%}' OR bucket = 'quartobot') NOT VALID`,
	},
}

// since returns the steps that a format has yet to take.
func (s steps) since(format int) steps { return s[min(max(format, 1)-1, len(s)):] }

// upgrade turns a record's JSON from that format's into the latest one's.
func (s steps) upgrade(name bucket, data []byte, format int) (_ []byte, err error) {
	for _, step := range s.since(format) {
		if step.rewrite != nil && err == nil {
			data, err = step.rewrite(name, data)
		}
	}
	return data, err
}

// allIndexes lists the indexes of every format, today's included.
func allIndexes() []bucket {
	var names []bucket
	for _, step := range migrationSteps {
		names = append(names, step.indexes...)
	}
	for _, k := range kinds {
		names = append(names, k.indexes...)
	}
	slices.Sort(names)
	return slices.Compact(names)
}
