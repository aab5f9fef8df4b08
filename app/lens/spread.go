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

func overlap(a, b picture.Point) bool {
	return math.Abs(a.X-b.X) < TokenWidth && math.Abs(a.Y-b.Y) < TokenHeight
}

// Spread returns where to draw some tokens so that each can be picked. The
// earlier ones keep their own pixel, and the others move aside as little as
// they can.
func (l Lens) Spread(pixels []picture.Point) []picture.Point {
	drawn := make([]picture.Point, 0, len(pixels))
	for _, at := range pixels {
		drawn = append(drawn, l.clearOf(drawn, at))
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

func (l Lens) clearOf(drawn []picture.Point, at picture.Point) picture.Point {
	first, blocked := blocker(drawn, at)
	if !blocked {
		return at
	}
	// A token that is in sight stays so, unless the map has no room left.
	inSight, widest := l.Shows(at, 0), int(2*max(l.Width, l.Height)/TokenWidth)
	for ring := 2; ; ring++ {
		best, least := at, math.Inf(1)
		for _, spot := range around(first, at, ring) {
			far := math.Hypot(spot.X-at.X, spot.Y-at.Y)
			if far >= least || inSight && ring <= widest && !l.Shows(spot, TokenWidth/2) {
				continue
			}
			if _, blocked := blocker(drawn, spot); !blocked {
				best, least = spot, far
			}
		}
		if best != at {
			return best
		}
	}
}

// around returns the places some half tokens away from the one in the way. The
// nearest ring also has those that only push a token straight off it.
func around(blocker, at picture.Point, ring int) []picture.Point {
	const width, height = TokenWidth + 0.01, TokenHeight + 0.01 // clear of rounding
	var spots []picture.Point
	if ring == 2 {
		spots = []picture.Point{
			{X: blocker.X + width, Y: at.Y}, {X: blocker.X - width, Y: at.Y},
			{X: at.X, Y: blocker.Y + height}, {X: at.X, Y: blocker.Y - height},
		}
	}
	for x := -ring; x <= ring; x++ {
		for y := -ring; y <= ring; y++ {
			if max(x, -x, y, -y) == ring {
				spots = append(spots, blocker.Add(float64(x)*width/2, float64(y)*height/2))
			}
		}
	}
	return spots
}
