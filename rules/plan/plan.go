// Package plan measures the ground that a fight stands on. No game gives a
// map, so all of it is our reading. It only fills in a shot's distance.
package plan

import "math"

// Lengths on the ground are in centimetres.
const (
	Extent = 200_000 // from the origin to each edge of the ground
	Square = 200     // the side of a square, whose centres are its multiples
)

// A Point is a place on the ground, or a move across it. Y is up the map.
type Point struct{ X, Y int }

// Plus returns the point after a move.
func (p Point) Plus(move Point) Point { return Point{p.X + move.X, p.Y + move.Y} }

// Minus returns the move that leads to p from another point.
func (p Point) Minus(from Point) Point { return Point{p.X - from.X, p.Y - from.Y} }

// OnGround reports whether the point is within the Extent.
func (p Point) OnGround() bool { return p == p.Clamped() }

// Clamped returns the nearest point within the Extent.
func (p Point) Clamped() Point {
	return Point{min(max(p.X, -Extent), Extent), min(max(p.Y, -Extent), Extent)}
}

// Squared returns the square of a move's length.
func (p Point) Squared() int64 { return int64(p.X)*int64(p.X) + int64(p.Y)*int64(p.Y) }

// Length returns a move's length.
func (p Point) Length() float64 { return math.Sqrt(float64(p.Squared())) }

// Times returns a move made longer or shorter.
func (p Point) Times(factor float64) Point {
	return Point{int(math.Round(float64(p.X) * factor)), int(math.Round(float64(p.Y) * factor))}
}

// root rounds a square root down. It is exact below 2⁵², far above any
// length on the ground.
func root(n int64) int { return int(math.Sqrt(float64(n))) }

// A Scale is how a table counts distances. It gives them in hundredths of
// its unit.
type Scale int

// The scales.
const (
	Metres  Scale = iota
	Squares       // in a straight line
	Steps         // squares, where a diagonal step counts as one
)

// Between returns the distance between two points: to the nearest 10 cm, or
// the nearest whole square, halves up.
func (s Scale) Between(a, b Point) int {
	if s == Metres {
		return (root(b.Minus(a).Squared()) + 5) / 10 * 10
	}
	move := s.Snap(b).Minus(s.Snap(a))
	move = Point{move.X / Square, move.Y / Square}
	if s == Steps {
		return 100 * steps(move)
	}
	return 100 * ((root(4*move.Squared()) + 1) / 2)
}

func steps(move Point) int { return max(move.X, -move.X, move.Y, -move.Y) }

// Snap returns where a token that is put down at a point comes to rest.
func (s Scale) Snap(p Point) Point {
	p = p.Clamped()
	if s == Metres {
		return p
	}
	squares := p.Times(1.0 / Square)
	return Point{squares.X * Square, squares.Y * Square}
}

// OnMap returns how long a distance is on the ground.
func (s Scale) OnMap(distance int) int {
	if s == Metres {
		return distance
	}
	return distance * Square / 100
}

// Towards returns where a token ends that advances some distance towards a
// goal, or backs away if that is negative. It stops a square short of the goal.
func (s Scale) Towards(from, goal Point, distance int) Point {
	from = s.Snap(from)
	way := s.Snap(goal).Minus(from)
	if way == (Point{}) {
		if distance > 0 {
			return from
		}
		way = Point{Y: 1} // any way is away
	}
	whole := way.Length()
	if s == Steps {
		whole = float64(steps(way))
	}
	covered := min(float64(s.OnMap(distance)), max(whole-Square, 0))
	return s.Snap(from.Plus(way.Times(covered / whole)))
}
