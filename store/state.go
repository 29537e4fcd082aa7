package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
)

// metaBucket marks the database as ours, and says what format it has.
const metaBucket bucket = "quartobot"

var (
	// formatKey holds a decimal number, which every release reads first. A
	// migration raises it before anything else, so older releases keep out.
	formatKey = []byte("format")
	// migrationKey holds a sealed [formatState] while a migration is under way.
	migrationKey = []byte("migration")
)

// formatState says what format a database has, and how far its migration has got.
type formatState struct {
	// Oldest is the oldest format that a record may have, and Marked the one
	// under formatKey. They differ while a migration is under way.
	Oldest int `json:"oldest"`
	Marked int `json:"marked"`
	// Copy is the path of the copy that was made of a file.
	Copy string `json:"copy,omitempty"`
	// Bucket and Next are where the migration goes on.
	Bucket bucket `json:"bucket,omitempty"`
	Next   []byte `json:"next,omitempty"`
	// Done counts the records that are migrated, of Records.
	Done    int `json:"done"`
	Records int `json:"records"`
}

func (s formatState) current() bool { return s.Oldest == formatVersion }

func (s formatState) migrating() bool { return s.Oldest != s.Marked }

func writeFormat(kv keyValues) error {
	return kv.set(entry{metaBucket, formatKey, []byte(strconv.Itoa(formatVersion))})
}

func checkFormat(kv keyValues) error {
	_, err := readState(kv)
	return err
}

func readState(kv keyValues) (state formatState, err error) {
	mark, err := kv.get(metaBucket, formatKey)
	if err != nil {
		return state, err
	}
	format, err := strconv.Atoi(string(mark))
	switch {
	case err != nil:
		return state, ErrForeign
	case format > formatVersion:
		return state, ErrNewer
	case format < 1:
		return state, fmt.Errorf("%w (it is marked as format %d)", ErrDamaged, format)
	}
	stored, err := kv.get(metaBucket, migrationKey)
	if err != nil || stored == nil {
		return formatState{Oldest: format, Marked: format}, err
	}
	data, err := entry{metaBucket, migrationKey, stored}.unseal(formatVersion)
	if errors.Join(err, json.Unmarshal(data, &state)) != nil || state.Marked != format {
		return state, fmt.Errorf("%w (the note of its migration can't be read)", ErrDamaged)
	}
	return state, nil
}

func (s formatState) write(kv keyValues) error {
	if !s.migrating() {
		return kv.set(entry{metaBucket, migrationKey, nil})
	}
	data, err := json.Marshal(s)
	if err != nil {
		return err
	}
	return kv.set(sealed(metaBucket, migrationKey, data))
}

// notice tells the host of a migration that is still to come, or to be finished.
func (s formatState) notice() string {
	switch {
	case s.current():
		return ""
	case !s.migrating():
		return fmt.Sprintf("it has format %d, which the bot's next start migrates to format %d", s.Oldest, formatVersion)
	}
	text := fmt.Sprintf("its migration from format %d has reached record %d of %d, and the bot's next start finishes it", s.Oldest, s.Done, s.Records)
	if s.Copy != "" {
		text += "; the copy from before is " + s.Copy
	}
	return text
}
