package store

import (
	"strconv"

	bolt "go.etcd.io/bbolt"
)

// formatVersion rises with every change that an earlier release couldn't read.
const formatVersion = 1

type bucket string

// The kinds of record. Saving, export, import and check all follow from this
// table. Records are JSON, and their keys are made by [key] or [ordered].
var (
	games   = define(kind[Game]{bucket: "games", key: (*Game).key, index: (*Game).indexEntries, numbered: true})
	players = define(kind[Player]{bucket: "players", key: (*Player).key, index: (*Player).indexEntries})
	uptimes = define(kind[Uptime]{bucket: "uptime", key: func(*Uptime) []byte { return uptimeKey }})
)

// Indexes follow from the records. Their values are record keys.
const (
	dueIndex     bucket = "due"      // time, game
	seatIndex    bucket = "seats"    // channel, user: live games
	messageIndex bucket = "messages" // message: live games
	channelIndex bucket = "channels" // channel, game: games that started
	rankingIndex bucket = "rankings" // server, table, score, user
)

var indexes = []bucket{
	dueIndex, seatIndex, messageIndex, channelIndex, rankingIndex,
}

// metaBucket marks the database as ours, and holds its format.
const metaBucket bucket = "quartobot"

var formatKey = []byte("format")

// prepare checks the format of a database, or lays out an empty one.
func prepare(tx *bolt.Tx) error {
	if first, _ := tx.Cursor().First(); first != nil {
		return checkFormat(boltTx{tx})
	}
	return boltTx{tx}.set(entry{metaBucket, formatKey, []byte(strconv.Itoa(formatVersion))})
}

func checkFormat(kv keyValues) error {
	version, err := strconv.Atoi(string(kv.get(metaBucket, formatKey)))
	switch {
	case err != nil:
		return ErrForeign
	case version > formatVersion:
		return ErrNewer
	}
	return nil
}
