// Package scoring turns a tournament's games into its table. It is pure, and
// knows a player only as an index into the field.
//
// # Points
//
// In a Swiss or a league, a win is worth 1 and a draw ½. A bye or a forfeit is a win.
//
// In an arena, a win is worth 2 and a draw 1. After two wins in a row a player is on
// a streak, and scores double up to and including the first game that they don't win.
// An early draw scores nothing. A win by forfeit is always worth 2, and neither builds
// nor breaks a streak, so that there is little to gain from a friend who doesn't show up.
//
// A game that is pending, gives no points, or has a struck player changes nothing:
// no count, no streak and no tie-break.
//
// # Ties
//
// An arena goes by wins, and then by the mean rating of the opponents in the games that
// were played, rounded to a whole number.
//
// A Swiss goes by Buchholz, which is the sum of the opponents' points. Next comes
// Sonneborn-Berger, which is the points of those beaten and half the points of those
// drawn with. In both, a bye or a win by forfeit counts as beating someone with the
// player's own points, so nobody suffers for an opponent who went home. A loss by forfeit
// adds nothing. Last come the points that those still tied took from each other, but only
// if they have all met.
//
// A league goes by the points that the tied took from each other, and then by
// Sonneborn-Berger. Everyone has the same opponents, so a forfeit counts like any game.
//
// Players who are still level share a rank. They are listed by rating, and then in the
// order of the field.
package scoring

import "strconv"

// Format is a kind of tournament.
type Format string

// The formats.
const (
	Arena  Format = "arena"
	Swiss  Format = "swiss"
	League Format = "league"
)

// Nobody is the second player of a bye.
const Nobody = -1

// Result is how a game counts.
type Result uint8

// The results. A bye is FirstWins.
const (
	Pending Result = iota
	FirstWins
	SecondWins
	Draw
	// NoPoints is for a game that both missed, that was voided, or that ended too late to count.
	NoPoints
)

// Game is one pairing, or a bye.
type Game struct {
	// Round counts from 1, and is 0 in an arena.
	Round int
	// Players are indexes into the field. The starter is first.
	Players [2]int
	Result  Result
	// Unplayed marks a game that nobody started: a bye, a forfeit or a missed fixture.
	Unplayed bool
	// EarlyDraw marks a draw agreed before 8 pieces were down. It matters only in an arena.
	EarlyDraw bool
}

// IsBye reports whether the game has only one player.
func (g Game) IsBye() bool { return g.Players[1] == Nobody }

// Player is a member of the field.
type Player struct {
	Rating float64
	// Struck says that the player has no row, and that their games count for nobody.
	Struck bool
}

// Points is a score, counted in half points.
type Points int

// String writes the points for people, as in "0", "½" or "3½".
func (p Points) String() string {
	switch {
	case p == 1:
		return "½"
	case p%2 == 1:
		return strconv.Itoa(int(p/2)) + "½"
	default:
		return strconv.Itoa(int(p / 2))
	}
}

// Decimal writes the points for a spreadsheet, as in "3" or "3.5".
func (p Points) Decimal() string { return strconv.FormatFloat(p.float(), 'f', -1, 64) }

func (p Points) float() float64 { return float64(p) / 2 }

// Row is one player's line of the table.
type Row struct {
	// Player is an index into the field.
	Player int
	// Rank is one more than the number of players ahead.
	Rank   int
	Points Points
	// Wins and Losses include forfeits, and Wins includes byes.
	Wins, Draws, Losses int
	// OnStreak says that the player's next arena game scores double.
	OnStreak bool
	// TieBreaks holds wins and the opponents' mean rating in an arena, Buchholz and
	// Sonneborn-Berger in a Swiss, and the points among the tied and Sonneborn-Berger
	// in a league. They are in whole points, not halves.
	TieBreaks [2]float64
}
