package matching_test

import (
	"math/bits"
	"math/rand/v2"
	"testing"

	"github.com/quarto-bot/quartobot/bot/internal/tournament/pairing/matching"
)

// costs[a][b] is set for a < b.
type costs [][]int64

func randomCosts(random *rand.Rand, vertices int, density float64, dearest int64) costs {
	c := make(costs, vertices)
	for a := range c {
		c[a] = make([]int64, vertices)
		for b := range c[a] {
			if c[a][b] = random.Int64N(dearest + 1); random.Float64() > density {
				c[a][b] = matching.NoEdge
			}
		}
	}
	return c
}

// cheapest checks that the mates are a perfect matching, and returns its cost or NoEdge.
func (c costs) cheapest(t testing.TB) int64 {
	mates, ok := matching.Cheapest(len(c), func(a, b int) int64 { return c[a][b] })
	if !ok {
		return matching.NoEdge
	}
	var total int64
	for a := range c {
		b := mates[a]
		if a == b || mates[b] != a || c[min(a, b)][max(a, b)] == matching.NoEdge {
			t.Fatalf("%v is no matching of %v", mates, c)
		}
		if a < b {
			total += c[a][b]
		}
	}
	return total
}

// bruteForce tries every mate for the first vertex of the set left.
func (c costs) bruteForce(left uint, known map[uint]int64) int64 {
	if left == 0 {
		return 0
	}
	if best, ok := known[left]; ok {
		return best
	}
	a, best := bits.TrailingZeros(left), int64(matching.NoEdge)
	for b := a + 1; b < len(c); b++ {
		if left&(1<<b) == 0 || c[a][b] == matching.NoEdge {
			continue
		}
		rest := c.bruteForce(left&^(1<<a|1<<b), known)
		if rest != matching.NoEdge && (best == matching.NoEdge || rest+c[a][b] < best) {
			best = rest + c[a][b]
		}
	}
	known[left] = best
	return best
}

func TestTheCostIsThatOfBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 6000 {
		dearest := []int64{0, 1, 3, 20, 1000, 1 << 50}[random.IntN(6)]
		c := randomCosts(random, random.IntN(17), 0.15+random.Float64(), dearest)
		if got, want := c.cheapest(t), c.bruteForce(1<<len(c)-1, map[uint]int64{}); got != want {
			t.Fatalf("got %d, want %d, for %v", got, want, c)
		}
	}
}

// Graphs too large for brute force nest their blossoms more deeply. A fee on each vertex
// sends the search another way, but adds the same to every matching.
func TestAFeeOnEachVertexAddsItsSumToTheCost(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 200 {
		c := randomCosts(random, 2*(20+random.IntN(40)), 0.2+random.Float64(), 1+random.Int64N(500))
		want := c.cheapest(t)
		for v := range c {
			fee := random.Int64N(1000)
			want += fee
			for other := range c {
				if cost := &c[min(v, other)][max(v, other)]; *cost != matching.NoEdge {
					*cost += fee
				}
			}
		}
		if got := c.cheapest(t); got != want {
			t.Fatalf("got %d, want %d, for %v", got, want, c)
		}
	}
}

func BenchmarkRandomCostsOf256(b *testing.B) {
	c := randomCosts(rand.New(rand.NewPCG(3, 3)), 256, 1, 1<<40)
	for b.Loop() {
		c.cheapest(b)
	}
}
