package store

import (
	"cmp"
	"errors"
	"slices"
	"time"
	_ "time/tzdata" // Windows and small containers have no database of time zones.

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
)

// RoleID names a role of a server. That of @everyone is the server's own id.
type RoleID string

// Server is what is kept about a community. It holds no user's id.
type Server struct {
	ID       ServerID `json:"id"`
	Settings Settings `json:"settings,omitzero"`
	// SeasonEnds holds the end of each past season, oldest first.
	SeasonEnds []time.Time `json:"seasonEnds,omitempty"`
	// NeverJoined says that the server has the commands, and has never had the bot.
	NeverJoined bool `json:"neverJoined,omitempty"`
	// Welcomed says that the bot has greeted the server, or has tried to.
	Welcomed bool `json:"welcomed,omitempty"`
	// EraseAt is set from when the server removes the bot until it adds it again.
	EraseAt time.Time `json:"eraseAt,omitzero"`
	// PuzzleDue is when to post the daily puzzle next, and PuzzlePosted the
	// latest day whose puzzle was.
	PuzzleDue    time.Time `json:"puzzleDue,omitzero"`
	PuzzlePosted time.Time `json:"puzzlePosted,omitzero"`
	// PuzzlePostedIn is where that was. Format 1 didn't record it.
	PuzzlePostedIn ChannelID `json:"puzzlePostedIn,omitempty"`
	// PuzzleLanguage is that of the moderator who asked for the posts.
	PuzzleLanguage string `json:"puzzleLanguage,omitempty"`
}

// Settings is what moderators chose. A zero field leaves the bot's default.
type Settings struct {
	// Channels lists where games may start, with their threads.
	Channels []ChannelID `json:"channels,omitempty"`
	// Threads gives each game a thread of its own.
	Threads    bool          `json:"threads,omitempty"`
	Language   string        `json:"language,omitempty"`
	Squares    bool          `json:"squares,omitempty"`
	Traits     engine.Traits `json:"traits,omitempty"`
	AutoClaims bool          `json:"autoClaims,omitempty"`
	Daily      bool          `json:"daily,omitempty"`
	// Pace, if not empty, takes the place of Daily.
	Pace          match.Pace    `json:"pace,omitempty"`
	ClaimWindow   time.Duration `json:"claimWindow,omitempty"`
	PuzzleChannel ChannelID     `json:"puzzleChannel,omitempty"`
	// Organisers is a role whose members may run tournaments.
	Organisers RoleID `json:"organisers,omitempty"`
	// TimeZone is a name such as "Europe/Paris".
	TimeZone string `json:"timeZone,omitempty"`
}

// Zone returns the time zone in which typed times are read. It is UTC unless a known one is set.
func (s Settings) Zone() *time.Location {
	zone, err := time.LoadLocation(s.TimeZone)
	if err != nil || zone == time.Local {
		return time.UTC
	}
	return zone
}

// Allows reports whether a game may start in a channel. parent is empty unless it is a thread.
func (s Settings) Allows(channel, parent ChannelID) bool {
	return len(s.Channels) == 0 || slices.Contains(s.Channels, channel) || slices.Contains(s.Channels, parent)
}

// Setup returns the rules and the pace of a game played with these settings.
func (s Settings) Setup() match.Setup {
	setup := match.Setup{
		Rules:      engine.Rules{Squares: s.Squares, Traits: cmp.Or(s.Traits, engine.AllTraits)},
		AutoClaims: s.AutoClaims,
		Daily:      s.Daily,
	}
	return setup.WithPace(cmp.Or(s.Pace, setup.Pace()))
}

// Season numbers the current season. The first is 0.
func (s *Server) Season() int { return len(s.SeasonEnds) }

func (s *Server) key() []byte { return key(string(s.ID)) }

func (s *Server) complete() bool { return s.ID != "" }

func (s *Server) indexEntries() []entry {
	task := Task{Server: s.ID, record: string(s.key())}
	switch {
	case !s.EraseAt.IsZero():
		task.Kind, task.Due = EraseServerTask, s.EraseAt
	case !s.PuzzleDue.IsZero():
		task.Kind, task.Due = PuzzleTask, s.PuzzleDue
	default:
		return nil
	}
	return []entry{task.entry()}
}

// Server returns a server's record, which is blank if none is stored.
func (tx *Tx) Server(id ServerID) (*Server, error) {
	return servers.orBlank(tx, &Server{ID: id})
}

// SaveServer writes a server's record. Direct messages have none.
func (tx *Tx) SaveServer(server *Server) error { return servers.save(tx, server) }

// NoteNeverJoined gives a server a record that says so. One that has a record keeps it as it is.
func (tx *Tx) NoteNeverJoined(id ServerID) error {
	return tx.addServer(&Server{ID: id, NeverJoined: true})
}

// addServer saves a server unless it has a record. It looks under the record's lock, or
// it could overwrite settings that another update is saving.
func (tx *Tx) addServer(server *Server) error {
	if _, err := servers.load(tx, server.key()); !errors.Is(err, ErrNotFound) {
		return err
	}
	return tx.SaveServer(server)
}

// ServersNeverJoined lists the servers whose records say so. It passes over a
// record that can't be read.
func (tx *Tx) ServersNeverJoined() (ids []ServerID, err error) {
	for found, err := range tx.scan(servers.bucket, nil) {
		if err != nil {
			return nil, err
		}
		if server, _, err := servers.open(found, formatVersion); err == nil && server.NeverJoined {
			ids = append(ids, server.ID)
		}
	}
	return ids, nil
}

// Servers lists the servers that anything is stored about, split by whether
// they are due to be erased. It reads no record.
func (tx *Tx) Servers() (kept, leaving []ServerID, err error) {
	for task := range tx.Tasks(EraseServerTask, time.Time{}) {
		leaving = append(leaving, task.Server)
	}
	slices.Sort(leaving)
	for found, err := range tx.scan(servers.bucket, nil) {
		if err != nil {
			return nil, nil, err
		}
		id := ServerID(found.key[:len(found.key)-1])
		if _, isLeaving := slices.BinarySearch(leaving, id); !isLeaving {
			kept = append(kept, id)
		}
	}
	return kept, leaving, nil
}

// noteServer gives a server a record, by which its removal can be noticed.
func (tx *Tx) noteServer(id ServerID) error {
	if id == "" {
		return nil
	}
	blank := &Server{ID: id}
	// The server's record nearly always exists. Looking without a lock keeps its players'
	// updates from waiting for each other.
	if stored, err := tx.get(servers.bucket, blank.key()); err != nil || stored != nil {
		return err
	}
	return tx.addServer(blank)
}
