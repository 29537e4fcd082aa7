package engine_test

import (
	"fmt"
	"slices"

	"github.com/quarto-bot/quartobot/engine"
)

func Example() {
	position, _ := engine.Start(engine.Classic()).Give(engine.Dark | engine.Tall)
	fmt.Println(position)

	cell, _ := engine.ParseCell("b1")
	position, _ = position.Place(cell)
	fmt.Println(position)

	_, err := position.Give(engine.Dark | engine.Tall)
	fmt.Println(err)
	// Output:
	// ................ 5 lines:f
	// .5.............. - lines:f
	// that piece is not in the pool
}

func ExamplePosition_QuartosThrough() {
	position, _ := engine.ParsePosition("78bed096a1c25f4. 3 lines:f")
	last, _ := engine.ParseCell("d4")
	position, _ = position.Place(last)
	fmt.Printf("full: %v, Quartos: %v\n", position.FullThrough(last), position.QuartosThrough(last))
	// Output: full: [a4-d4 d1-d4 a1-d4], Quartos: [d1-d4]
}

func ExamplePosition_SafeGifts() {
	// The top row is short and solid so far, so only tall hollow pieces are safe.
	position, _ := engine.ParsePosition("012............. - lines:f")
	fmt.Printf("safe: %v\n", slices.Collect(position.SafeGifts().All()))
	// Output: safe: [c d e f]
}
