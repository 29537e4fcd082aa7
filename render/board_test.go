package render_test

import (
	"bytes"
	"image"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/render"
)

func TestPiecesDifferInGreyscaleOnAPhone(t *testing.T) {
	t.Run("classic", func(t *testing.T) { piecesDiffer(t, false) })
	t.Run("high contrast", func(t *testing.T) { piecesDiffer(t, true) })
}

func piecesDiffer(t *testing.T, highContrast bool) {
	draw := func(position string) *image.Gray {
		s := scene(t, position)
		s.HighContrast = highContrast
		return greyBoard(t, s)
	}
	const b2 = 5
	places := []struct {
		name   string
		area   image.Rectangle
		pixels int
		// positions returns one that shows the piece in the area, and one that does not.
		positions func(engine.Piece) (with, without string)
	}{
		{"board", boardArea, 100, func(p engine.Piece) (string, string) { return alone(p, b2), opening }},
		{"hand", handArea, 300, func(p engine.Piece) (string, string) { return holding(p), opening }},
		{"pool", poolArea, 35, func(p engine.Piece) (string, string) { return opening, holding(p) }},
	}
	for _, place := range places {
		t.Run(place.name, func(t *testing.T) {
			var (
				pictures, crops [16]*image.Gray
				boxes           [16]image.Rectangle
				size            image.Point
			)
			for piece := range engine.Piece(16) {
				with, without := place.positions(piece)
				pictures[piece] = draw(with)
				box := changed(pictures[piece], draw(without), place.area)
				boxes[piece], size = box, image.Pt(max(size.X, box.Dx()), max(size.Y, box.Dy()))
			}
			for piece, box := range boxes {
				// Aligned on their feet, so that where a piece stands counts for nothing.
				corner := image.Pt((box.Min.X+box.Max.X-size.X)/2, box.Max.Y-size.Y)
				crops[piece] = onPhone(pictures[piece], image.Rectangle{Max: size}.Add(corner))
			}
			requireDistinct(t, crops, place.pixels)
		})
	}
}

// requireGrid checks that boxes run row by row, in straight rows and columns, and never touch.
func requireGrid(t *testing.T, boxes [16]image.Rectangle) {
	t.Helper()
	for i, a := range boxes {
		if a.Empty() {
			t.Errorf("%d is not shown", i)
		}
		for j, b := range boxes {
			if i%4 < j%4 && a.Max.X > b.Min.X {
				t.Errorf("%d at %v is not left of %d at %v", i, a, j, b)
			}
			if i/4 < j/4 && a.Max.Y > b.Min.Y {
				t.Errorf("%d at %v is not above %d at %v", i, a, j, b)
			}
		}
	}
}

// cellBoxes returns the room that the largest piece takes on each cell.
func cellBoxes(t *testing.T) (boxes [16]image.Rectangle) {
	t.Helper()
	empty := greyBoard(t, scene(t, opening))
	for cell := range engine.Cell(16) {
		boxes[cell] = changed(empty, greyBoard(t, scene(t, alone(engine.Square|engine.Tall, cell))), boardArea)
	}
	return boxes
}

func TestCellsLieLikeTheButtonsAndNoPieceHidesAnother(t *testing.T) {
	requireGrid(t, cellBoxes(t))
}

func TestPoolLiesLikeTheButtonsAndUsedPiecesLeaveAGap(t *testing.T) {
	full := greyBoard(t, scene(t, opening))
	var gaps [16]image.Rectangle
	for piece := range engine.Piece(16) {
		gaps[piece] = changed(full, greyBoard(t, scene(t, alone(piece, 0))), poolArea)
	}
	requireGrid(t, gaps)
}

func TestHandIsEmptyAgainOnceThePieceIsPlaced(t *testing.T) {
	before, after := greyBoard(t, scene(t, opening)), greyBoard(t, scene(t, alone(7, 0)))
	if box := changed(before, after, handArea); !box.Empty() {
		t.Errorf("the hand shows something at %v", box)
	}
}

const fullBoard = "78bed096a1c25f43 - squares:f"

// requireMarked checks that exactly the wanted cells differ clearly on a phone.
func requireMarked(t *testing.T, plain, marked *image.Gray, boxes [16]image.Rectangle, want engine.Set[engine.Cell]) {
	t.Helper()
	var got engine.Set[engine.Cell]
	for cell := range engine.Cell(16) {
		if contrasting(onPhone(plain, boxes[cell]), onPhone(marked, boxes[cell])) >= 130 {
			got |= engine.SetOf(cell)
		}
	}
	if got != want {
		t.Errorf("marked cells are %v, want %v", slices.Collect(got.All()), slices.Collect(want.All()))
	}
}

