package store

import (
	"encoding/binary"
	"iter"
	"time"
)

// Timer is what the index of due times knows of a game. Every live game has one.
type Timer struct {
	Due    time.Time
	Game   GameID
	Server ServerID
	Live   bool
	// Repaint says that the board is not yet known to show the game.
	Repaint bool
}

// The bits of a timer's state.
const (
	timerLive = 1 << iota
	timerRepaint
)

func orderedTime(at time.Time) string {
	if at.Unix() <= 0 {
		return ordered(0)
	}
	return ordered(uint64(at.UnixNano()))
}

func (g *Game) timerKey() []byte {
	var state byte
	if g.Live() {
		state |= timerLive
	}
	if !g.Board.RepaintAt.IsZero() {
		state |= timerRepaint
	}
	return append(append([]byte(orderedTime(g.Due)+ordered(uint64(g.ID))), state), g.Server...)
}

// Timers yields the games whose Due is from or later, earliest first. It reads
// the index alone. Nothing may be saved meanwhile. If a read fails, the list
// ends early and the transaction fails.
func (tx *Tx) Timers(from time.Time) iter.Seq[Timer] {
	const stateAt = 16
	return func(yield func(Timer) bool) {
		for found, err := range tx.scanFrom(dueIndex, nil, []byte(orderedTime(from))) {
			if err != nil {
				return
			}
			key := found.key
			timer := Timer{
				Due: time.Unix(0, int64(binary.BigEndian.Uint64(key))), Game: gameID(found.value), Server: ServerID(key[stateAt+1:]),
				Live: key[stateAt]&timerLive != 0, Repaint: key[stateAt]&timerRepaint != 0,
			}
			if !yield(timer) {
				return
			}
		}
	}
}
