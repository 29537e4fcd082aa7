package render

import (
	"image"
	"runtime"
	"sync"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/render/internal/paletted"
)

// Scene is what a picture of the board shows.
type Scene struct {
	Position engine.Position
	// Last holds the cell of the piece placed last, if any.
	Last engine.Set[engine.Cell]
	// Winning lists every winning pattern, at the end of a game. Nothing else
	// in the picture tells whether a pattern is a Quarto.
	Winning []engine.Pattern
	// Good is marked with a tick, and Bad with a cross.
	Good, Bad Marks
	// Values marks what each move is worth.
	Values Values
	// HighContrast draws plain black and white pieces.
	HighContrast bool
	// Strip lengthens the picture, unless it is zero.
	Strip Strip
}

// A theme is drawn when it is first needed.
var (
	classicSprites      = sync.OnceValue(func() *sprites { return drawSprites(classic) })
	highContrastSprites = sync.OnceValue(func() *sprites { return drawSprites(highContrast) })
)

func (scene Scene) sprites() *sprites {
	if scene.HighContrast {
		return highContrastSprites()
	}
	return classicSprites()
}

// Board returns a PNG of the board, the piece in hand and the pool.
func Board(scene Scene) []byte {
	picture := <-buffers
	defer func() { buffers <- picture }()
	// Go runs a goroutine that was handed a buffer ahead of all others. Without this yield,
	// waiting boards would be drawn one after another while quicker work got no core.
	runtime.Gosched()
	s := scene.sprites()
	s.addStrip(s.composeOn(picture, scene), scene.Strip)
	return paletted.PNG(picture)
}

// buffers holds a picture to draw on for each core. Each takes over 400 kB, so
// further boards wait for one, which bounds the memory.
var buffers = func() chan *image.Paletted {
	free := make(chan *image.Paletted, runtime.GOMAXPROCS(0))
	for range cap(free) {
		free <- new(image.Paletted)
	}
	return free
}()

// compose returns a new picture of the scene, with its strip.
func (s *sprites) compose(scene Scene) *image.Paletted {
	picture := s.composeOn(new(image.Paletted), scene)
	s.addStrip(picture, scene.Strip)
	return picture
}

// composeOn stamps a scene, without its strip, from back to front, so that only badges cover a piece.
func (s *sprites) composeOn(picture *image.Paletted, scene Scene) *image.Paletted {
	picture.Pix = append(picture.Pix[:0], s.table.Pix...)
	picture.Stride, picture.Rect, picture.Palette = s.table.Stride, s.table.Rect, s.table.Palette

	for cell := range scene.Last.All() {
		s.last.Stamp(picture, cellSpot(cell))
	}
	s.stampWinning(picture, scene.Winning)
	hand, holding := scene.Position.Hand()
	if holding {
		s.spotlight.Stamp(picture, handSpot)
	}
	marks := s.placeMarks(scene)
	for _, mark := range marks {
		mark.rim.Stamp(picture, mark.spot)
	}
	for cell := range (^scene.Position.Free()).All() {
		piece, _ := scene.Position.At(cell)
		s.onBoard[piece].Stamp(picture, cellSpot(cell))
	}
	if holding {
		s.inHand[hand].Stamp(picture, handSpot)
	}
	for piece := range scene.Position.Pool().All() {
		s.inPool[piece].Stamp(picture, poolSpot(piece))
	}
	for _, mark := range marks {
		mark.badge.Stamp(picture, mark.spot)
	}
	return picture
}

func (s *sprites) stampWinning(picture *image.Paletted, patterns []engine.Pattern) {
	var winners engine.Set[engine.Cell]
	for _, pattern := range patterns {
		cells := pattern.Cells()
		winners |= engine.SetOf(cells[:]...)
	}
	for cell := range winners.All() {
		s.winner.Stamp(picture, cellSpot(cell))
	}
	for _, pattern := range patterns {
		s.ribbons[pattern].Stamp(picture, image.Point{})
	}
}
