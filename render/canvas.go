package render

import (
	"image"
	"image/color"

	"github.com/fogleman/gg"
)

// canvas draws in full colour, in a theme.
type canvas struct {
	*gg.Context
	theme theme
}

// draw returns what paint draws within bounds, on a transparent ground.
func (t theme) draw(bounds image.Rectangle, paint func(canvas)) *image.RGBA {
	drawing := image.NewRGBA(image.Rectangle{Max: bounds.Size()})
	c := canvas{gg.NewContextForRGBA(drawing), t}
	c.at(image.Point{}.Sub(bounds.Min), func() { paint(c) })
	drawing.Rect = bounds // gg only draws on images that start at (0, 0).
	return drawing
}

// at calls paint with the origin moved to spot.
func (c canvas) at(spot image.Point, paint func()) {
	c.Push()
	defer c.Pop()
	c.Translate(float64(spot.X), float64(spot.Y))
	paint()
}

func (c canvas) polygon(points []gg.Point) {
	c.NewSubPath()
	for _, p := range points {
		c.LineTo(p.X, p.Y)
	}
	c.ClosePath()
}

// disc traces a circle that lies on the table, around the origin.
func (c canvas) disc(radius float64) {
	c.DrawEllipse(0, 0, radius, radius*tilt)
}

func (c canvas) roundedBox(box image.Rectangle, radius float64) {
	c.DrawRoundedRectangle(float64(box.Min.X), float64(box.Min.Y), float64(box.Dx()), float64(box.Dy()), radius)
}

func (c canvas) fill(colour color.Color) {
	c.SetColor(colour)
	c.Fill()
}

func (c canvas) stroke(colour color.Color, width float64) {
	c.SetColor(colour)
	c.SetLineWidth(width)
	c.Stroke()
}

// shade fills the path with a material whose tone varies from point to point.
func (c canvas) shade(material ramp, tone func(x, y float64) float64) {
	originX, originY := c.TransformPoint(0, 0)
	c.SetFillStyle(shader(func(x, y int) color.Color {
		return material.at(tone(float64(x)+0.5-originX, float64(y)+0.5-originY))
	}))
	c.Fill()
}

type shader func(x, y int) color.Color

func (s shader) ColorAt(x, y int) color.Color { return s(x, y) }
