package pairing_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/quarto-bot/quartobot/bot/internal/tournament/pairing"
	"github.com/quarto-bot/quartobot/bot/internal/tournament/scoring"
)

// event is a tournament whose results are drawn at random.
type event struct {
	format scoring.Format
	field  []scoring.Player
	games  []scoring.Game
	random *rand.Rand
}

// newEvent rates its players in their order, best first.
func newEvent(format scoring.Format, players, seed int) *event {
	e := &event{format: format, random: rand.New(rand.NewPCG(uint64(seed), 0))}
	for player := range players {
		e.field = append(e.field, scoring.Player{Rating: float64(2000 - 3*player)})
	}
	return e
}

func (e *event) everyone() []int {
	players := make([]int, len(e.field))
	for player := range players {
		players[player] = player
	}
	return players
}

// some returns about three in four of the players, in any order.
func (e *event) some() []int {
	return slices.DeleteFunc(e.random.Perm(len(e.field)), func(int) bool { return e.random.IntN(4) == 0 })
}

// play records a round. One game in oneIn is unplayed, or none if that is 0.
func (e *event) play(pairs []pairing.Pair, bye, oneIn int) {
	for _, pair := range pairs {
		game := scoring.Game{Players: pair, Result: scoring.FirstWins + scoring.Result(e.random.IntN(3))}
		if oneIn > 0 && e.random.IntN(oneIn) == 0 {
			game.Unplayed, game.Result = true, []scoring.Result{scoring.FirstWins, scoring.SecondWins, scoring.NoPoints}[e.random.IntN(3)]
		}
		e.games = append(e.games, game)
	}
	if bye != scoring.Nobody {
		e.games = append(e.games, scoring.Game{Players: [2]int{bye, scoring.Nobody}, Result: scoring.FirstWins, Unplayed: true})
	}
}

func (e *event) opponents(player int) []int {
	var met []int
	for _, game := range e.games {
		if seat := slices.Index(game.Players[:], player); seat >= 0 {
			met = append(met, game.Players[1-seat])
		}
	}
	return met
}

// seats spells a player's games, with 1 for each that they started and 2 for the others.
func (e *event) seats(player int) string {
	var seats []byte
	for _, game := range e.games {
		if seat := slices.Index(game.Players[:], player); seat >= 0 && !game.Unplayed {
			seats = append(seats, "12"[seat])
		}
	}
	return string(seats)
}

// lead is how many more times a player has had seat than the other one.
func lead(seats, seat string) int { return 2*strings.Count(seats, seat) - len(seats) }

// cost is how far some pairs miss the package's first three aims, in their order.
type cost [3]int

func (c cost) plus(other cost) cost { return cost{c[0] + other[0], c[1] + other[1], c[2] + other[2]} }

func (c cost) less(other cost) bool { return slices.Compare(c[:], other[:]) < 0 }

// judge works out the best pairing by trying them all.
type judge struct {
	points  map[int]int
	seats   map[int]string
	allowed func(a, b int) bool
}

func (e *event) judge(allowed func(a, b int) bool) judge {
	j := judge{map[int]int{}, map[int]string{}, allowed}
	for _, row := range scoring.Table(e.format, e.field, e.games) {
		j.points[row.Player], j.seats[row.Player] = int(row.Points), e.seats(row.Player)
	}
	return j
}

func (j judge) cost(pair pairing.Pair) (c cost) {
	gap := j.points[pair[0]] - j.points[pair[1]]
	c[1] = gap * gap
	for i, seat := range []string{"1", "2"} {
		seats := j.seats[pair[i]] + seat
		if strings.HasSuffix(seats, seat+seat+seat) || lead(seats, seat) >= 3 {
			c[0]++
		}
		if lead(seats, seat) >= 2 {
			c[2]++
		}
	}
	return c
}

// best returns the least cost of pairing all of players, if they can be.
func (j judge) best(players []int) (least cost, found bool) {
	if len(players) == 0 {
		return cost{}, true
	}
	a := players[0]
	for _, b := range players[1:] {
		if !j.allowed(a, b) {
			continue
		}
		rest, ok := j.best(except(players, a, b))
		for _, pair := range []pairing.Pair{{a, b}, {b, a}} {
			if total := rest.plus(j.cost(pair)); ok && (!found || total.less(least)) {
				least, found = total, true
			}
		}
	}
	return least, found
}

// check fails unless pairs is a best pairing of exactly these players.
func (j judge) check(t *testing.T, pairs []pairing.Pair, players []int) {
	t.Helper()
	var paired []int
	var got cost
	for _, pair := range pairs {
		if !j.allowed(pair[0], pair[1]) {
			t.Fatalf("%v may not meet", pair)
		}
		paired, got = append(paired, pair[:]...), got.plus(j.cost(pair))
	}
	if slices.Sort(paired); !slices.Equal(paired, slices.Sorted(slices.Values(players))) {
		t.Fatalf("%v doesn't pair %v", pairs, players)
	}
	if want, _ := j.best(players); got != want {
		t.Fatalf("%v costs %v, want %v, with points %v and seats %v", pairs, got, want, j.points, j.seats)
	}
}

func except(players []int, out ...int) []int {
	return slices.DeleteFunc(slices.Clone(players), func(player int) bool { return slices.Contains(out, player) })
}
