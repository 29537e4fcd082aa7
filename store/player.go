package store

import (
	"slices"
	"strings"

	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/engine/rating"
)

// Player is a person's standing in one server.
type Player struct {
	Server ServerID `json:"server,omitempty"`
	User   UserID   `json:"user"`
	// Name is the display name last seen, as the person wrote it.
	Name string `json:"name"`
	// Hidden says that a moderator took the person off every table.
	Hidden bool `json:"hidden,omitempty"`
	// Season is the one that Rating, Rated, Proven and Curve belong to.
	Season int `json:"season,omitempty"`
	// Past holds the earlier seasons in which the person was rated.
	Past   []Standing    `json:"past,omitempty"`
	Rating rating.Rating `json:"rating"`
	// Rated counts the games behind Rating.
	Rated Tally `json:"rated,omitzero"`
	// Proven is as in a [Standing].
	Proven bool `json:"proven,omitempty"`
	// Curve holds the latest ratings, oldest first.
	Curve []RatingPoint `json:"curve,omitempty"`
	// Streak counts the rated games won in a row, up to the latest.
	Streak     int `json:"streak,omitempty"`
	BestStreak int `json:"bestStreak,omitempty"`
	// Computer counts the games against each level, but for the Assisted ones.
	Computer map[match.Level]Tally `json:"computer,omitempty"`
	Assisted map[match.Level]Tally `json:"assisted,omitempty"`

	StealsMade     int `json:"stealsMade,omitempty"`
	StealsSuffered int `json:"stealsSuffered,omitempty"`

	Accuracy Accuracy `json:"accuracy,omitzero"`
	Puzzles  Puzzles  `json:"puzzles,omitzero"`
	Alerts   Alerts   `json:"alerts,omitzero"`
}

// RatingPoint is a rating that a player had.
type RatingPoint struct {
	// At is in Unix seconds.
	At     int64 `json:"at"`
	Rating int   `json:"rating"`
}

// Tally counts results.
type Tally struct {
	Wins   int `json:"wins"`
	Draws  int `json:"draws"`
	Losses int `json:"losses"`
}

// Games is the number of results.
func (t Tally) Games() int { return t.Wins + t.Draws + t.Losses }

func playerKey(server ServerID, user UserID) []byte { return key(string(server), string(user)) }

func playerUser(key []byte) UserID {
	_, user, _ := strings.Cut(strings.TrimSuffix(string(key), "\x00"), "\x00")
	return UserID(user)
}

func (p *Player) key() []byte { return playerKey(p.Server, p.User) }

func (p *Player) complete() bool { return p.User != "" }

func (p *Player) indexEntries() []entry {
	return slices.Concat(p.rankingEntries(), p.alertEntries(), p.taskEntries())
}

// Player returns a person's standing in the current season, which is a
// newcomer's if none is stored.
func (tx *Tx) Player(server ServerID, user UserID) (*Player, error) {
	player, err := players.orBlank(tx, &Player{Server: server, User: user, Rating: rating.New(), Accuracy: Accuracy{Complete: true}})
	if err != nil {
		return nil, err
	}
	record, err := tx.Peek().Server(server)
	if err != nil {
		return nil, err
	}
	player.enter(record.Season())
	return player, nil
}

// SavePlayer writes a standing.
func (tx *Tx) SavePlayer(player *Player) error {
	_, stored := tx.indexed[address{players.bucket, string(player.key())}]
	if err := players.save(tx, player); err != nil || stored {
		return err
	}
	// Every game or puzzle in a server saves a player first, so this is where the server gets its record.
	return tx.noteServer(player.Server)
}
