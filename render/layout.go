package render

import (
	"image"

	"github.com/quarto-bot/quartobot/engine"
)

// Lengths are in pixels. A spot is where the centre of a piece's base stands,
// and a well is a felt-lined recess in the table.

const (
	side       = 4
	pieceCount = side * side
)

// The board's picture is 5:4, between the wide frame of a desktop client and
// the narrow one of a phone.
var (
	pictureBounds = image.Rect(0, 0, 700, 560)

	boardWell = image.Rect(38, 40, 466, 548)
	firstCell = image.Pt(96, 135)
	cellPitch = image.Pt(104, 124)

	handWell = image.Rect(476, 12, 690, 238)
	handSpot = image.Pt(583, 175)

	poolWell  = image.Rect(476, 248, 690, 548)
	firstPool = image.Pt(506, 310)
	poolPitch = image.Pt(51, 72)

	// The centres of the coordinates, on the frame.
	letterY = 19
	digitX  = 19
)

var (
	guideBounds = image.Rect(0, 0, 700, 420)

	firstPairWell = image.Rect(12, 44, 172, 190)
	pairPitch     = image.Pt(172, 0)
	firstPair     = [2]image.Point{{54, 150}, {130, 150}}

	exampleWell  = image.Rect(12, 202, 688, 408)
	firstExample = image.Pt(110, 347)
	examplePitch = image.Pt(160, 0)
)

var (
	emojiBounds = image.Rect(0, 0, 128, 128)
	emojiSpot   = image.Pt(64, 95)
)

// pieceSize scales a piece across and upwards.
type pieceSize struct{ girth, rise float64 }

var (
	boardSize = pieceSize{girth: 1, rise: 1}
	handSize  = pieceSize{girth: 1.7, rise: 1.7}
	poolSize  = pieceSize{girth: 0.66, rise: 0.6}
	// An emoji is stouter, to fill its square.
	emojiSize = pieceSize{girth: 1.34, rise: 0.98}
)

// bounds has room around a spot for any piece, with its shadow and marks.
func (s pieceSize) bounds() image.Rectangle {
	reach := int(60 * s.girth)
	return image.Rect(-reach, -reach-int(tallHeight*s.rise), reach, reach)
}

func cellSpot(cell engine.Cell) image.Point {
	return firstCell.Add(image.Pt(cell.Column()*cellPitch.X, cell.Row()*cellPitch.Y))
}

func poolSpot(piece engine.Piece) image.Point {
	return firstPool.Add(image.Pt(int(piece%side)*poolPitch.X, int(piece/side)*poolPitch.Y))
}

// ribbonPath runs along a line, or around a square.
func ribbonPath(pattern engine.Pattern) []image.Point {
	cells := pattern.Cells()
	from, to := cellSpot(cells[0]), cellSpot(cells[len(cells)-1])
	if pattern.IsSquare() {
		return []image.Point{from, {to.X, from.Y}, to, {from.X, to.Y}, from}
	}
	return []image.Point{from, to}
}
