package scoring_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/quarto-bot/quartobot/bot/internal/tournament/scoring"
)

// fieldOf returns players a, b, c and so on, rated 1500, 1400, 1300 and so on.
func fieldOf(players int) []scoring.Player {
	field := make([]scoring.Player, players)
	for player := range field {
		field[player].Rating = float64(1500 - 100*player)
	}
	return field
}

// games reads "a>b" and "a<b" as wins, "a=b" as a draw, "a~b" as an early draw, "a?b" as
// pending and "a/b" as no points. A "!" after it makes a game unplayed, and "a>_!" is a bye.
func games(text string) []scoring.Game {
	results := map[byte]scoring.Result{
		'>': scoring.FirstWins, '<': scoring.SecondWins, '=': scoring.Draw, '~': scoring.Draw, '?': scoring.Pending, '/': scoring.NoPoints,
	}
	var found []scoring.Game
	for word := range strings.FieldsSeq(text) {
		found = append(found, scoring.Game{
			Players: [2]int{int(word[0] - 'a'), max(int(word[2])-'a', scoring.Nobody)},
			Result:  results[word[1]], Unplayed: len(word) > 3, EarlyDraw: word[1] == '~',
		})
	}
	return found
}

func show(rows []scoring.Row) string {
	var lines []string
	for _, row := range rows {
		lines = append(lines, fmt.Sprintf("%d%c %v %v", row.Rank, 'a'+row.Player, row.Points, row.TieBreaks))
	}
	return strings.Join(lines, ", ")
}

func TestPointsAreWrittenForPeopleAndForSpreadsheets(t *testing.T) {
	for points, want := range map[scoring.Points]string{0: "0 0", 1: "½ 0.5", 2: "1 1", 7: "3½ 3.5", 200: "100 100"} {
		if got := points.String() + " " + points.Decimal(); got != want {
			t.Errorf("%d half points are written %q, want %q", int(points), got, want)
		}
	}
}

func TestArenaPointsAndStreaks(t *testing.T) {
	for _, test := range []struct {
		name, games, points string
		onStreak            bool
	}{
		{"a win, a draw and a loss", "a>b a=b a<b", "3", false},
		{"two wins light the streak", "a>b b<a", "4", true},
		{"later wins are doubled", "a>b a>b a>b a>b", "12", true},
		{"the draw that ends it is doubled", "a>b a>b a=b a>b", "8", false},
		{"a loss ends it", "a>b a>b a<b a>b", "6", false},
		{"an early draw scores nothing and ends it", "a>b a>b a~b a>b", "6", false},
		{"forfeits don't build it", "a>b! a>b! a>b! a>b", "8", false},
		{"forfeits aren't doubled and don't break it", "a>b a>b! a>b a>b! a>b", "12", true},
		{"not showing up ends it", "a>b a>b a<b! a>b", "6", false},
		{"games that don't count leave it alone", "a>b a/b a>b a?b", "4", true},
	} {
		rows := scoring.Table(scoring.Arena, fieldOf(2), games(test.games))
		a := rows[slices.IndexFunc(rows, func(row scoring.Row) bool { return row.Player == 0 })]
		if a.Points.String() != test.points || a.OnStreak != test.onStreak {
			t.Errorf("%s: got %+v", test.name, a)
		}
	}
}

