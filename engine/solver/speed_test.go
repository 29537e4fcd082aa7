package solver_test

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/solver"
)

// BenchmarkFiles solves both benchmark files from cold. It is the one to profile.
func BenchmarkFiles(b *testing.B) {
	list := append(readLabelled(b, "testdata/bench-lines.txt"), readLabelled(b, "testdata/bench-squares.txt")...)
	for b.Loop() {
		s := solver.New(solver.Options{Threads: 1, NoBook: true})
		for _, line := range list {
			mustSolve(b, s, line.position)
		}
	}
}

// BenchmarkSolve times one position, by its free cells.
func BenchmarkSolve(b *testing.B) {
	for _, free := range []int{2, 6, 8, 10} {
		b.Run(strconv.Itoa(free), func(b *testing.B) {
			s, random := solver.New(solver.Options{Threads: 1, NoBook: true}), rand.New(rand.NewPCG(7, 8))
			positions := make([]engine.Position, 5000)
			for index := range positions {
				positions[index] = randomPosition(random, engine.Classic(), free)
			}
			b.ReportAllocs()
			for index := 0; b.Loop(); index++ {
				mustSolve(b, s, positions[index%len(positions)])
			}
		})
	}
}
