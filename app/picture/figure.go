package picture

import (
	"sync"

	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/rules/body"
)

// PartCentre returns the aim point of a part, on a figure whose circle has
// radius r.
func PartCentre(figure Point, r float64, part body.Part) Point {
	return onFigure(figure, r, part.Centre())
}

func onFigure(figure Point, r float64, p body.Point) Point {
	return figure.Add(float64(p.X)*r/body.Radius, -float64(p.Y)*r/body.Radius)
}

// Polygons returns the outlines of a Part, a Figure or a Beast, where the
// shape has them.
func (s Shape) Polygons() [][]Point {
	var polygons [][]Point
	if s.Kind == Beast {
		outlines, _ := s.Creature.Outlines()
		for _, outline := range outlines {
			polygons = append(polygons, s.Placed(outline))
		}
		return polygons
	}
	for _, part := range body.Layers() {
		if s.Kind == Part && part != s.Part {
			continue
		}
		polygon := make([]Point, len(part.Outline()))
		for i, p := range part.Outline() {
			polygon[i] = onFigure(s.At, s.R, p)
		}
		polygons = append(polygons, polygon)
	}
	return polygons
}

// Placed returns an outline of a Beast's creature, where the shape has it.
func (s Shape) Placed(outline Outline) []Point {
	polygon := outline.Polygon()
	for i, p := range polygon {
		polygon[i] = s.At.Add(p.X*s.R/CreatureRadius, p.Y*s.R/CreatureRadius)
	}
	return polygon
}

// Inside reports whether a point lies in one of some polygons. It counts the
// edges that a ray from the point crosses.
func Inside(polygons [][]Point, p Point) bool {
	for _, polygon := range polygons {
		inside := false
		a := polygon[len(polygon)-1]
		for _, b := range polygon {
			if (a.Y > p.Y) != (b.Y > p.Y) && p.X < a.X+(p.Y-a.Y)/(b.Y-a.Y)*(b.X-a.X) {
				inside = !inside
			}
			a = b
		}
		if inside {
			return true
		}
	}
	return false
}

// boundsOf returns the area of each of some polygons.
func boundsOf(polygons [][]Point) []Area {
	bounds := make([]Area, len(polygons))
	for i, polygon := range polygons {
		bounds[i] = Around(polygon[0], 0, 0)
		for _, p := range polygon {
			bounds[i] = bounds[i].Union(Around(p, 0, 0))
		}
	}
	return bounds
}

// partBounds holds the area of each part, on a figure of radius 1.
var partBounds = sync.OnceValue(func() []Area { return boundsOf(Shape{Kind: Figure, R: 1}.Polygons()) })

// areas returns areas that cover a Figure, a Beast or a Circle.
func (s Shape) areas() []Area {
	unit := []Area{{-1, -1, 1, 1}}
	switch s.Kind {
	case Figure:
		unit = partBounds()
	case Beast:
		unit = s.Creature.bounds()
	default:
	}
	areas := make([]Area, len(unit))
	for i, a := range unit {
		areas[i] = Area{s.At.X + a.Left*s.R, s.At.Y + a.Top*s.R, s.At.X + a.Right*s.R, s.At.Y + a.Bottom*s.R}
	}
	return areas
}

// Bounds returns the area of a Figure, a Beast or a Circle.
func (s Shape) Bounds() Area {
	areas := s.areas()
	bounds := areas[0]
	for _, a := range areas {
		bounds = bounds.Union(a)
	}
	return bounds
}

// Stand adds a Figure, a Beast or a Circle, and keeps labels off it.
func (p *Picture) Stand(s Shape) {
	p.Add(s)
	p.taken = append(p.taken, s.areas()...)
}

// Body adds a figure whose parts can each be tapped, with the aimed and the
// struck ones marked.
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
	p.taken = append(p.taken, Shape{Kind: Figure, At: at, R: r}.areas()...)
}
