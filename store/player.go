package store

import (
	"math"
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

	Puzzles Puzzles `json:"puzzles,omitzero"`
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

// Table is a way to rank a server's players.
type Table string

// The tables.
const (
	// ByRating ranks those with a rated game this season by [rating.Rating.Floor],
	// and first those who are [Standing.Proven].
	ByRating Table = "rating"
	// ByComputer ranks those who played the computer by their wins, then draws,
	// against the strongest level, then against the next.
	ByComputer Table = "computer"
	// ByPuzzles ranks those who tried a puzzle by the floor of their puzzle rating.
	ByPuzzles Table = "puzzles"
	// Hidden lists those who are kept off the other tables.
	Hidden Table = "hidden"
)

func playerKey(server ServerID, user UserID) []byte { return key(string(server), string(user)) }

func playerUser(key []byte) UserID {
	_, user, _ := strings.Cut(strings.TrimSuffix(string(key), "\x00"), "\x00")
	return UserID(user)
}

func (p *Player) key() []byte { return playerKey(p.Server, p.User) }

func (p *Player) complete() bool { return p.User != "" }

func (p *Player) indexEntries() []entry {
	if p.Server == "" {
		// Direct messages have no tables, since people who play there are strangers to each other.
		return nil
	}
	var entries []entry
	rank := func(table Table, scores ...uint64) {
		for index := range scores {
			scores[index] = ^scores[index] // The best comes first.
		}
		entries = append(entries, entry{rankingIndex, key(string(p.Server), string(table), ordered(scores...), string(p.User)), p.key()})
	}
	if p.Hidden {
		rank(Hidden)
		return entries
	}
	for _, standing := range append(slices.Clip(p.Past), p.Standing(p.Season)) {
		if standing.Rated.Games() > 0 {
			rank(seasonTable(standing.Season), standing.scores()...)
		}
	}
	if p.Puzzles.Rated.Games() > 0 {
		rank(ByPuzzles, floorScore(p.Puzzles.Rating))
	}
	if len(p.Computer) > 0 {
		rank(ByComputer, p.computerScores()...)
	}
	return entries
}

// floorScore allows for a negative floor. Thousandths of a point settle ties.
func floorScore(r rating.Rating) uint64 { return uint64(math.Round(r.Floor()*1000) + 1e9) }

// computerScores leaves out the levels with no win or draw, so that stored keys
// stay valid when a stronger level is added. A zero ends the list.
func (p *Player) computerScores() []uint64 {
	var scores []uint64
	for strength, level := range slices.Backward(match.Levels()) {
		if tally := p.Computer[level]; tally.Wins+tally.Draws > 0 {
			scores = append(scores, uint64(strength+1), uint64(tally.Wins), uint64(tally.Draws))
		}
	}
	return append(scores, 0)
}

// Player returns a person's standing in the current season, which is a
// newcomer's if none is stored.
func (tx *Tx) Player(server ServerID, user UserID) (*Player, error) {
	player, err := players.orBlank(tx, &Player{Server: server, User: user, Rating: rating.New()})
	if err != nil {
		return nil, err
	}
	community, err := tx.Peek().Server(server)
	if err != nil {
		return nil, err
	}
	player.enter(community.Season())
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

// Ranking lists the first limit people of a server's table, best first.
func (tx *Tx) Ranking(server ServerID, table Table, limit int) ([]UserID, error) {
	if table == ByRating {
		community, err := tx.Server(server)
		if err != nil {
			return nil, err
		}
		return tx.SeasonRanking(server, community.Season(), limit)
	}
	var users []UserID
	for found, err := range tx.scan(rankingIndex, key(string(server), string(table))) {
		if err != nil {
			return nil, err
		}
		if len(users) == limit {
			break
		}
		users = append(users, playerUser(found.value))
	}
	return users, nil
}
