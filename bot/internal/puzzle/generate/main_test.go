package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/quarto-bot/quartobot/bot/internal/puzzle"
)

func TestTheSeedMakesTheShippedPuzzles(t *testing.T) {
	const count = 40
	var shipped strings.Builder
	for _, p := range puzzle.All()[:count] {
		fmt.Fprintln(&shipped, p)
	}
	for _, seed := range []uint64{shippedSeed, shippedSeed + 1} {
		var made strings.Builder
		if err := generate(t.Context(), &made, seed, count); err != nil {
			t.Fatal(err)
		}
		if (made.String() == shipped.String()) != (seed == shippedSeed) {
			t.Errorf("seed %d made:\n%s", seed, &made)
		}
	}
}
