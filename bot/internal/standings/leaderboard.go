package standings

import (
	"context"
	"slices"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/games"
	"github.com/quarto-bot/quartobot/store"
)

const (
	pageSize = 10
	// maxRanked bounds what a leaderboard costs, however large the server.
	maxRanked = 1000
)

// Listing names a table.
type Listing struct {
	Table store.Table
	// PastSeason, counted from 1, asks for the ratings of a season that is over.
	PastSeason int
}

// Exists reports whether players can ask for this table. Only ratings have seasons.
func (l Listing) Exists() bool {
	return l.Table == store.ByRating || l.PastSeason == 0 && (l.Table == store.ByComputer || l.Table == store.ByPuzzles)
}

// Leaderboard is one page of a server's table.
type Leaderboard struct {
	Listing
	// Season is the one shown, counted from 0. SeasonEnds has the end of each past one.
	Season     int
	SeasonEnds []time.Time
	// At is when the table is judged: now, or the end of a past season.
	At time.Time
	// Page counts from 0.
	Page, Pages int
	Rows        []Row
	// Asker is the asker's own row, when it is not on the page.
	Asker *Row
	// Needs is the asker's, in the current season's ratings.
	Needs Needs
}

// Row is a player's place. Rank is 0 for someone unranked, or ranked too low.
type Row struct {
	Rank   int
	Player *store.Player
}

// Leaderboard returns a page of a table, or the nearest page that exists. With no table
// named it opens on the ratings, or on the computer's if that is all that was ever played.
func (s Service) Leaderboard(ctx context.Context, who games.Person, listing Listing, page int) (board Leaderboard, err error) {
	now := s.Clock.Now()
	err = s.Store.View(ctx, func(tx *store.Tx) error {
		if listing.Table != "" {
			board, err = readLeaderboard(tx, who, listing, page, now)
			return err
		}
		if board, err = readLeaderboard(tx, who, Listing{Table: store.ByRating}, page, now); err != nil || len(board.Rows)+board.Season > 0 {
			return err
		}
		computer, err := readLeaderboard(tx, who, Listing{Table: store.ByComputer}, page, now)
		if len(computer.Rows) > 0 || who.Server == "" {
			board = computer
		}
		return err
	})
	return board, err
}

func readLeaderboard(tx *store.Tx, who games.Person, listing Listing, page int, now time.Time) (Leaderboard, error) {
	server, err := tx.Server(who.Server)
	if err != nil {
		return Leaderboard{}, err
	}
	board := Leaderboard{Listing: Listing{Table: listing.Table}, Season: server.Season(), SeasonEnds: server.SeasonEnds, At: now}
	if past := listing.PastSeason; past > 0 && past <= server.Season() {
		board.Listing, board.Season, board.At = listing, past-1, server.SeasonEnds[past-1]
	}
	users, err := tx.Leaders(who.Server, board.Table, board.Season, board.At, maxRanked)
	if err != nil {
		return Leaderboard{}, err
	}
	board.Pages = max(1, (len(users)+pageSize-1)/pageSize)
	board.Page = max(0, min(page, board.Pages-1))
	first := board.Page * pageSize
	onPage := users[first:min(first+pageSize, len(users))]
	for index, user := range onPage {
		player, err := tx.Player(who.Server, user)
		if err != nil {
			return Leaderboard{}, err
		}
		board.Rows = append(board.Rows, Row{first + index + 1, player})
	}
	asker, err := tx.Player(who.Server, who.User)
	if err != nil || asker.Hidden {
		return board, err
	}
	if !slices.Contains(onPage, who.User) {
		asker.Name = who.Name
		board.Asker = &Row{slices.Index(users, who.User) + 1, asker}
	}
	if board.Listing == (Listing{Table: store.ByRating}) {
		board.Needs, err = needsOf(tx, asker, now)
	}
	return board, err
}

// Needs is what keeps a rated player from being established. It is zero if nothing does.
type Needs struct {
	// Games counts rated games to play, and People different people to beat.
	Games, People int
	// Return says that all that is missing is a recent game.
	Return bool
}

func needsOf(tx *store.Tx, player *store.Player, now time.Time) (Needs, error) {
	standing := player.Standing(player.Season)
	if standing.Rated.Games() == 0 || standing.Established(now) {
		return Needs{}, nil
	}
	needs := Needs{Games: standing.GamesNeeded()}
	if standing.Proven {
		needs.Return = needs.Games == 0
		return needs, nil
	}
	beaten, err := tx.Beaten(player.Server, player.User, player.Season, peopleToBeat)
	needs.People = peopleToBeat - beaten
	return needs, err
}
