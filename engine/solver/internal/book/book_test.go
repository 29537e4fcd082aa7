package book

import (
	"io/fs"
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

func TestEveryEarlyClassHasAScoreAndAMove(t *testing.T) {
	for _, kind := range Kinds() {
		if testing.Short() && kind.Squares {
			continue
		}
		seen := map[engine.Position]bool{}
		var visit func(engine.Position, error)
		visit = func(position engine.Position, _ error) {
			class := position.Canonical()
			hand, holding := class.Hand()
			if seen[class] || holding && class.WinningCells(hand) != 0 {
				return
			}
			seen[class] = true
			if _, _, _, ok := Best(position); !ok {
				t.Fatalf("%v has no move, and the bounds %v", position, Lookup(position))
			}
			switch {
			case !holding:
				for piece := range class.Pool().All() {
					visit(class.Give(piece))
				}
			case 16-class.Free().Len() < Depth:
				for cell := range class.Free().All() {
					visit(class.Place(cell))
				}
			}
		}
		visit(engine.Start(kind), nil)
		if got := Lookup(engine.Start(kind)); got != (Bounds{}) {
			t.Errorf("%v: the empty board scores %v, and the manual says a draw", kind, got)
		}
	}
}
