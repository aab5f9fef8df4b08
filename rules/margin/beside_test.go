package margin_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/mouche/mouche/rules/margin"
	"github.com/mouche/mouche/rules/plan"
)

func TestBeside(t *testing.T) {
	shooter, target := plan.Point{}, plan.Point{Y: 2000}
	for _, c := range []struct {
		name           string
		shooter, away  plan.Point
		size           margin.Size
		hour, distance int
	}{
		{"to the right", shooter, plan.Point{X: 100}, margin.Medium, 3, 100},
		{"to the left, and behind", shooter, plan.Point{X: -125, Y: 300}, margin.Medium, 9, 130},
		{"a human shield", shooter, plan.Point{Y: -60}, margin.Medium, 3, 50},
		{"a shield just left of the line", shooter, plan.Point{X: -1, Y: -60}, margin.Medium, 9, 50},
		{"seen from the other side", plan.Point{Y: 4000}, plan.Point{X: 100}, margin.Medium, 9, 100},
		{"from the same spot", target, plan.Point{X: -200}, margin.Medium, 9, 200},
		{"a horse at 45°", shooter, plan.Point{X: 75}, margin.Large, 2, 110},
		{"a wolf at 45°", shooter, plan.Point{X: -50}, margin.Small, 8, 70},
		{"a dragon", shooter, plan.Point{}, margin.Gigantic, 12, 430},
	} {
		hour, distance := margin.Beside(c.shooter, target, target.Plus(c.away), margin.Medium, c.size)
		if hour != c.hour || distance != c.distance {
			t.Errorf("%s is at %d o'clock, %d cm", c.name, hour, distance)
		}
	}
}

func TestBesideAgreesWithAngles(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	some := func(reach int) plan.Point { return plan.Point{X: r.IntN(2*reach) - reach, Y: r.IntN(2*reach) - reach} }
	// turned is a rotation that keeps whole numbers, and makes all five times longer.
	turned := func(p plan.Point) plan.Point { return plan.Point{X: 3*p.X - 4*p.Y, Y: 4*p.X + 3*p.Y} }
	for range 5000 {
		fire, away, target := some(30_000), some(70), some(9000)
		targetSize, size := margin.Size(r.IntN(7)), margin.Size(r.IntN(7))
		hour, distance := margin.Beside(target.Minus(fire), target, target.Plus(away.Times(5)), targetSize, size)

		angle := math.Atan2(float64(fire.Y), float64(fire.X)) - math.Atan2(float64(away.Y), float64(away.X))
		aside := 5 * away.Length() * math.Sin(angle)
		aside = math.Copysign(max(math.Abs(aside), 50), aside+1e-9)
		up := float64(size.Radius()-targetSize.Radius()) / 10
		offHour := math.Remainder(math.Atan2(aside, up)*6/math.Pi-float64(hour), 12)
		if math.Abs(offHour) > 0.5+1e-9 || math.Abs(math.Hypot(aside, up)-float64(distance)) > 5+1e-9 || hour < 1 || hour > 12 {
			t.Fatalf("%.1f aside and %.1f up gives %d o'clock, %d cm", aside, up, hour, distance)
		}
		if h, d := margin.Beside(target.Minus(turned(fire)), target, target.Plus(turned(away)), targetSize, size); h != hour || d != distance {
			t.Fatalf("turned, %d o'clock, %d cm becomes %d o'clock, %d cm", hour, distance, h, d)
		}
	}
}
