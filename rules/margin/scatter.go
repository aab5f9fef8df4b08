package margin

import (
	"math"

	"github.com/mouche/mouche/rules/body"
	"github.com/mouche/mouche/rules/dice"
)

// A ring is Hours × Depths equally likely points.
const (
	Hours  = 12
	Depths = 10
	points = Hours * Depths
)

// ScatterDice returns the dice that pick a point in a ring.
func ScatterDice() []dice.Die {
	return []dice.Die{dice.Plain(DirDie, Hours), dice.Plain(DepthDie, Depths)}
}

// A Scatter is one point of a ring, measured from the aim point.
type Scatter struct {
	Circle      Size
	Hour, Depth int
}

func scatterAt(circle Size, i int) Scatter { return Scatter{circle, i/Depths + 1, i%Depths + 1} }

// square20 returns 20 times the squared distance from the aim point, a whole number.
func (p Scatter) square20() int64 {
	inner, outer := int64(p.Circle.Inner()), int64(p.Circle.Radius())
	return 20*inner*inner + int64(2*p.Depth-1)*(outer*outer-inner*inner)
}

// A Spot is a place in millimetres from the target's centre, as the shooter sees it.
type Spot struct{ X, Y float64 }

// Toward returns the spot that lies at an hour and a distance from p.
func (p Spot) Toward(hour int, distance float64) Spot {
	return Spot{p.X + distance*twiceSine(hour).float()/2, p.Y + distance*twiceSine(hour+3).float()/2}
}

// To returns the nearest hour, from 1 to 12, and the distance at which q lies from p.
func (p Spot) To(q Spot) (hour int, distance float64) {
	x, y := q.X-p.X, q.Y-p.Y
	hour = int(math.Round(math.Atan2(x, y) / (2 * math.Pi) * Hours))
	return (hour+Hours-1)%Hours + 1, math.Sqrt(x*x + y*y)
}

// Spot returns where the bystander stands.
func (b Bystander) Spot() Spot { return Spot{}.Toward(b.Hour, float64(10*b.Distance)) }

// Centre returns the aim point of a part of the target.
func (t Target) Centre(part body.Part) Spot {
	c := part.Centre()
	return Spot{float64(c.X * t.Size.Radius() / body.Radius), float64(c.Y * t.Size.Radius() / body.Radius)}
}

// PartAt returns the part of a humanoid target that lies at a spot.
// No scatter point comes near enough to an outline for rounding to matter: a test tries them all.
func (t Target) PartAt(p Spot) body.Part {
	scale := body.Radius / float64(t.Size.Radius())
	return body.At(p.X*scale, p.Y*scale)
}

// Landing returns where a scatter point lies.
func (s Shot) Landing(p Scatter) Spot {
	return s.Target.Centre(s.Aim).Toward(p.Hour, math.Sqrt(float64(p.square20())/20))
}

// Impact returns where to draw a result, and false when the dice do not say.
// Where the table has given the verdict, the point moves to agree with it.
func (s Shot) Impact(r Result) (Spot, bool) {
	switch {
	case !r.Known || r.Hit && s.Target.Humanoid && r.Part == body.None:
		return Spot{}, false
	case r.Scatter.Hour == 0:
		if s.Aim == body.None && r.Effect < Torso {
			return Spot{}, true
		}
		return s.Target.Centre(r.Part), r.Part != body.None
	}
	at := s.Landing(r.Scatter)
	switch {
	case !s.Target.Humanoid || s.Target.PartAt(at) == r.Part:
		return at, true
	case r.Hit:
		return s.onto(at, r), true
	}
	return s.clear(at), true
}

// onto slides a spot towards the part struck until it is well on it, within the ring reached if it can be.
func (s Shot) onto(from Spot, r Result) Spot {
	const steps = 32
	goal := s.Target.Centre(r.Part)
	for i := 1.0; i < steps; i++ {
		at := Spot{from.X + (goal.X-from.X)*i/steps, from.Y + (goal.Y-from.Y)*i/steps}
		_, d := s.Target.Centre(s.Aim).To(at)
		if d >= float64(r.Circle.Inner()) && d <= float64(r.Circle.Radius()) && s.wellOn(at, r.Part) {
			return at
		}
	}
	return goal
}

// clear returns the nearest spot that is well off the body.
func (s Shot) clear(from Spot) Spot {
	step := float64(s.Target.Size.Radius()) / 30
	for d := step; ; d += step {
		for hour := 1; hour <= Hours; hour++ {
			if at := from.Toward(hour, d); s.wellOn(at, body.None) {
				return at
			}
		}
	}
}

func (s Shot) wellOn(at Spot, part body.Part) bool {
	for hour := 0; hour < Hours; hour += 3 {
		if s.Target.PartAt(at.Toward(hour, float64(s.Target.Size.Radius())/35)) != part {
			return false
		}
	}
	return s.Target.PartAt(at) == part
}
