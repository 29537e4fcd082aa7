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
	// Page counts from 0.
	Page, Pages int
	Rows        []Row
	// Asker is the asker's own row, when it is not on the page.
	Asker *Row
}

// Row is a player's place. Rank is 0 for someone unranked, or ranked too low.
type Row struct {
	Rank   int
	Player *store.Player
}

// Leaderboard returns a page of a table, or the nearest page that exists. With
// no table named it opens on the ratings, or on the computer's if nobody ever was rated.
func (s Service) Leaderboard(ctx context.Context, who games.Person, listing Listing, page int) (board Leaderboard, err error) {
	err = s.Store.View(ctx, func(tx *store.Tx) error {
		if listing.Table != "" {
			board, err = readLeaderboard(tx, who, listing, page)
			return err
		}
		if board, err = readLeaderboard(tx, who, Listing{Table: store.ByRating}, page); err == nil && len(board.Rows)+board.Season == 0 {
			board, err = readLeaderboard(tx, who, Listing{Table: store.ByComputer}, page)
		}
		return err
	})
	return board, err
}

func readLeaderboard(tx *store.Tx, who games.Person, listing Listing, page int) (Leaderboard, error) {
	server, err := tx.Server(who.Server)
	if err != nil {
		return Leaderboard{}, err
	}
	board := Leaderboard{Listing: Listing{Table: listing.Table}, Season: server.Season(), SeasonEnds: server.SeasonEnds}
	var users []store.UserID
	if listing.PastSeason > 0 && listing.PastSeason <= server.Season() {
		board.Listing, board.Season = listing, listing.PastSeason-1
		users, err = tx.SeasonRanking(who.Server, board.Season, maxRanked)
	} else {
		users, err = tx.Ranking(who.Server, listing.Table, maxRanked)
	}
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
	if slices.Contains(onPage, who.User) {
		return board, nil
	}
	asker, err := tx.Player(who.Server, who.User)
	if err != nil || asker.Hidden {
		return board, err
	}
	asker.Name = who.Name
	board.Asker = &Row{slices.Index(users, who.User) + 1, asker}
	return board, nil
}
