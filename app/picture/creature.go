package picture

import (
	"strconv"
	"strings"
	"sync"
)

// CreatureRadius is that of the circle in which a creature is drawn.
const CreatureRadius = 100

// DetailInk is that of the details of every creature.
const DetailInk Ink = "detail"

// A Creature is the silhouette of a target without parts.
type Creature struct {
	Name string
	// Outlines are read when first needed, since most shots show no creature.
	Outlines func() (body, details []Outline)
	bounds   func() []Area // of its body, in a circle of radius 1
}

// An Outline is a closed path.
type Outline []Curve

// A Curve leads from the end of the last one to a point, bent towards a
// control point. It is straight if those two are the same.
type Curve struct{ Control, To Point }

func newCreature(name, body, details string) *Creature {
	c := &Creature{Name: name}
	c.Outlines = sync.OnceValues(func() ([]Outline, []Outline) { return readOutlines(body), readOutlines(details) })
	c.bounds = sync.OnceValue(func() []Area { return boundsOf(Shape{Kind: Beast, R: 1, Creature: c}.Polygons()) })
	return c
}

// CreatureNamed returns the creature of a name, or nil.
func CreatureNamed(name string) *Creature {
	for _, c := range []*Creature{coin, hare, bird, wolf, horse, elephant, dragon} {
		if c.Name == name {
			return c
		}
	}
	return nil
}

func readOutlines(text string) []Outline {
	var outlines []Outline
	for line := range strings.Lines(strings.TrimSpace(text)) {
		var points []Point
		var corners []bool
		for word := range strings.FieldsSeq(line) {
			word, corner := strings.CutSuffix(word, "!")
			x, y, _ := strings.Cut(word, ",")
			points = append(points, Point{coordinate(x), coordinate(y)})
			corners = append(corners, corner)
		}
		outlines = append(outlines, outlineOf(points, corners))
	}
	return outlines
}

func coordinate(text string) float64 {
	n, err := strconv.Atoi(text)
	if err != nil {
		panic(err) // a test draws every creature
	}
	return float64(n)
}

// outlineOf goes through the corners, and halfway between any other two points.
func outlineOf(points []Point, corners []bool) Outline {
	var outline Outline
	for i, at := range points {
		previous, next := (i+len(points)-1)%len(points), (i+1)%len(points)
		switch {
		case corners[i] && !corners[previous]: // the curve before has come here
		case corners[i]:
			outline = append(outline, Curve{at, at})
		case corners[next]:
			outline = append(outline, Curve{at, points[next]})
		default:
			outline = append(outline, Curve{at, at.toward(points[next], 0.5)})
		}
	}
	return outline
}

// Start returns where the outline starts, and so ends.
func (o Outline) Start() Point { return o[len(o)-1].To }

// Polygon returns the outline in straight pieces.
func (o Outline) Polygon() []Point {
	const pieces = 4
	var polygon []Point
	from := o.Start()
	for _, c := range o {
		for i := 1; i < pieces && c.Control != c.To; i++ {
			t := float64(i) / pieces
			polygon = append(polygon, from.toward(c.Control, t).toward(c.Control.toward(c.To, t), t))
		}
		polygon = append(polygon, c.To)
		from = c.To
	}
	return polygon
}