func TestLastPieceIsMarked(t *testing.T) {
	s, boxes := scene(t, fullBoard), cellBoxes(t)
	plain := greyBoard(t, s)
	for cell := range engine.Cell(16) {
		s.Last = engine.SetOf(cell)
		requireMarked(t, plain, greyBoard(t, s), boxes, s.Last)
	}
}

func TestEachWinningPatternIsMarked(t *testing.T) {
	s, boxes := scene(t, fullBoard), cellBoxes(t)
	plain := greyBoard(t, s)
	for pattern := range s.Position.Rules().Patterns() {
		s.Winning = []engine.Pattern{pattern}
		cells := pattern.Cells()
		requireMarked(t, plain, greyBoard(t, s), boxes, engine.SetOf(cells[:]...))
	}
}

func TestAPatternShowsEvenWhenOthersCoverItsCells(t *testing.T) {
	rows := greyBoard(t, scene(t, fullBoard, "a1-d1", "a2-d2"))
	rowsAndSquare := greyBoard(t, scene(t, fullBoard, "a1-d1", "b1-c2", "a2-d2"))
	if got := contrasting(onPhone(rows, boardArea), onPhone(rowsAndSquare, boardArea)); got < 100 {
		t.Errorf("the square adds %d clear pixels, want at least 100", got)
	}
}

func TestAQuartoIsNotBetrayed(t *testing.T) {
	// The top row shares height and fill: a Quarto or not, depending on the rules alone.
	picture := func(rules string) []byte {
		s := scene(t, "0123............ 9 "+rules)
		s.Last = engine.SetOf[engine.Cell](3)
		return render.Board(s)
	}
	if !bytes.Equal(picture("lines:f"), picture("lines:3")) {
		t.Error("the picture depends on whether the row is a Quarto")
	}

	boxes := cellBoxes(t)
	quarto, none := greyBoard(t, scene(t, "0123............ - lines:f")), greyBoard(t, scene(t, "012f............ - lines:f"))
	if box := changed(quarto, none, boardArea); !box.In(boxes[3]) {
		t.Errorf("completing a Quarto changes %v, beyond its last piece at %v", box, boxes[3])
	}
}

// randomGame returns a scene after every gift and placement. Each claims every
// full pattern through its last piece, which is more than any real game shows.
func randomGame(t *testing.T, random *rand.Rand) []render.Scene {
	t.Helper()
	s := scene(t, "................ - squares:f")
	scenes, cells := []render.Scene{s}, random.Perm(16)
	for turn, piece := range random.Perm(16) {
		var err error
		if s.Position, err = s.Position.Give(engine.Piece(piece)); err != nil {
			t.Fatal(err)
		}
		scenes = append(scenes, s)
		cell := engine.Cell(cells[turn])
		if s.Position, err = s.Position.Place(cell); err != nil {
			t.Fatal(err)
		}
		s.Last, s.Winning = engine.SetOf(cell), s.Position.FullThrough(cell)
		scenes = append(scenes, s)
	}
	return scenes
}

func TestBoardsStayUnder40kB(t *testing.T) {
	random, largest := rand.New(rand.NewPCG(1, 2)), 0
	for range 20 {
		for _, s := range randomGame(t, random) {
			s.Strip = busiestStrip
			size := len(render.Board(s))
			if size > 40_000 {
				t.Errorf("%v with %v takes %d bytes", s.Position, s.Winning, size)
			}
			largest = max(largest, size)
		}
	}
	t.Logf("largest: %d bytes", largest)
}

func TestConcurrentBoardsMatchThoseDrawnInTurn(t *testing.T) {
	scenes := randomGame(t, rand.New(rand.NewPCG(3, 4)))
	pictures := make([][]byte, len(scenes))
	var drawing sync.WaitGroup
	for i, s := range scenes {
		drawing.Go(func() { pictures[i] = render.Board(s) })
	}
	drawing.Wait()
	for i, s := range scenes {
		if !bytes.Equal(pictures[i], render.Board(s)) {
			t.Errorf("%v came out differently", s.Position)
		}
	}
}
