// Package lens says which part of the ground a map shows, and where each
// token is drawn. Its pixels are the screen's, with Y downwards.
package lens

import (
	"math"

	"github.com/mouche/mouche/app/picture"
	"github.com/mouche/mouche/rules/plan"
)

// A Lens looks at the ground.
type Lens struct {
	Width, Height float64
	X, Y          float64 // the point of the ground in the middle
	Zoom          float64 // pixels a centimetre
	Free          bool    // the user has moved it, so it no longer frames itself
}

// The limits of the zoom: the whole ground on a phone, and a square wider than a hand.
const (
	leastZoom = 200.0 / (2 * plan.Extent)
	mostZoom  = 1.0
)

// The room left round the tokens. The top also holds the map's controls, and
// the bottom its scale.
const (
	topMargin    = 74
	bottomMargin = 44
	margin       = 30
)

// Pixel returns where a point of the ground shows.
func (l Lens) Pixel(p plan.Point) picture.Point {
	return picture.Point{X: l.Width/2 + (float64(p.X)-l.X)*l.Zoom, Y: l.Height/2 - (float64(p.Y)-l.Y)*l.Zoom}
}

// Move returns the move on the ground that covers some pixels, in steps of
// 10 cm, since no distance is finer.
func (l Lens) Move(right, down float64) plan.Point {
	return plan.Point{X: 10 * int(math.Round(right/l.Zoom/10)), Y: 10 * int(math.Round(-down/l.Zoom/10))}
}

// Panned returns the lens once the ground is dragged by some pixels.
func (l Lens) Panned(right, down float64) Lens {
	l.X = min(max(l.X-right/l.Zoom, -plan.Extent), plan.Extent)
	l.Y = min(max(l.Y+down/l.Zoom, -plan.Extent), plan.Extent)
	l.Free = true
	return l
}

// Zoomed returns the lens closer or farther, with one pixel staying where it is.
func (l Lens) Zoomed(factor float64, about picture.Point) Lens {
	right, down := about.X-l.Width/2, about.Y-l.Height/2
	l.X, l.Y = l.X+right/l.Zoom, l.Y-down/l.Zoom
	l.Zoom = min(max(l.Zoom*factor, leastZoom), mostZoom)
	return l.Panned(right, down)
}

// Middle returns the pixel in the middle.
func (l Lens) Middle() picture.Point { return picture.Point{X: l.Width / 2, Y: l.Height / 2} }

// Shows reports whether a token at a pixel is in sight, by some slack.
func (l Lens) Shows(at picture.Point, slack float64) bool {
	return at.X >= slack && at.X <= l.Width-slack && at.Y >= topMargin-margin+slack && at.Y <= l.Height-slack
}

// Framed returns the lens round some points.
func (l Lens) Framed(points []plan.Point) Lens {
	const leastSpan = 1500 // centimetres: two combatants side by side need no close-up
	var low, high plan.Point
	for i, p := range points {
		if i == 0 {
			low, high = p, p
		}
		low = plan.Point{X: min(low.X, p.X), Y: min(low.Y, p.Y)}
		high = plan.Point{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
	}
	across := (l.Width - 2*margin) / float64(max(high.X-low.X, leastSpan))
	down := (l.Height - topMargin - bottomMargin) / float64(max(high.Y-low.Y, leastSpan))
	l.Zoom = max(min(across, down), leastZoom)
	l.X = float64(low.X+high.X) / 2
	l.Y = float64(low.Y+high.Y)/2 + (topMargin-bottomMargin)/2/l.Zoom
	l.Free = false
	return l
}

// Following returns the lens, framed again only if it has to be. Tokens that
// stay put from one move to the next are easier to tap.
func (l Lens) Following(points []plan.Point) Lens {
	if l.Free {
		return l
	}
	const loosest = 0.55 // of the best zoom
	best := l.Framed(points)
	for _, p := range points {
		if !l.Shows(l.Pixel(p), margin/2) {
			return best
		}
	}
	if l.Zoom < loosest*best.Zoom {
		return best
	}
	return l
}
