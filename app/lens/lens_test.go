package lens

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/mouche/mouche/app/picture"
	"github.com/mouche/mouche/rules/plan"
)

func TestEveryTokenIsFramedAndCanBePicked(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 3))
	for range 300 {
		reach := []int{1, 300, 5000, plan.Extent}[r.IntN(4)]
		points := make([]plan.Point, 1+r.IntN(24))
		for i := range points {
			points[i] = plan.Point{X: r.IntN(2*reach) - reach, Y: r.IntN(2*reach) - reach}
		}
		l := Lens{Width: 344, Height: 350}.Following(points)
		var pixels []picture.Point
		for _, p := range points {
			pixels = append(pixels, l.Pixel(p))
		}
		drawn := l.Spread(pixels)
		for i, at := range drawn {
			if _, covered := blocker(drawn[:i], at); covered || !l.Shows(at, 0) {
				t.Fatalf("token %d of %v is drawn at %v", i, points, at)
			}
		}
	}
}

func TestAZoomKeepsWhatIsUnderTheFinger(t *testing.T) {
	l, p := Lens{Width: 400, Height: 300, Zoom: 0.1}, plan.Point{X: 700, Y: -300}
	before := l.Pixel(p)
	if after := l.Zoomed(3, before).Pixel(p); math.Hypot(after.X-before.X, after.Y-before.Y) > 1e-6 {
		t.Errorf("%v moves to %v", before, after)
	}
}

func TestACrowdKeepsItsOrder(t *testing.T) {
	const perRow = 8
	for _, size := range []int{34, 60} {
		points := make([]plan.Point, size)
		for i := range points {
			points[i] = plan.Point{X: i % perRow * 600, Y: -i / perRow * 600}
		}
		l := Lens{Width: 344, Height: 350}.Following(append(points, plan.Point{X: 9000}))
		var pixels []picture.Point
		for _, p := range points {
			pixels = append(pixels, l.Pixel(p))
		}
		drawn := l.Spread(pixels)
		for i, at := range drawn {
			leftOfNeighbour := i%perRow == 0 || drawn[i-1].X < at.X
			belowNeighbour := i < perRow || drawn[i-perRow].Y+30 < at.Y
			if !leftOfNeighbour || !belowNeighbour || !l.Shows(at, 0) {
				t.Fatalf("token %d is misplaced in %v", i, drawn)
			}
		}
	}
}
