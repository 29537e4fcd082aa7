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

const (
	wellRadius    = 14
	cellPadRadius = 40
	handPadRadius = 68
	poolPadRadius = 7
	labelSize     = 29
	ribbonWidth   = 14
	// pieceMiddle is how far above its spot a short piece has its centre.
	pieceMiddle = 12
)

// The board's picture is 5:4 without its strip, between the wide frame of a desktop client and
// the narrow one of a phone.
var (
	pictureBounds = image.Rect(0, 0, 700, 560)

	boardWell = image.Rect(38, 40, 406, 550)
	firstCell = image.Pt(87, 139)
	cellPitch = image.Pt(90, 124)
	// cellTile is the part of the felt that a mark covers, around a cell's spot.
	cellTile = image.Rect(-45, -92, 45, 32)

	handWell = image.Rect(416, 12, 690, 188)
	handSpot = image.Pt(553, 139)

	poolWell  = image.Rect(416, 198, 690, 550)
	firstPool = image.Pt(452, 265)
	poolPitch = image.Pt(67, 86)

	// The centres of the coordinates, on the frame.
	letterY = 19
	digitX  = 19
)

// The chart lies under the board's picture.
const chartMargin = 10

var (
	chartBounds = image.Rect(0, 560, 700, 664)
	chartWell   = image.Rect(38, 562, 690, 654)
)

// The strip lies at the very bottom. Its lengths start at its own top.
const (
	stripTextSize = 30
	plateMargin   = 9
	plateGap      = 6
	plateBaseline = 36
)

var (
	stripBounds = image.Rect(0, 0, 700, 58)
	plates      = [2]image.Rectangle{image.Rect(6, 0, 347, 52), image.Rect(353, 0, 694, 52)}
)

// markPlace lays a good or bad mark out around a spot.
type markPlace struct {
	tile   image.Rectangle
	rim    int
	badge  image.Point
	radius float64
}

var (
	cellMark = markPlace{tile: cellTile, rim: 8, badge: image.Pt(30, 19), radius: 17}
	// No piece is in the way on a free cell, so its badge is large and central.
	freeCellMark = markPlace{tile: cellTile, rim: 8, badge: image.Pt(0, -14), radius: 26}
	handMark     = markPlace{tile: handWell.Sub(handSpot), rim: 8, badge: image.Pt(100, 12), radius: 28}
	poolMark     = markPlace{tile: image.Rect(-34, -63, 34, 24), rim: 5, badge: image.Pt(25, 17), radius: 12}
)

var (
	guideBounds = image.Rect(0, 0, 700, 474)

	// A pair stands in a column, with a word above the first and below the second.
	pairPitch       = image.Pt(172, 0)
	firstPairWells  = [2]image.Rectangle{image.Rect(12, 42, 172, 130), image.Rect(12, 138, 172, 264)}
	firstPair       = [2]image.Point{{92, 99}, {92, 233}}
	firstPairLabels = [2]image.Point{{92, 20}, {92, 285}}

	exampleWell   = image.Rect(12, 322, 516, 464)
	firstExample  = image.Pt(84, 424)
	examplePitch  = image.Pt(120, 0)
	exampleLabels = [2]image.Point{{608, 372}, {608, 412}}
)

var (
	emojiBounds = image.Rect(0, 0, 128, 128)
	emojiSpot   = image.Pt(64, 94)
)

// pieceSize scales a piece across and upwards.
type pieceSize struct{ girth, rise float64 }

var (
	boardSize = pieceSize{girth: 1, rise: 1}
	handSize  = pieceSize{girth: 1.65, rise: 1.36}
	poolSize  = pieceSize{girth: 0.86, rise: 0.64}
	// An emoji is stouter, to fill its square.
	emojiSize = pieceSize{girth: 1.3, rise: 0.94}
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
