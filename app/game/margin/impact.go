package margin

import (
	"math"

	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/picture"
	"github.com/mouche/mouche/rules/body"
	rules "github.com/mouche/mouche/rules/margin"
)

// silhouette returns the shape of a target whose circle has radius r: a
// humanoid, a creature, or for a bare size the circle itself.
func silhouette(t rules.Target, at picture.Point, r float64) picture.Shape {
	s := picture.Shape{Kind: picture.Circle, At: at, R: r, Creature: picture.CreatureNamed(t.Name)}
	switch {
	case t.Humanoid:
		s.Kind = picture.Figure
	case s.Creature != nil:
		s.Kind = picture.Beast
	}
	return s
}

// flipped returns a spot with Y downwards, as a picture has it.
func flipped(s rules.Spot) picture.Point { return picture.Point{X: s.X, Y: -s.Y} }

// A standing is someone where the shot has them, in millimetres.
type standing struct {
	target   rules.Target
	spot     rules.Spot
	radius   float64
	polygons [][]picture.Point // of a creature
}

func standingAt(t rules.Target, spot rules.Spot) standing {
	s := standing{target: t, spot: spot, radius: float64(t.Size.Radius())}
	if shape := silhouette(t, flipped(spot), s.radius); shape.Kind == picture.Beast {
		s.polygons = shape.Polygons()
	}
	return s
}

func (s standing) covers(at rules.Spot) bool {
	x, y := at.X-s.spot.X, at.Y-s.spot.Y
	switch {
	case math.Hypot(x, y) > s.radius:
		return false
	case s.target.Humanoid:
		return s.target.PartAt(rules.Spot{X: x, Y: y}) != body.None
	}
	return s.polygons == nil || picture.Inside(s.polygons, flipped(at))
}

// plainly reports whether a spot is on someone, or off them, by enough for
// the eye.
func (s standing) plainly(on bool, at rules.Spot) bool {
	for hour := 0; hour < rules.Hours; hour += 3 {
		if s.covers(at.Toward(hour, s.radius/25)) != on {
			return false
		}
	}
	return s.covers(at) == on
}

// nearest returns the spot nearest to another that will do, within a distance.
func nearest(from rules.Spot, within float64, fits func(rules.Spot) bool) (rules.Spot, bool) {
	if fits(from) {
		return from, true
	}
	const steps = 24
	for i := 1.0; i <= steps; i++ {
		for hour := 1; hour <= rules.Hours; hour++ {
			if at := from.Toward(hour, within*i/steps); fits(at) {
				return at, true
			}
		}
	}
	return from, false
}

type drawnImpact struct {
	at     rules.Spot
	placed bool
}

// impact returns where to draw the shot, and false while the dice do not say.
// The rules have given the verdict, and only the drawing moves to agree with
// it: onto whoever is hit, and off everyone else.
func (s *shot) impact() (rules.Spot, bool) {
	if s.drawn == nil {
		s.drawn = &drawnImpact{}
		s.drawn.at, s.drawn.placed = s.placeImpact()
	}
	return s.drawn.at, s.drawn.placed
}

func (s *shot) placeImpact() (rules.Spot, bool) {
	r := s.result
	at, placed := s.Shot.Impact(r)
	target := standingAt(s.Target, rules.Spot{})
	switch {
	case r.Hit && s.Target.Humanoid:
		return at, placed
	case r.Hit: // without scatter dice, that is from its centre
		at, found := nearest(at, target.radius, func(at rules.Spot) bool { return target.plainly(true, at) })
		return at, found
	case !placed:
		return at, false
	case r.Bystander != rules.Nobody:
		return ontoBystander(at, target, s.Bystanders[r.Bystander]), true
	case r.Needs.Name != "":
		return at, true // whether it strikes anyone is still to be rolled
	}

	everyone := []standing{target}
	for _, b := range s.Bystanders {
		everyone = append(everyone, standingAt(b.Target, b.Spot()))
	}
	// Not so far that the dot would tell of another shot.
	at, _ = nearest(at, float64(r.Circle.Radius())/2, func(at rules.Spot) bool {
		for _, someone := range everyone {
			if !someone.plainly(false, at) {
				return false
			}
		}
		return true
	})
	return at, true
}

func ontoBystander(from rules.Spot, target standing, b rules.Bystander) rules.Spot {
	struck := standingAt(b.Target, b.Spot())
	on := func(at rules.Spot) bool { return struck.plainly(true, at) }
	clearOfTarget := func(at rules.Spot) bool { return on(at) && target.plainly(false, at) }
	for _, fits := range []func(rules.Spot) bool{clearOfTarget, on} {
		if at, found := nearest(from, 2*struck.radius, fits); found {
			return at
		}
	}
	return struck.spot
}

// strayPart returns the part of a bystander that the drawing shows struck. The
// rules name none.
func (s *shot) strayPart() body.Part {
	b := s.Bystanders[s.result.Bystander]
	if !b.Target.Humanoid {
		return body.None
	}
	at, _ := s.impact()
	return b.Target.PartAt(rules.Spot{X: at.X - b.Spot().X, Y: at.Y - b.Spot().Y})
}

// Impact implements game.Shot. It is measured from whoever is hit, or else from the target.
func (s *shot) Impact() game.Impact {
	r := s.result
	impact, from := game.Impact{Shown: true, Hit: r.Hit, Part: r.Part}, rules.Bystander{Target: s.Target}
	if r.Bystander != rules.Nobody {
		impact.Hit, impact.Part, from = true, s.strayPart(), s.Bystanders[r.Bystander]
	}
	if !from.Target.Humanoid {
		impact.Creature = from.Target.Name
	}
	if at, placed := s.impact(); placed {
		radius := float64(from.Target.Size.Radius())
		impact.Placed = true
		impact.X, impact.Y = int(100*(at.X-from.Spot().X)/radius), int(100*(from.Spot().Y-at.Y)/radius)
	}
	return impact
}
