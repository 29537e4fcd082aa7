package scoring

import (
	"cmp"
	"slices"
)

// What one game is worth in a Swiss or a league.
const (
	loss Points = iota
	draw
	win
)

// outcome is a game that counts, as one of its players saw it.
type outcome struct {
	opponent  int
	score     Points
	unplayed  bool
	earlyDraw bool
}

// entry is a player's row, with what it is worked out from.
type entry struct {
	Row
	rating   float64
	outcomes []outcome
	// lastTieBreak is for "their game" in a Swiss, which the row doesn't show.
	lastTieBreak Points
}

// Table ranks the field, best first. The games must be in the order in which they were made.
func Table(format Format, field []Player, games []Game) []Row {
	entries := enter(field, games)
	var table []*entry
	for player := range entries {
		if !field[player].Struck {
			entries[player].addUp(format)
			table = append(table, &entries[player])
		}
	}
	breakTies(format, table, entries)

	slices.SortStableFunc(table, func(a, b *entry) int {
		return cmp.Or(byMerit(a, b), cmp.Compare(b.rating, a.rating))
	})
	rows := make([]Row, len(table))
	for place, e := range table {
		e.Rank = place + 1
		if place > 0 && byMerit(table[place-1], e) == 0 {
			e.Rank = table[place-1].Rank
		}
		rows[place] = e.Row
	}
	return rows
}

func byMerit(a, b *entry) int {
	return cmp.Or(
		cmp.Compare(b.Points, a.Points),
		slices.Compare(b.TieBreaks[:], a.TieBreaks[:]),
		cmp.Compare(b.lastTieBreak, a.lastTieBreak),
	)
}

// enter gives each player of the field an entry, with their games that count.
func enter(field []Player, games []Game) []entry {
	entries := make([]entry, len(field))
	for player := range entries {
		entries[player] = entry{Row: Row{Player: player}, rating: field[player].Rating}
	}
	struck := func(player int) bool { return player != Nobody && field[player].Struck }
	for _, game := range games {
		scores, counts := game.Result.scores()
		if !counts || slices.ContainsFunc(game.Players[:], struck) {
			continue
		}
		for seat, player := range game.Players {
			if player != Nobody {
				seen := outcome{game.Players[1-seat], scores[seat], game.Unplayed || game.IsBye(), game.EarlyDraw}
				entries[player].outcomes = append(entries[player].outcomes, seen)
			}
		}
	}
	return entries
}

func (r Result) scores() (scores [2]Points, counts bool) {
	switch r {
	case FirstWins:
		return [2]Points{win, loss}, true
	case SecondWins:
		return [2]Points{loss, win}, true
	case Draw:
		return [2]Points{draw, draw}, true
	default:
		return scores, false
	}
}

func (e *entry) addUp(format Format) {
	for _, o := range e.outcomes {
		e.Points += o.score
		switch o.score {
		case win:
			e.Wins++
		case draw:
			e.Draws++
		case loss:
			e.Losses++
		}
	}
	if format == Arena {
		e.Points, e.OnStreak = arenaPoints(e.outcomes)
	}
}

func arenaPoints(outcomes []outcome) (total Points, onStreak bool) {
	const winsForAStreak = 2
	winsInARow := 0
	for _, o := range outcomes {
		points := 2 * o.score
		switch {
		case o.score == win && o.unplayed:
			total += points
			continue
		case o.score == draw && o.earlyDraw:
			points = 0
		case winsInARow >= winsForAStreak:
			points *= 2
		}
		total += points
		winsInARow++
		if o.score != win {
			winsInARow = 0
		}
	}
	return total, winsInARow >= winsForAStreak
}
