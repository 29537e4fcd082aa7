package store

import (
	"strconv"

	bolt "go.etcd.io/bbolt"
)

// formatVersion rises with every change that an earlier release couldn't read.
const formatVersion = 1

type bucket string

// Records are JSON. Keys are made by [key].
const (
	metaBucket    bucket = "quartobot"
	gamesBucket   bucket = "games"   // game
	playersBucket bucket = "players" // server, user
)

// Indexes follow from the records. Their values are record keys.
const (
	dueIndex     bucket = "due"      // time, game
	seatIndex    bucket = "seats"    // channel, user: live games
	messageIndex bucket = "messages" // message: live games
	channelIndex bucket = "channels" // channel, game: games that started
	rankingIndex bucket = "rankings" // server, table, score, user
)

var buckets = []bucket{
	metaBucket, gamesBucket, playersBucket,
	dueIndex, seatIndex, messageIndex, channelIndex, rankingIndex,
}

var (
	formatKey = []byte("format")
	uptimeKey = []byte("uptime")
)

// prepare checks the format of a database, or lays out an empty one.
func prepare(tx *bolt.Tx) error {
	if first, _ := tx.Cursor().First(); first != nil {
		return checkFormat(tx)
	}
	for _, name := range buckets {
		if _, err := tx.CreateBucket([]byte(name)); err != nil {
			return err
		}
	}
	return tx.Bucket([]byte(metaBucket)).Put(formatKey, []byte(strconv.Itoa(formatVersion)))
}

func checkFormat(tx *bolt.Tx) error {
	meta := tx.Bucket([]byte(metaBucket))
	if meta == nil {
		return ErrForeign
	}
	version, err := strconv.Atoi(string(meta.Get(formatKey)))
	switch {
	case err != nil:
		return ErrForeign
	case version > formatVersion:
		return ErrNewer
	}
	return nil
}
