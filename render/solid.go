package render

import (
	"math"
	"slices"
	"sort"

	"github.com/fogleman/gg"

	"github.com/quarto-bot/quartobot/engine"
)

// A piece's measurements at size 1.
const (
	roundRadius  = 31
	squareHalf   = 27
	cornerRadius = 3
	shortHeight  = 25
	tallHeight   = 63
	holeShare    = 0.6

	// tilt is how much the view from above and in front flattens the table.
	tilt = 0.62
	// squareTurn shows a second face of a square piece.
	squareTurn = 20 * math.Pi / 180
)

const halfTurnSteps = 72

// solid is a piece's form as the viewer sees it, around its spot.
type solid struct {
	// base runs from the far right, along the front, to the far left, and
	// back behind.
	base   []gg.Point
	height float64
}

func solidOf(piece engine.Piece, size pieceSize) solid {
	s := solid{height: shortHeight * size.rise}
	if piece.Is(engine.Tall) {
		s.height = tallHeight * size.rise
	}
	// A circle is a rounded square with nothing left of its sides.
	radius, reach := float64(roundRadius), 0.0
	if piece.Is(engine.Square) {
		radius, reach = cornerRadius, (squareHalf-cornerRadius)*math.Sqrt2
	}
	const quarter = math.Pi / 2
	for step := range 2*halfTurnSteps + 1 {
		facing := math.Pi * float64(step) / halfTurnSteps
		corner := squareTurn + (math.Floor((facing-squareTurn)/quarter)+0.5)*quarter
		s.base = append(s.base, gg.Point{
			X: size.girth * (reach*math.Cos(corner) + radius*math.Cos(facing)),
			Y: size.girth * (reach*math.Sin(corner) + radius*math.Sin(facing)) * tilt,
		})
	}
	return s
}

// top returns the outline of the upper face, shrunk to a share of its width.
func (s solid) top(share float64) []gg.Point {
	points := make([]gg.Point, len(s.base))
	for i, p := range s.base {
		points[i] = gg.Point{X: p.X * share, Y: p.Y*share - s.height}
	}
	return points
}

func (s solid) silhouette() []gg.Point {
	return slices.Concat(s.base[:halfTurnSteps+1], s.top(1)[halfTurnSteps:])
}

// wall returns where the front wall meets the table at x, and the angle that
// it faces there: 0 to the right, π to the left.
func (s solid) wall(x float64) (foot, facing float64) {
	step := sort.Search(halfTurnSteps-1, func(i int) bool { return s.base[i+1].X <= x })
	right, left := s.base[step], s.base[step+1]
	along := clamp((right.X - x) / (right.X - left.X))
	return right.Interpolate(left, along).Y, math.Pi * (float64(step) + along) / halfTurnSteps
}
