package lens

import (
	"math"

	"github.com/mouche/mouche/app/picture"
)

// The room that a token takes, in pixels, with the odds above it.
const (
	TokenWidth  = 39
	TokenHeight = 45
)

// The steps from one token to the next, clear of rounding.
const (
	stepAcross = TokenWidth + 0.01
	stepDown   = TokenHeight + 0.01
)

func overlap(a, b picture.Point) bool {
	return math.Abs(a.X-b.X) < TokenWidth && math.Abs(a.Y-b.Y) < TokenHeight
}

// Spread returns where to draw some tokens so that each can be picked. The
// earlier ones keep their own pixel, and the others step aside. In a crowd
// that would send some far from home, so it is drawn in rows instead.
func (l Lens) Spread(pixels []picture.Point) []picture.Point {
	drawn := make([]picture.Point, 0, len(pixels))
	for _, at := range pixels {
		spot, found := l.clearOf(drawn, at)
		if !found {
			return l.inRows(pixels)
		}
		drawn = append(drawn, spot)
	}
	return drawn
}

func blocker(drawn []picture.Point, at picture.Point) (picture.Point, bool) {
	for _, other := range drawn {
		if overlap(other, at) {
			return other, true
		}
	}
	return picture.Point{}, false
}

// clearOf returns the nearest free spot, and false if none is within a step.
// A token that is in sight stays so.
func (l Lens) clearOf(drawn []picture.Point, at picture.Point) (picture.Point, bool) {
	first, blocked := blocker(drawn, at)
	if !blocked {
		return at, true
	}
	best, least := at, math.Hypot(stepAcross, stepDown)
	for _, spot := range around(first, at) {
		far := math.Hypot(spot.X-at.X, spot.Y-at.Y)
		if far >= least || l.Shows(at, 0) && !l.Shows(spot, TokenWidth/2) {
			continue
		}
		if _, blocked := blocker(drawn, spot); !blocked {
			best, least = spot, far
		}
	}
	return best, best != at
}

// around returns the places that touch the token in the way, starting with
// those that push another straight off it.
func around(blocker, at picture.Point) []picture.Point {
	spots := []picture.Point{
		{X: blocker.X + stepAcross, Y: at.Y}, {X: blocker.X - stepAcross, Y: at.Y},
		{X: at.X, Y: blocker.Y + stepDown}, {X: at.X, Y: blocker.Y - stepDown},
	}
	for x := -2; x <= 2; x++ {
		for y := -2; y <= 2; y++ {
			if max(x, -x, y, -y) == 2 {
				spots = append(spots, blocker.Add(float64(x)*stepAcross/2, float64(y)*stepDown/2))
			}
		}
	}
	return spots
}
