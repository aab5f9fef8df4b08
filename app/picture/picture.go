// Package picture describes a diagram as plain shapes, which the page draws as
// SVG and the server as PNG.
package picture

import (
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/rules/body"
)

// Side is the width and height of every picture. Y grows downwards.
const Side = 400

// A Point is a place in a picture.
type Point struct{ X, Y float64 }

// Add returns the point moved right and down.
func (p Point) Add(x, y float64) Point { return Point{p.X + x, p.Y + y} }

// An Ink names a rule of static/style/diagram.css, which gives a shape its colours.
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
	Do           link.Edit // what a tap does
	Handle       int       // from 1, for a shape that can be dragged
}

// A Picture is a square of shapes.
type Picture struct {
	Shapes []Shape
	labels []Shape // drawn last
	taken  []area  // by labels and by what they should avoid
	plates []area  // by labels alone
}

// All returns the shapes in drawing order: the marks, the labels' leaders, then the labels.
func (p *Picture) All() []Shape {
	all := append(make([]Shape, 0, len(p.Shapes)+len(p.labels)), p.Shapes...)
	leaders := Shape{Kind: Lines, Ink: "leader"}
	for _, s := range p.labels {
		leaders.Points = append(leaders.Points, s.Points...)
	}
	return append(append(all, leaders), p.labels...)
}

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

// Mark shows where a shot lands, and keeps labels off it.
func (p *Picture) Mark(at Point) {
	p.Circle("impact-ring", at, 10)
	p.Circle("impact", at, 5)
	p.Reserve(at, 22, 22)
}

// Sight marks an aim point.
func (p *Picture) Sight(at Point) {
	p.Lines("sight", at.Add(-9, 0), at.Add(-3, 0), at.Add(3, 0), at.Add(9, 0), at.Add(0, -9), at.Add(0, -3), at.Add(0, 3), at.Add(0, 9))
	p.Reserve(at, 20, 20)
}

// PartCentre returns the aim point of a part, on a figure whose circle has radius r.
func PartCentre(figure Point, r float64, part body.Part) Point {
	c := part.Centre()
	return figure.Add(float64(c.X)*r/body.Radius, -float64(c.Y)*r/body.Radius)
}

// Body adds a figure whose parts can each be tapped, with the aimed and the struck ones marked.
func (p *Picture) Body(at Point, r float64, aimed, struck body.Part, tap func(body.Part) link.Edit) {
	for _, part := range body.Layers() { // thin limbs are hard to tap: catch the near misses
		p.Add(Shape{Kind: Circle, Ink: "reach", At: PartCentre(at, r, part), R: r / 5, Do: tap(part)})
	}
	for _, part := range body.Layers() {
		ink := Ink("body")
		switch part {
		case struck:
			ink = "struck"
		case aimed:
			ink = "aimed"
		}
		p.Add(Shape{Kind: Part, Ink: ink, At: at, R: r, Part: part, Do: tap(part)})
	}
}
