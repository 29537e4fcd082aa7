package store

import (
	"cmp"
	"encoding/binary"
	"slices"
	"time"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
)

// Server is what is kept about a community. It holds no user's id.
type Server struct {
	ID       ServerID `json:"id"`
	Settings Settings `json:"settings,omitzero"`
	// SeasonEnds holds the end of each past season, oldest first.
	SeasonEnds []time.Time `json:"seasonEnds,omitempty"`
	// EraseAt is set while the bot is out of the server.
	EraseAt time.Time `json:"eraseAt,omitzero"`
	// PuzzleDue is when to post the daily puzzle next, and PuzzlePosted the
	// latest day whose puzzle was.
	PuzzleDue    time.Time `json:"puzzleDue,omitzero"`
	PuzzlePosted time.Time `json:"puzzlePosted,omitzero"`
	// PuzzleLanguage is that of the moderator who asked for the posts.
	PuzzleLanguage string `json:"puzzleLanguage,omitempty"`
}

// Settings is what moderators chose. A zero field leaves the bot's default.
type Settings struct {
	// Channels lists where games may start, with their threads.
	Channels []ChannelID `json:"channels,omitempty"`
	// Threads gives each game a thread of its own.
	Threads       bool          `json:"threads,omitempty"`
	Language      string        `json:"language,omitempty"`
	Squares       bool          `json:"squares,omitempty"`
	Traits        engine.Traits `json:"traits,omitempty"`
	AutoClaims    bool          `json:"autoClaims,omitempty"`
	Daily         bool          `json:"daily,omitempty"`
	ClaimWindow   time.Duration `json:"claimWindow,omitempty"`
	PuzzleChannel ChannelID     `json:"puzzleChannel,omitempty"`
}

// Allows reports whether a game may start in a channel. parent is empty unless it is a thread.
func (s Settings) Allows(channel, parent ChannelID) bool {
	return len(s.Channels) == 0 || slices.Contains(s.Channels, channel) || slices.Contains(s.Channels, parent)
}

// Setup returns the rules and the pace of a game played with these settings.
func (s Settings) Setup() match.Setup {
	return match.Setup{
		Rules:      engine.Rules{Squares: s.Squares, Traits: cmp.Or(s.Traits, engine.AllTraits)},
		AutoClaims: s.AutoClaims,
		Daily:      s.Daily,
	}
}

// Season numbers the current season. The first is 0.
func (s *Server) Season() int { return len(s.SeasonEnds) }

// Chore is work that a server is owed at a set time.
type Chore string

// The chores, owed at a server's PuzzleDue and EraseAt.
const (
	PostPuzzle Chore = "puzzle"
	Erase      Chore = "erase"
)

func (s *Server) key() []byte { return key(string(s.ID)) }

func (s *Server) complete() bool { return s.ID != "" }

func (s *Server) indexEntries() []entry {
	var entries []entry
	owe := func(chore Chore, due time.Time) {
		if !due.IsZero() {
			entries = append(entries, entry{choreIndex, key(string(chore), orderedTime(due), string(s.ID)), s.key()})
		}
	}
	if owe(Erase, s.EraseAt); s.EraseAt.IsZero() {
		owe(PostPuzzle, s.PuzzleDue)
	}
	return entries
}

// Server returns a server's record, which is blank if none is stored.
func (tx *Tx) Server(id ServerID) (*Server, error) {
	return servers.orBlank(tx, &Server{ID: id})
}

// PeekServer is [Tx.Server] for a record that won't be saved. It makes no other
// update wait, which matters since all of a server's games read it.
func (tx *Tx) PeekServer(id ServerID) (*Server, error) {
	return tx.Peek().Server(id)
}

// SaveServer writes a server's record. Direct messages have none.
func (tx *Tx) SaveServer(server *Server) error { return servers.save(tx, server) }

// DueServers lists up to limit servers that are owed a chore by now, longest
// overdue first, and passes over those that aren't wanted. It also returns when
// another is due, or the zero time. It reads the index alone.
func (tx *Tx) DueServers(chore Chore, now time.Time, limit int, wanted func(ServerID) bool) (due []ServerID, next time.Time, err error) {
	prefix := key(string(chore))
	for found, err := range tx.scan(choreIndex, prefix) {
		if err != nil {
			return nil, time.Time{}, err
		}
		at := time.Unix(0, int64(binary.BigEndian.Uint64(found.key[len(prefix):])))
		if at.After(now) || len(due) == limit {
			return due, at, nil
		}
		if id := ServerID(found.value[:len(found.value)-1]); wanted(id) {
			due = append(due, id)
		}
	}
	return due, time.Time{}, nil
}
