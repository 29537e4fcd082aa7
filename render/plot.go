package render

import (
	"image"
	"slices"
	"strconv"
	"time"

	"github.com/fogleman/gg"
)

// RatingPoint is a rating, and when it was reached.
type RatingPoint struct {
	At     time.Time
	Rating int
}

var (
	plotBounds = image.Rect(0, 0, 700, 320)
	plotWell   = image.Rect(92, 14, 686, 272)
	plotArea   = plotWell.Inset(22)
)

// RatingPlot returns a PNG of ratings, oldest first. They are evenly spaced,
// since games come in bursts, and the first and last are dated.
func RatingPlot(points []RatingPoint) []byte {
	return encodeFullColour(classic.draw(plotBounds, func(c canvas) {
		c.frame(plotBounds)
		c.well(plotWell)
		if len(points) > 0 {
			c.ratingCurve(points)
		}
	}))
}

func (c canvas) ratingCurve(points []RatingPoint) {
	byRating := func(a, b RatingPoint) int { return a.Rating - b.Rating }
	low, high, step := ratingScale(slices.MinFunc(points, byRating).Rating, slices.MaxFunc(points, byRating).Rating)
	height := func(rating int) float64 {
		return float64(plotArea.Max.Y) - float64(plotArea.Dy()*(rating-low))/float64(high-low)
	}
	for rating := low; rating <= high; rating += step {
		c.DrawLine(float64(plotWell.Min.X+2), height(rating), float64(plotWell.Max.X), height(rating))
		c.stroke(c.theme.felt.at(feltTone-0.125), 2)
		c.label(strconv.Itoa(rating), image.Pt(plotWell.Min.X/2, int(height(rating))))
	}

	var last gg.Point
	for index, point := range points {
		last = gg.Point{X: float64(plotArea.Min.X + plotArea.Dx()*index/max(1, len(points)-1)), Y: height(point.Rating)}
		c.LineTo(last.X, last.Y)
	}
	c.SetColor(c.theme.shadow)
	c.SetLineWidth(9)
	c.StrokePreserve()
	c.stroke(c.theme.ivory, 5)
	c.DrawCircle(last.X, last.Y, 12)
	c.fill(c.theme.shadow)
	c.DrawCircle(last.X, last.Y, 10)
	c.fill(c.theme.gold.at(0.75))

	const dateInset, dateY = 80, 297
	c.label(points[0].At.UTC().Format(time.DateOnly), image.Pt(plotWell.Min.X+dateInset, dateY))
	c.label(points[len(points)-1].At.UTC().Format(time.DateOnly), image.Pt(plotWell.Max.X-dateInset, dateY))
}

// ratingScale returns round bounds around the ratings, at most four steps apart.
func ratingScale(least, most int) (low, high, step int) {
	for step = 25; ; step *= 2 {
		if low, high = least/step*step, (most/step+1)*step; high-low <= 4*step {
			return low, high, step
		}
	}
}
