package store

import "time"

// Preferences is what a person chose, for every server. Zero is the default.
type Preferences struct {
	User        UserID      `json:"user"`
	Comfort     Comfort     `json:"comfort,omitzero"`
	Challengers Challengers `json:"challengers,omitempty"`
	// Forgetting says that the person is to be erased. ForgetAt is when to take
	// that up again if it is unfinished, and zero means at once.
	Forgetting bool      `json:"forgetting,omitempty"`
	ForgetAt   time.Time `json:"forgetAt,omitzero"`
}

// Comfort is the preferences that bear on a board. A game holds a copy for each
// player, so that a move needs no other record.
type Comfort struct {
	NoReminders  bool `json:"noReminders,omitempty"`
	HighContrast bool `json:"highContrast,omitempty"`
	TextBoard    bool `json:"textBoard,omitempty"`
}

// Challengers says who may challenge a person by name.
type Challengers string

// The choices of Challengers.
const (
	Anyone Challengers = ""
	// PastOpponents are those with a result against the person in that server.
	PastOpponents Challengers = "opponents"
	Nobody        Challengers = "nobody"
)

func (p *Preferences) key() []byte { return key(string(p.User)) }

func (p *Preferences) complete() bool { return p.User != "" }

func (p *Preferences) indexEntries() []entry {
	if !p.Forgetting {
		return nil
	}
	return []entry{Task{Kind: ForgetTask, Due: p.ForgetAt, record: string(p.key())}.entry()}
}

// Preferences returns a person's preferences, which are the default if none is stored.
func (tx *Tx) Preferences(user UserID) (*Preferences, error) {
	return preferences.orBlank(tx, &Preferences{User: user})
}

// SavePreferences writes a person's preferences.
func (tx *Tx) SavePreferences(chosen *Preferences) error { return preferences.save(tx, chosen) }
