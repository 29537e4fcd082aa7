package render

import (
	"image"
	"slices"

	"github.com/fogleman/gg"

	"github.com/quarto-bot/quartobot/render/internal/paletted"
)

// Lead says who stands to win.
type Lead uint8

// The leads. Above and Below are the two players, by their side of the chart.
const (
	Unknown Lead = iota
	Level
	Above
	Below
)

// Charted returns a PNG of the scene over a chart, which has a column for each
// lead and lights the one at current. The scene's strip comes last.
func Charted(scene Scene, leads []Lead, current int) []byte {
	s := scene.sprites()
	picture := s.composeOn(new(image.Paletted), scene)
	chart := s.palette.Convert(s.theme.draw(chartBounds, func(c canvas) { c.chart(leads, current) }))
	// Both have the same width, so the rows of one follow those of the other.
	picture.Pix, picture.Rect = slices.Concat(picture.Pix, chart.Pix), picture.Rect.Union(chart.Rect)
	s.addStrip(picture, scene.Strip)
	return paletted.PNG(picture)
}

func (c canvas) chart(leads []Lead, current int) {
	c.frame(chartBounds)
	c.roundedBox(chartWell.Inset(-2), wellRadius)
	c.fill(c.theme.frame.at(1))
	c.roundedBox(chartWell, wellRadius-2)
	c.fill(c.theme.felt.at(0.125))

	plot := chartWell.Inset(chartMargin)
	middle := (plot.Min.Y + plot.Max.Y) / 2
	above, below := c.theme.gold.at(0.625), c.theme.felt.at(1)
	c.at(image.Pt(digitX, middle), func() {
		c.polygon([]gg.Point{{X: -12, Y: -10}, {X: 12, Y: -10}, {Y: -32}})
		c.fill(above)
		c.polygon([]gg.Point{{X: -12, Y: 10}, {X: 12, Y: 10}, {Y: 32}})
		c.fill(below)
	})
	for i, lead := range leads {
		left, right := plot.Min.X+plot.Dx()*i/len(leads), plot.Min.X+plot.Dx()*(i+1)/len(leads)
		if i == current {
			c.roundedBox(image.Rect(left-1, chartWell.Min.Y, right+1, chartWell.Max.Y), 0)
			c.fill(c.theme.felt.at(feltTone))
		}
		switch lead {
		case Above:
			c.roundedBox(image.Rect(left+2, plot.Min.Y, right-2, middle+3), 3)
			c.fill(above)
		case Below:
			c.roundedBox(image.Rect(left+2, middle-3, right-2, plot.Max.Y), 3)
			c.fill(below)
		case Level:
			c.roundedBox(image.Rect(left, middle-3, right, middle+3), 0)
			c.fill(c.theme.felt.at(0.75))
		case Unknown:
			c.label("?", image.Pt((left+right)/2, middle))
		}
	}
}
