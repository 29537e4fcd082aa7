package render

import (
	"image"
	"image/color"
	"image/draw"
	"strconv"
	"strings"
	"sync"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/render/internal/paletted"
)

// PodiumPlace is one step of a podium.
type PodiumPlace struct {
	// Rank is from 1 to 3. Places that share one stand equally high.
	Rank int
	// Name is cut to fit. A character that fails [CanWrite] is left out, and an empty name
	// is drawn as a person's outline.
	Name string
	// Score is a few characters.
	Score string
}

const (
	stepWidth = 216
	stepGap   = 4
	// stepRise is how much higher each rank stands than the next.
	stepRise = 44
	// The name and the score of the lowest step just fit on it.
	lowestStep     = 142
	stepMargin     = 9
	smallestName   = 23
	maxNameLetters = 40
)

var (
	podiumBounds = image.Rect(0, 0, 700, 440)
	podiumWell   = podiumBounds.Inset(12)
	podiumSize   = pieceSize{girth: 1.35, rise: 1.15}
	// podiumPieces stand on the steps, by rank.
	podiumPieces = [...]engine.Piece{engine.Tall, engine.Dark | engine.Square | engine.Tall, engine.Square | engine.Hollow}
)

var podiumPalette = sync.OnceValue(func() *paletted.Palette { return paletted.New(classic.palette()) })

// Podium returns a PNG of the first three places, which are given best first.
func Podium(places []PodiumPlace) []byte {
	places = places[:min(len(places), len(podiumPieces))]
	drawing := classic.draw(podiumBounds, func(c canvas) {
		c.frame(podiumBounds)
		c.well(podiumWell)
		for i, place := range places {
			// The second stands to the left of the first, and the third to the right.
			column := [...]int{min(1, len(places)-1), 0, 2}[i]
			x := podiumBounds.Dx()/2 + (2*column-len(places)+1)*(stepWidth+stepGap)/2
			c.at(image.Pt(x, podiumWell.Max.Y-10), func() { c.podiumStep(place) })
		}
	})
	return paletted.PNG(podiumPalette().Convert(drawing))
}

// podiumStep draws a place, with the middle of its foot at the origin.
func (c canvas) podiumStep(place PodiumPlace) {
	rank := min(max(place.Rank, 1), len(podiumPieces))
	top := -lowestStep - stepRise*(len(podiumPieces)-rank)
	metal := [...]ramp{c.theme.gold, {c.theme.felt.at(0.25), c.theme.ivory}, {c.theme.darkWood.at(0.75), c.theme.darkWood.at(1), c.theme.lightWood.at(0.5)}}[rank-1]

	block := image.Rect(-stepWidth/2, top-54, stepWidth/2, 0)
	c.roundedBox(block, 8)
	c.fill(c.theme.frame.at(1))
	block.Min.Y = top + 10
	c.roundedBox(block, 8)
	c.fill(c.theme.frame.at(0.2))
	c.roundedBox(image.Rect(block.Min.X, top+10, block.Max.X, top+18), 0)
	c.fill(metal.at(0.75))

	c.at(image.Pt(0, top-23), func() { c.standingPiece(podiumPieces[rank-1], podiumSize) })
	if rank == 1 {
		c.icon(canvas.winIcon, image.Pt(0, top-19-int(tallHeight*podiumSize.rise)), 1.6, c.theme.gold.at(0.5))
	}
	c.DrawCircle(0, float64(top+36), 23)
	c.fill(metal.at(0.75))
	c.SetFontFace(newFace(labelSize + 4))
	c.SetColor(c.theme.frame.at(0))
	c.DrawStringAnchored(strconv.Itoa(rank), 0, float64(top+36), 0.5, 0.36)

	c.SetColor(c.theme.ivory)
	if !c.writeFitted(place.Name, top+82) {
		c.icon(canvas.personIcon, image.Pt(0, top+99), 1, c.theme.ivory)
	}
	c.SetColor(c.theme.gold.at(0.75))
	c.writeFitted(place.Score, top+118)
}

// icon draws one of the strip's icons in a colour, with the middle of its foot at spot.
func (c canvas) icon(paint func(canvas), spot image.Point, scale float64, colour color.Color) {
	side := int(iconSize * scale)
	box := image.Rect(0, 0, side, side)
	shape := c.theme.draw(box, func(c canvas) {
		c.Scale(scale, scale)
		paint(c)
	})
	tinted := image.NewRGBA(box)
	draw.DrawMask(tinted, box, image.NewUniform(colour), image.Point{}, shape, image.Point{}, draw.Src)
	c.DrawImageAnchored(tinted, spot.X, spot.Y, 0.5, 1)
}

// writeFitted writes text across a step, smaller if it is long, and cut if it is still too
// long. It returns false if there is nothing that it can write.
func (c canvas) writeFitted(text string, y int) bool {
	var kept []rune
	for _, r := range text {
		if hasLetter(r) && len(kept) < maxNameLetters {
			kept = append(kept, r)
		}
	}
	if text = strings.TrimSpace(string(kept)); text == "" {
		return false
	}
	const room = stepWidth - 2*stepMargin
	width := func() float64 { width, _ := c.MeasureString(text); return width }
	c.SetFontFace(newFace(stripTextSize))
	if full := width(); full > room {
		c.SetFontFace(newFace(max(smallestName, float64(int(stripTextSize*room/full)))))
	}
	for ; width() > room; kept = kept[:len(kept)-1] {
		text = strings.TrimSpace(string(kept)) + "…"
	}
	c.DrawStringAnchored(text, 0, float64(y), 0.5, 0.36)
	return true
}
