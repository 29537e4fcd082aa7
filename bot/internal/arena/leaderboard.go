package arena

import (
	"context"
	"slices"

	"github.com/quarto-bot/quartobot/store"
)

const (
	pageSize = 10
	// maxRanked bounds what a leaderboard costs, however large the server.
	maxRanked = 1000
)

// Leaderboard is one page of a server's table.
type Leaderboard struct {
	Table store.Table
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
// no table named it opens on the ratings, or on the computer's if nobody is rated.
func (a *Arena) Leaderboard(ctx context.Context, who Person, table store.Table, page int) (board Leaderboard, err error) {
	err = a.Store.View(ctx, func(tx *store.Tx) error {
		if table != "" {
			board, err = readLeaderboard(tx, who, table, page)
			return err
		}
		if board, err = readLeaderboard(tx, who, store.ByRating, page); err == nil && len(board.Rows) == 0 {
			board, err = readLeaderboard(tx, who, store.ByComputer, page)
		}
		return err
	})
	return board, err
}

func readLeaderboard(tx *store.Tx, who Person, table store.Table, page int) (Leaderboard, error) {
	users, err := tx.Ranking(who.Server, table, maxRanked)
	if err != nil {
		return Leaderboard{}, err
	}
	board := Leaderboard{Table: table, Pages: max(1, (len(users)+pageSize-1)/pageSize)}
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
	if err != nil {
		return Leaderboard{}, err
	}
	asker.Name = who.Name
	board.Asker = &Row{slices.Index(users, who.User) + 1, asker}
	return board, nil
}
