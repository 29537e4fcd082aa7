package render

import (
	"image"
	"image/color"
	"math"
	"sync"

	"github.com/fogleman/gg"
)

// Icons is a set of the signs that a [Side] can show.
type Icons uint8

// The icons, in the order that they are drawn.
const (
	// CallIcon is an exclamation mark in a ring.
	CallIcon Icons = 1 << iota
	// PlaceIcon is an arrow down to a cell.
	PlaceIcon
	// GiveIcon is a gift box.
	GiveIcon
	// WinIcon is a crown.
	WinIcon
	// PersonIcon stands for someone whose name isn't shown.
	PersonIcon
)

// An icon is drawn in a square of this side, from (0, 0).
const iconSize = 36

var iconStencils = sync.OnceValue(func() (stencils []stencil) {
	for _, paint := range []func(canvas){canvas.callIcon, canvas.placeIcon, canvas.giveIcon, canvas.winIcon, canvas.personIcon} {
		stencils = append(stencils, drawIcon(paint))
	}
	return stencils
})

func drawIcon(paint func(canvas)) stencil {
	const baseline = 28
	box := image.Rect(0, 0, iconSize, iconSize)
	return newStencil(classic.draw(box, paint), box, image.Pt(0, baseline), iconSize)
}

func (icons Icons) stencils() (stencils []stencil) {
	for bit, icon := range iconStencils() {
		if icons>>bit&1 == 1 {
			stencils = append(stencils, icon)
		}
	}
	return stencils
}

func (c canvas) callIcon() {
	c.DrawCircle(18, 18, 16)
	c.stroke(color.Black, 3.5)
	c.DrawLine(18, 10, 18, 18)
	c.stroke(color.Black, 6)
	c.DrawCircle(18, 26, 3.2)
	c.fill(color.Black)
}

func (c canvas) placeIcon() {
	c.polygon([]gg.Point{{X: 13, Y: 0}, {X: 23, Y: 0}, {X: 23, Y: 10}, {X: 31, Y: 10}, {X: 18, Y: 24}, {X: 5, Y: 10}, {X: 13, Y: 10}})
	c.DrawEllipse(18, 31, 17, 5)
	c.fill(color.Black)
}

func (c canvas) giveIcon() {
	for _, box := range []image.Rectangle{image.Rect(1, 11, 16, 18), image.Rect(20, 11, 35, 18), image.Rect(4, 20, 16, 36), image.Rect(20, 20, 32, 36)} {
		c.roundedBox(box, 0)
	}
	c.fill(color.Black)
	c.polygon([]gg.Point{{X: 18, Y: 10}, {X: 11, Y: 2}, {X: 7, Y: 8}, {X: 18, Y: 10}, {X: 25, Y: 2}, {X: 29, Y: 8}})
	c.stroke(color.Black, 3)
}

func (c canvas) winIcon() {
	c.polygon([]gg.Point{{X: 0, Y: 7}, {X: 10, Y: 16}, {X: 18, Y: 2}, {X: 26, Y: 16}, {X: 36, Y: 7}, {X: 32, Y: 31}, {X: 4, Y: 31}})
	c.fill(color.Black)
}

func (c canvas) personIcon() {
	c.DrawCircle(18, 10, 8)
	c.NewSubPath()
	c.DrawEllipticalArc(18, 34, 15, 14, math.Pi, 2*math.Pi)
	c.fill(color.Black)
}

const levelBars = 4

var levelStencils = sync.OnceValue(func() (stencils [levelBars]stencil) {
	for strongest := range stencils {
		stencils[strongest] = drawIcon(func(c canvas) {
			for bar := range levelBars {
				c.roundedBox(image.Rect(2+9*bar, 22-6*bar, 9+9*bar, 31), 0)
				if bar <= strongest {
					c.fill(color.Black)
				} else {
					c.fill(faded(color.RGBA{}, 0.25))
				}
			}
		})
	}
	return stencils
})

func levelStencil(level int) stencil { return levelStencils()[min(level, levelBars)-1] }
