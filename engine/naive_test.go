package engine_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/quarto-bot/quartobot/engine"
)

const hexDigits = "0123456789abcdef"

// naive is the rules on plain text. It shares no table or code with the engine.
type naive struct {
	board   string
	squares bool
	traits  int
}

// group is four indexes into a board. The first and the last are opposite ends.
type group [4]int

func (g group) String() string {
	name := func(index int) string { return string("abcd"[index%4]) + strconv.Itoa(index/4+1) }
	return name(g[0]) + "-" + name(g[3])
}

func (n naive) groups() []group {
	groups := []group{{0, 5, 10, 15}, {12, 9, 6, 3}}
	for i := range 4 {
		groups = append(groups, group{4 * i, 4*i + 1, 4*i + 2, 4*i + 3}, group{i, i + 4, i + 8, i + 12})
	}
	for corner := range 12 {
		if n.squares && corner%4 < 3 {
			groups = append(groups, group{corner, corner + 1, corner + 4, corner + 5})
		}
	}
	return groups
}

func (n naive) with(cell, piece int) naive {
	n.board = n.board[:cell] + hexDigits[piece:piece+1] + n.board[cell+1:]
	return n
}

func (n naive) full(g group) bool {
	return !slices.ContainsFunc(g[:], func(cell int) bool { return n.board[cell] == '.' })
}

func (n naive) shared(g group) (traits int) {
	if !n.full(g) {
		return 0
	}
	for _, trait := range []int{1, 2, 4, 8} {
		having := 0
		for _, cell := range g {
			if strings.IndexByte(hexDigits, n.board[cell])&trait != 0 {
				having++
			}
		}
		if having == 0 || having == 4 {
			traits += trait & n.traits
		}
	}
	return traits
}

func (n naive) through(cell int) (full, quartos []string) {
	for _, g := range n.groups() {
		if slices.Contains(g[:], cell) && n.full(g) {
			full = append(full, g.String())
			if n.shared(g) != 0 {
				quartos = append(quartos, g.String())
			}
		}
	}
	slices.Sort(full)
	slices.Sort(quartos)
	return full, quartos
}

func (n naive) wins(cell, piece int) bool {
	if n.board[cell] != '.' {
		return false
	}
	_, quartos := n.with(cell, piece).through(cell)
	return len(quartos) > 0
}

func names(patterns []engine.Pattern) (sorted []string) {
	for _, pattern := range patterns {
		sorted = append(sorted, pattern.String())
	}
	slices.Sort(sorted)
	return sorted
}

func must[T engine.Position | engine.Pattern | engine.Cell](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// eachPosition visits every step of some random games under all 30 rule sets.
func eachPosition(visit func(engine.Position, naive)) {
	random := rand.New(rand.NewPCG(1, 2))
	for game := range 30 * 6 {
		model := naive{strings.Repeat(".", 16), game%2 == 1, game%15 + 1}
		position := engine.Start(engine.Rules{Squares: model.squares, Traits: engine.Traits(model.traits)})
		cells := random.Perm(16)
		for turn, piece := range random.Perm(16) {
			position = must(position.Give(engine.Piece(piece)))
			visit(position, model)
			position, model = must(position.Place(engine.Cell(cells[turn]))), model.with(cells[turn], piece)
			visit(position, model)
		}
	}
}

func TestQuartosAgreeWithTheNaiveRules(t *testing.T) {
	eachPosition(func(position engine.Position, model naive) {
		for cell := range engine.Cell(16) {
			full, quartos := model.through(int(cell))
			if got := names(position.FullThrough(cell)); !slices.Equal(got, full) {
				t.Fatalf("%v: full through %v are %v, want %v", position, cell, got, full)
			}
			if got := names(position.QuartosThrough(cell)); !slices.Equal(got, quartos) {
				t.Fatalf("%v: Quartos through %v are %v, want %v", position, cell, got, quartos)
			}
		}
		for _, g := range model.groups() {
			if got := position.Shared(must(engine.ParsePattern(g.String()))); int(got) != model.shared(g) {
				t.Fatalf("%v: %v shares %x, want %x", position, g, got, model.shared(g))
			}
		}
	})
}

func TestThreatsAgreeWithTheNaiveRules(t *testing.T) {
	eachPosition(func(position engine.Position, model naive) {
		if _, holding := position.Hand(); holding {
			return
		}
		var safe engine.Set[engine.Piece]
		for piece := range position.Pool().All() {
			var winning engine.Set[engine.Cell]
			for cell := range engine.Cell(16) {
				if model.wins(int(cell), int(piece)) {
					winning |= engine.SetOf(cell)
				}
			}
			if got := position.WinningCells(piece); got != winning {
				t.Fatalf("%v: %v wins on %016b, want %016b", position, piece, got, winning)
			}
			if winning == 0 {
				safe |= engine.SetOf(piece)
			}
		}
		if got := position.SafeGifts(); got != safe {
			t.Fatalf("%v: safe gifts are %016b, want %016b", position, got, safe)
		}
	})
}

func TestOnlyLegalMovesAreListedAndAccepted(t *testing.T) {
	eachPosition(func(position engine.Position, model naive) {
		hand, holding := position.Hand()
		for index := range 18 {
			cell, piece := engine.Cell(index), engine.Piece(index)
			free := index < 16 && model.board[index] == '.'
			placed, err := position.Place(cell)
			if position.Free().Has(cell) != free || (err == nil) != (free && holding) || (err != nil) != (placed == position) {
				t.Fatalf("%v: placing on cell %d gives %v, %v", position, index, placed, err)
			}
			pooled := index < 16 && !strings.Contains(model.board, hexDigits[index:index+1]) && (!holding || hand != piece)
			given, err := position.Give(piece)
			if position.Pool().Has(piece) != pooled || (err == nil) != (pooled && !holding) || (err != nil) != (given == position) {
				t.Fatalf("%v: giving %v gives %v, %v", position, piece, given, err)
			}
		}
	})
}
