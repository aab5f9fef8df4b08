package plan_test

import (
	"math/rand/v2"
	"testing"

	"github.com/mouche/mouche/rules/plan"
)

// naive counts up to the first mark that the point is short of, halves aside.
func naive(x, y, mark int) int {
	n := 0
	for (2*n+1)*(2*n+1)*mark*mark <= 4*(x*x+y*y) {
		n++
	}
	return n
}

func TestDistancesAgreeWithCounting(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 5000 {
		reach := []int{30, 600, plan.Extent / 2}[r.IntN(3)]
		some := func() int { return r.IntN(2*reach) - reach }
		a, x, y := plan.Point{X: some(), Y: some()}, some(), some()
		// The same move, turned and mirrored in every way that the grid allows.
		for _, move := range []plan.Point{{X: x, Y: y}, {X: -y, Y: x}, {X: -x, Y: -y}, {X: y, Y: -x}, {X: y, Y: x}} {
			if got, want := plan.Metres.Between(a, a.Plus(move)), 10*naive(x, y, 10); got != want {
				t.Fatalf("%v takes %d cm, want %d", move, got, want)
			}
		}
		a, x, y = plan.Squares.Snap(a), x/plan.Square, y/plan.Square
		b := a.Plus(plan.Point{X: x * plan.Square, Y: y * plan.Square})
		if got, want := plan.Squares.Between(b, a), 100*naive(x, y, 1); got != want {
			t.Fatalf("%d by %d squares take %d, want %d", x, y, got, want)
		}
		if got, want := plan.Steps.Between(b, a), 100*max(x, -x, y, -y); got != want {
			t.Fatalf("%d by %d steps take %d, want %d", x, y, got, want)
		}
	}
}

func TestHalvesGoUp(t *testing.T) {
	for to, want := range map[plan.Point]int{
		{X: 3004}: 3000, {X: 3005}: 3010, {X: 1803, Y: 2404}: 3010, {X: 1803, Y: 2403}: 3000, {X: 4}: 0, {X: -3, Y: 4}: 10,
	} {
		if got := plan.Metres.Between(plan.Point{}, to); got != want {
			t.Errorf("%v is at %d cm, want %d", to, got, want)
		}
	}
}

func TestTowards(t *testing.T) {
	for _, c := range []struct {
		scale      plan.Scale
		goal, want plan.Point
		distance   int
	}{
		{plan.Metres, plan.Point{X: 3000, Y: 4000}, plan.Point{X: 900, Y: 1200}, 15_00},
		{plan.Metres, plan.Point{X: 3000, Y: 4000}, plan.Point{X: -300, Y: -400}, -5_00},
		{plan.Metres, plan.Point{Y: 1000}, plan.Point{Y: 800}, 15_00},
		{plan.Metres, plan.Point{Y: 100}, plan.Point{}, 15_00},
		{plan.Metres, plan.Point{}, plan.Point{Y: -500}, -5_00},
		{plan.Metres, plan.Point{Y: -100}, plan.Point{Y: plan.Extent}, -9000_00},
		{plan.Squares, plan.Point{X: 2000, Y: 2000}, plan.Point{X: 800, Y: 800}, 6_00},
		{plan.Steps, plan.Point{X: 2000, Y: 2000}, plan.Point{X: 1200, Y: 1200}, 6_00},
	} {
		if got := c.scale.Towards(plan.Point{}, c.goal, c.distance); got != c.want {
			t.Errorf("%+v ends at %v", c, got)
		}
	}
}
