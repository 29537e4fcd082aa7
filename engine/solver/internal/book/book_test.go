package book

import (
	"io/fs"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/quarto-bot/quartobot/engine"
)

func TestTheBookFitsInTwoMegabytes(t *testing.T) {
	var size int64
	for _, kind := range Kinds() {
		info, err := fs.Stat(data, "data/"+FileName(kind))
		if err != nil {
			t.Fatal(err)
		}
		size += info.Size()
	}
	if size > 2e6 {
		t.Errorf("the book takes %d bytes", size)
	}
}

// The manual has these figures. A file that was cut short would turn wins into draws.
func TestTheForcedWinsAreThoseInTheManual(t *testing.T) {
	// By kind, the classes with three pieces down, and with four, that a safe piece in hand wins.
	want := map[string][2]int{
		"lines-1.bin":   {0, 0},
		"lines-2.bin":   {0, 0},
		"lines-3.bin":   {0, 38},
		"lines-4.bin":   {0, 2959},
		"squares-1.bin": {0, 0},
		"squares-2.bin": {1, 391},
		"squares-3.bin": {20, 8400},
		"squares-4.bin": {176, 112252},
	}
	for _, kind := range Kinds() {
		var got [2]int
		for record := range slices.Chunk(volumes[kind](), recordSize) {
			down := 16 - bits.OnesCount8(record[0]) - bits.OnesCount8(record[1])
			inPlay := bits.Len(uint(record[2])<<16|uint(record[3])<<8|uint(record[4])) / 4
			if down < 3 {
				t.Fatalf("%v: a position with %d pieces down is not drawn", kind, down)
			}
			if inPlay > down && int8(record[keySize]) > 0 {
				got[down-3]++
			}
		}
		if got != want[FileName(kind)] {
			t.Errorf("%v has %v forced wins, want %v", kind, got, want[FileName(kind)])
		}
	}
}

func TestAScoreIsThatOfTheBestMove(t *testing.T) {
	random, decided := rand.New(rand.NewPCG(1, 2)), 0
	for game := range 1200 {
		position := engine.Start(engine.Rules{Squares: game%2 == 0, Traits: engine.Traits(1 + game/2%15)})
		for !WinsAtOnce(position) {
			var next []engine.Position
			sign := 1
			if _, holding := position.Hand(); holding {
				for cell := range position.Free().All() {
					after, _ := position.Place(cell)
					next = append(next, after)
				}
			} else {
				sign = -1
				for piece := range position.Pool().All() {
					after, _ := position.Give(piece)
					next = append(next, after)
				}
			}
			if _, known := Score(next[0]); !known {
				break
			}
			best := -16
			for _, after := range next {
				score, _ := Score(after)
				best = max(best, sign*score)
			}
			if score, _ := Score(position); score != best {
				t.Fatalf("%v scores %d, and its best move %d", position, score, best)
			}
			if best != 0 {
				decided++
			}
			position = next[random.IntN(len(next))]
		}
	}
	if decided == 0 {
		t.Error("every position was drawn")
	}
}
