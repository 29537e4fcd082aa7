package store

import (
	"bytes"
	"encoding/binary"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/engine/rating"
)

// Table is a way to rank a server's players.
type Table string

// The tables.
const (
	// ByRating ranks those with a rated game in a season.
	ByRating Table = "rating"
	// ByComputer ranks those who played the computer by their wins, then draws,
	// against the strongest level, then against the next.
	ByComputer Table = "computer"
	// ByPuzzles ranks those who tried a puzzle.
	ByPuzzles Table = "puzzles"
	// Hidden lists those who are kept off the other tables.
	Hidden Table = "hidden"
)

// The lists that [Tx.Leaders] reads from the index. The first two exist for each season.
const (
	// ratedList holds everyone with a rated game, by rating.
	ratedList Table = "rated"
	// qualifiedList holds those who are established unless they are away. It is ordered
	// by the period of their last game first, so that a reader skips the long absent at once.
	qualifiedList Table = "qualified"
	// solversList holds everyone who tried a puzzle, by puzzle rating.
	solversList Table = "solvers"
)

// periodSeconds is the length of a period of qualifiedList.
const periodSeconds = 30 * 24 * 60 * 60

func (t Table) in(season int) Table { return t + Table(strconv.Itoa(season)) }

func (p *Player) rankingEntries() []entry {
	if p.Server == "" {
		// Direct messages have no tables, since people who play there are strangers to each other.
		return nil
	}
	var entries []entry
	rank := func(table Table, order string) {
		entries = append(entries, entry{rankingIndex, key(string(p.Server), string(table), order, string(p.User)), p.key()})
	}
	if p.Hidden {
		rank(Hidden, "")
		return entries
	}
	for _, s := range append(slices.Clip(p.Past), p.Standing(p.Season)) {
		if s.Rated.Games() > 0 {
			rank(ratedList.in(s.Season), ratingOrder(s.Rating))
			rank(ByRating.in(s.Season), floorOrder(s))
		}
		if s.qualified() {
			rank(qualifiedList.in(s.Season), ordered(seconds(s.Rating.At)/periodSeconds)+ratingOrder(s.Rating))
		}
	}
	if p.Puzzles.Rated.Games() > 0 {
		rank(solversList, ratingOrder(p.Puzzles.Rating))
		rank(ByPuzzles, highestFirst(score(p.Puzzles.Rating.Floor())))
	}
	if len(p.Computer) > 0 {
		rank(ByComputer, highestFirst(p.computerScores()...))
	}
	return entries
}

// ratingOrder puts the highest rating first, and of equal ones the first to be reached.
func ratingOrder(r rating.Rating) string {
	return highestFirst(score(r.Value)) + ordered(seconds(r.At))
}

// floorOrder puts proven players first, and then goes by the floor, as [Tx.Ranking] promises.
func floorOrder(s Standing) string {
	if s.Proven {
		return highestFirst(1, score(s.Rating.Floor()))
	}
	return highestFirst(0, score(s.Rating.Floor()))
}

func highestFirst(scores ...uint64) string {
	for index := range scores {
		scores[index] = ^scores[index]
	}
	return ordered(scores...)
}

// score counts thousandths of a point, and allows for negative points.
func score(points float64) uint64 { return uint64(math.Floor(points*1000) + 1e9) }

func seconds(t time.Time) uint64 { return uint64(max(0, t.Unix())) }

// computerScores lists each level, strongest first, with the wins and draws against it.
// It leaves out the levels with no win or draw, so that stored keys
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

// Leaders lists the first limit people of a table as the leaderboard shows it. Ratings
// and puzzle ratings go by their value. In ByRating, which is the only table to use season
// and at, those who are [Standing.Established] at that time come first.
func (tx *Tx) Leaders(server ServerID, table Table, season int, at time.Time, limit int) ([]UserID, error) {
	switch table {
	case ByRating:
		established, err := tx.established(server, season, at, limit)
		if err != nil {
			return nil, err
		}
		return tx.appendRanked(established, server, ratedList.in(season), limit)
	case ByPuzzles:
		return tx.appendRanked(nil, server, solversList, limit)
	default:
		return tx.appendRanked(nil, server, table, limit)
	}
}

// established lists the best established players, by merging the best of each recent
// period. Only the oldest of those periods can hold players who have been away too long.
func (tx *Tx) established(server ServerID, season int, at time.Time, limit int) ([]UserID, error) {
	prefix, since := key(string(server), string(qualifiedList.in(season))), seconds(at.Add(-maxAbsence))
	// After the prefix, a key holds three numbers: the period, the rating and the last game.
	const numberSize = 8
	number := func(e entry, index int) uint64 { return binary.BigEndian.Uint64(e.key[len(prefix)+index*numberSize:]) }
	var best []entry
	taken := map[uint64]int{}
	for period, more := since/periodSeconds, true; more; period++ {
		more = false
		for found, err := range tx.scanFrom(rankingIndex, prefix, slices.Concat(prefix, []byte(ordered(period)))) {
			if err != nil {
				return nil, err
			}
			if period = number(found, 0); taken[period] == limit {
				more = true // The rest of this period can't make the list, so the next scan starts after it.
				break
			}
			if number(found, 2) >= since {
				best = append(best, found)
				taken[period]++
			}
		}
	}
	slices.SortFunc(best, func(a, b entry) int {
		return bytes.Compare(a.key[len(prefix)+numberSize:], b.key[len(prefix)+numberSize:])
	})
	var users []UserID
	for _, found := range best {
		if len(users) == limit {
			break
		}
		users = append(users, playerUser(found.value))
	}
	return users, nil
}

// appendRanked adds the people of a list that users lacks, until it holds limit.
func (tx *Tx) appendRanked(users []UserID, server ServerID, list Table, limit int) ([]UserID, error) {
	listed := make(map[UserID]bool, len(users))
	for _, user := range users {
		listed[user] = true
	}
	for found, err := range tx.scan(rankingIndex, key(string(server), string(list))) {
		if err != nil {
			return nil, err
		}
		if len(users) == limit {
			break
		}
		if user := playerUser(found.value); !listed[user] {
			users = append(users, user)
		}
	}
	return users, nil
}

// Ranking lists the first limit people of a server's table, best first. Unlike [Tx.Leaders],
// it doesn't depend on the time. It orders ratings and puzzle ratings by [rating.Rating.Floor],
// and in ByRating, which is the current season's, those who are [Standing.Proven] come first.
func (tx *Tx) Ranking(server ServerID, table Table, limit int) ([]UserID, error) {
	if table != ByRating {
		return tx.appendRanked(nil, server, table, limit)
	}
	record, err := tx.Server(server)
	if err != nil {
		return nil, err
	}
	return tx.SeasonRanking(server, record.Season(), limit)
}

// SeasonRanking is [Tx.Ranking] for the ratings of any season.
func (tx *Tx) SeasonRanking(server ServerID, season, limit int) ([]UserID, error) {
	return tx.appendRanked(nil, server, ByRating.in(season), limit)
}
