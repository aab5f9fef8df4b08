// Package picture describes a diagram as plain shapes, which the page draws as
// SVG and the server as PNG.
package picture

import (
	"math"
	"slices"

	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/rules/body"
)

// Side is the width and height of every picture. Y grows downwards.
const Side = 400

// A Point is a place in a picture.
type Point struct{ X, Y float64 }

// Add returns the point moved right and down.
func (p Point) Add(x, y float64) Point { return Point{p.X + x, p.Y + y} }

// An Ink names a pen of web/theme, which gives a shape its colours.
type Ink string

// A Kind is a kind of shape.
type Kind int

// The kinds of shape.
const (
	Circle Kind = iota // at At, of radius R
	Box                // from At to To, with corners of radius R
	Lines              // segments, each from one of Points to the next
	Bars               // rectangles, each from one of Points to the next
	Text               // centred on At: Text, then Strong in bold
	Part               // of a figure centred on At, whose circle has radius R
	Figure             // all its parts
	Beast              // a Creature centred on At, whose circle has radius R
)

// A Shape is one mark. Later shapes cover earlier ones.
type Shape struct {
	Kind         Kind
	Ink          Ink
	At, To       Point
	R            float64
	Points       []Point // in pairs
	Text, Strong string
	Part         body.Part
	Creature     *Creature
	Do           link.Edit // what a tap does
	Handle       int       // from 1, for a shape that can be dragged
}

// A Picture is a square of shapes.
type Picture struct {
	Shapes  []Shape
	leaders []Point // in pairs, from a label to its subject
	labels  []Shape // drawn last
	taken   []Area  // by labels and by what they must avoid
}

// All returns the shapes in drawing order: the marks, the labels' leaders,
// then the labels.
func (p *Picture) All() []Shape {
	leaders := Shape{Kind: Lines, Ink: "leader", Points: p.leaders}
	return slices.Concat(p.Shapes, []Shape{leaders}, p.labels)
}

// Ground fills the picture, and whatever a wider screen shows beside it.
func (p *Picture) Ground() { p.Box("ground", Point{X: -Side}, Point{2 * Side, Side}, 0) }

// Add adds a shape.
func (p *Picture) Add(s Shape) { p.Shapes = append(p.Shapes, s) }

// Circle adds a circle.
func (p *Picture) Circle(ink Ink, at Point, r float64) {
	p.Add(Shape{Kind: Circle, Ink: ink, At: at, R: r})
}

// Box adds a rectangle.
func (p *Picture) Box(ink Ink, from, to Point, r float64) {
	p.Add(Shape{Kind: Box, Ink: ink, At: from, To: to, R: r})
}

// Lines adds segments, given as pairs of points.
func (p *Picture) Lines(ink Ink, points ...Point) {
	p.Add(Shape{Kind: Lines, Ink: ink, Points: points})
}

// Shown reports whether a point is in the picture.
func (p Point) Shown() bool { return min(p.X, p.Y) >= 0 && max(p.X, p.Y) <= Side }

// MarkRadius is that of the mark of an impact.
const MarkRadius = 12

// Mark shows where a shot lands, and keeps labels off it.
func (p *Picture) Mark(at Point) {
	p.Circle("impact-ring", at, MarkRadius)
	p.Circle("impact", at, MarkRadius/2)
	p.Reserve(Around(at, 2*MarkRadius+2, 2*MarkRadius+2))
}

// Arrow points from the edge of the picture at a place beyond it, and returns
// where its tail is.
func (p *Picture) Arrow(at Point) Point {
	const reach, length, barb = Side/2 - 8, 44, 14
	centre := Point{Side / 2, Side / 2}
	x, y := at.X-centre.X, at.Y-centre.Y
	tip := centre.toward(at, reach/max(math.Abs(x), math.Abs(y)))
	far := math.Hypot(x, y)
	x, y = x/far, y/far
	tail := tip.Add(-length*x, -length*y)
	p.Lines("arrow", tail, tip, tip, tip.Add(barb*(y-x), -barb*(x+y)), tip, tip.Add(-barb*(x+y), barb*(x-y)))
	p.Reserve(Around(tip, 2*barb, 2*barb).Union(Around(tail, 0, 0)))
	return tail
}

// Sight marks an aim point.
func (p *Picture) Sight(at Point) {
	p.Lines("sight", at.Add(-9, 0), at.Add(-3, 0), at.Add(3, 0), at.Add(9, 0), at.Add(0, -9), at.Add(0, -3), at.Add(0, 3), at.Add(0, 9))
	p.Reserve(Around(at, 20, 20))
}

// toward returns the point that lies a share of the way to another.
func (p Point) toward(q Point, share float64) Point {
	return Point{p.X + (q.X-p.X)*share, p.Y + (q.Y-p.Y)*share}
}
