package store

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
)

// lockLog notes the locks that an update takes, each once.
type lockLog struct {
	keyValues
	taken []address
}

func (l *lockLog) lock(name bucket, key []byte) {
	if at := (address{name, string(key)}); !slices.Contains(l.taken, at) {
		l.taken = append(l.taken, at)
	}
}

// inLockOrder is the order that [Store.Update] states.
func inLockOrder(a, b address) int {
	order := []bucket{preferences.bucket, games.bucket, players.bucket, rivalries.bucket, servers.bucket, tournaments.bucket, seatIndex}
	return cmp.Or(cmp.Compare(slices.Index(order, a.bucket), slices.Index(order, b.bucket)), cmp.Compare(a.key, b.key))
}

func TestTheStoreTakesItsLocksInOrder(t *testing.T) {
	setup := match.Setup{Rules: engine.Classic(), Created: time.Unix(1e9, 0)}
	accepted, err := match.New(setup).Apply(match.Action{Kind: match.Accept, Seat: match.Opponent}, setup.Created)
	if err != nil {
		t.Fatal(err)
	}
	fill := func(tx *Tx) error {
		return errors.Join(
			tx.SavePreferences(&Preferences{User: "2", Forgetting: true}),
			tx.SaveGame(&Game{Server: "1", Channel: "1", Players: [2]UserID{"2"}, Match: match.New(setup)}),
			tx.SaveGame(&Game{Server: "1", Channel: "2", Players: [2]UserID{"2"}, Match: match.New(setup)}),
			tx.SavePlayer(&Player{Server: "1", User: "2"}), tx.SaveRivalry(&Rivalry{Server: "1", User: "2", Opponent: "3"}))
	}
	for name, change := range map[string]func(*Tx) error{
		"a server's first player": func(tx *Tx) error { return tx.SavePlayer(&Player{Server: "9", User: "2"}) },
		"two seats": func(tx *Tx) error {
			return tx.SaveGame(&Game{ID: 1, Channel: "3", Players: [2]UserID{"5", "4"}, Match: accepted})
		},
		"a taken seat": func(tx *Tx) error {
			return tx.SaveGame(&Game{ID: 2, Channel: "1", Players: [2]UserID{"2"}, Match: match.New(setup)})
		},
		"erasing a person": func(tx *Tx) error { _, err := tx.EraseUser("2", 50); return err },
		"erasing a server": func(tx *Tx) error { _, err := tx.EraseServer("1", 50); return err },
	} {
		s, err := Open(t.Context(), filepath.Join(t.TempDir(), "quarto.db"))
		if err != nil {
			t.Fatal(err)
		}
		var log lockLog
		err = errors.Join(s.Update(t.Context(), fill), s.Update(t.Context(), func(tx *Tx) error {
			log.keyValues, tx.keyValues = tx.keyValues, &log
			return change(tx)
		}), s.Close())
		if err != nil && !errors.Is(err, ErrSeatTaken) || len(log.taken) < 2 || !slices.IsSortedFunc(log.taken, inLockOrder) {
			t.Errorf("%s locked %q, and ended with %v", name, log.taken, err)
		}
	}
}