func TestTies(t *testing.T) {
	for _, test := range []struct {
		name        string
		format      scoring.Format
		players     int
		games, want string
	}{
		{"before any game", scoring.Swiss, 2, "", "1a 0 [0 0], 1b 0 [0 0]"},
		{"wins come first", scoring.Arena, 4, "a=b a=b c>d", "1c 2 [1 1200], 2b 2 [0 1500], 3a 2 [0 1400], 4d 0 [0 1300]"},
		{"a forfeit brings no rating", scoring.Arena, 4, "b>a! c>d", "1c 2 [1 1200], 2b 2 [1 0], 3d 0 [0 1300], 4a 0 [0 0]"},
		{
			"Buchholz, then Sonneborn-Berger", scoring.Swiss, 5, "c>a a>d b=c b=d d>e",
			"1c 1½ [2 1.5], 2d 1½ [2 0.5], 3a 1 [3 1.5], 3b 1 [3 1.5], 5e 0 [1.5 0]",
		},
		{
			"a bye or a forfeit is a win against one's equal", scoring.Swiss, 3, "a>b! c>_! a=c b>_!",
			"1a 1½ [3 2.25], 1c 1½ [3 2.25], 3b 1 [1 1]",
		},
		{
			"four who haven't all met", scoring.Swiss, 4, "b>a a>c d>b c>d",
			"1a 1 [2 1], 1b 1 [2 1], 1c 1 [2 1], 1d 1 [2 1]",
		},
		{
			"their game comes last", scoring.Swiss, 6, "b>a a>c d>b c=e c=f",
			"1b 1 [2 1], 2a 1 [2 1], 3c 1 [2 0.5], 4d 1 [1 1], 5e ½ [1 0.5], 5f ½ [1 0.5]",
		},
		{
			"their game comes first", scoring.League, 4, "b>a a>c a>d b<c b>d c<d",
			"1b 2 [1 3], 2a 2 [0 2], 3d 1 [1 1], 4c 1 [0 2]",
		},
		{
			"two who drew", scoring.League, 4, "a=b a>d b>c c>d",
			"1b 1½ [0.5 1.75], 2a 1½ [0.5 0.75], 3c 1 [0 0], 4d 0 [0 0]",
		},
		{
			"three who beat each other in turn", scoring.League, 4, "a>b b>c! c>a d<a d<b d<c",
			"1a 2 [1 2], 1b 2 [1 2], 1c 2 [1 2], 4d 0 [0 0]",
		},
	} {
		if got := show(scoring.Table(test.format, fieldOf(test.players), games(test.games))); got != test.want {
			t.Errorf("%s in a %s:\n got %s\nwant %s", test.name, test.format, got, test.want)
		}
	}
}

func randomGames(random *rand.Rand, players, count int) []scoring.Game {
	made := make([]scoring.Game, count)
	for i := range made {
		first := random.IntN(players)
		made[i] = scoring.Game{
			Players: [2]int{first, (first + 1 + random.IntN(players-1)) % players},
			Result:  scoring.Result(random.IntN(5)), Unplayed: random.IntN(8) == 0, EarlyDraw: random.IntN(8) == 0,
		}
	}
	return made
}

var formats = []scoring.Format{scoring.Arena, scoring.Swiss, scoring.League}

func TestATableAgreesWithARecount(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		format, field := formats[random.IntN(3)], fieldOf(2+random.IntN(8))
		played := randomGames(random, len(field), random.IntN(30))
		rows := scoring.Table(format, field, played)
		if len(rows) != len(field) {
			t.Fatalf("%d players have %d rows", len(field), len(rows))
		}
		for place, row := range rows {
			count := func(asFirst, asSecond scoring.Result) (n int) {
				for _, game := range played {
					if game.Players[0] == row.Player && game.Result == asFirst || game.Players[1] == row.Player && game.Result == asSecond {
						n++
					}
				}
				return n
			}
			wins, draws, losses := count(scoring.FirstWins, scoring.SecondWins), count(scoring.Draw, scoring.Draw), count(scoring.SecondWins, scoring.FirstWins)
			if row.Wins != wins || row.Draws != draws || row.Losses != losses || format != scoring.Arena && int(row.Points) != 2*wins+draws {
				t.Fatalf("%+v doesn't add up from %v", row, played)
			}
			above := rows[max(place-1, 0)]
			level := place > 0 && above.Points == row.Points && above.TieBreaks == row.TieBreaks
			if above.Points < row.Points || row.Rank != place+1 && (!level || row.Rank != above.Rank) {
				t.Fatalf("out of order: %s", show(rows))
			}
		}
	}
}

func TestAStruckPlayerMightNeverHaveJoined(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 500 {
		format, field := formats[random.IntN(3)], fieldOf(2+random.IntN(8))
		played, last := randomGames(random, len(field), 20), len(field)-1
		field[last].Struck = true
		others := slices.DeleteFunc(slices.Clone(played), func(g scoring.Game) bool { return slices.Contains(g.Players[:], last) })
		if got, want := scoring.Table(format, field, played), scoring.Table(format, field[:last], others); !slices.Equal(got, want) {
			t.Fatalf("got %s, want %s", show(got), show(want))
		}
	}
}

func BenchmarkTableOf256With6000Games(b *testing.B) {
	field, played := fieldOf(256), randomGames(rand.New(rand.NewPCG(3, 3)), 256, 6000)
	for _, format := range formats {
		b.Run(string(format), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				scoring.Table(format, field, played)
			}
		})
	}
}
