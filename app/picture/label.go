package picture

import (
	"math"
	"slices"
)

// The measures of a label.
const (
	LabelHeight = 22
	Baseline    = 5 // of its text, below its centre
)

// margin is what a label leaves free at the edge of the picture.
const margin = 4

// An Area is a rectangle of the picture.
type Area struct{ Left, Top, Right, Bottom float64 }

// Around returns the area of some size that is centred on a point.
func Around(at Point, w, h float64) Area {
	return Area{at.X - w/2, at.Y - h/2, at.X + w/2, at.Y + h/2}
}

// Centre returns the middle of the area.
func (a Area) Centre() Point { return Point{(a.Left + a.Right) / 2, (a.Top + a.Bottom) / 2} }

// Union returns the least area that holds both.
func (a Area) Union(b Area) Area {
	return Area{min(a.Left, b.Left), min(a.Top, b.Top), max(a.Right, b.Right), max(a.Bottom, b.Bottom)}
}

// Touches reports whether two areas overlap, or all but do.
func (a Area) Touches(b Area) bool {
	return a.Left < b.Right+1 && b.Left < a.Right+1 && a.Top < b.Bottom+1 && b.Top < a.Bottom+1
}

func (a Area) nearest(to Point) Point {
	return Point{min(max(to.X, a.Left), a.Right), min(max(to.Y, a.Top), a.Bottom)}
}

// Reserve keeps later labels out of an area.
func (p *Picture) Reserve(a Area) { p.taken = append(p.taken, a) }

// Free reports whether an area is within the picture, and clear of every
// figure and label.
func (p *Picture) Free(a Area) bool {
	if min(a.Left, a.Top) < margin || max(a.Right, a.Bottom) > Side-margin {
		return false
	}
	return !slices.ContainsFunc(p.taken, a.Touches)
}

// Width returns the room that a label needs. The page does not know its font,
// so this errs on the wide side.
func Width(text string) float64 {
	w := 10.0
	for _, r := range text {
		switch {
		case r == ' ' || r == '\u00a0' || r == ',' || r == '.' || r == '·' || r == 'i' || r == 'l' || r == 't' || r == 'r':
			w += 5
		case r == '%' || r == 'm' || r == 'w' || r == 'M' || r == 'W' || r > 0x2000:
			w += 14.4
		case r >= 'A' && r <= 'Z':
			w += 10.3
		default:
			w += 8.7
		}
	}
	return w
}

// TextArea returns the room that the letters of a text take.
func TextArea(at Point, text string) Area { return Around(at, Width(text)-10, 15) }

// Caption adds bare text that stays where it is put.
func (p *Picture) Caption(ink Ink, at Point, text, strong string) {
	p.Add(Shape{Kind: Text, Ink: ink, At: at, Text: text, Strong: strong})
	p.Reserve(TextArea(at, text+strong))
}

// A Label is text on a plate. It never covers a figure or another label, nor
// leaves the picture: where there is no room for it, it is left out.
type Label struct {
	Text, Strong string
	Ink          Ink // "label" unless given
}

func (l Label) area(at Point) Area { return Around(at, Width(l.Text+l.Strong), LabelHeight) }

// inside returns the place nearest to a wish at which the label fits the picture.
func (l Label) inside(wish Point) Point {
	a := l.area(Point{})
	return Area{margin + a.Right, margin + a.Bottom, Side - margin - a.Right, Side - margin - a.Bottom}.nearest(wish)
}

// Put adds a label at the first of some places that is free, and reports
// whether there was one.
func (p *Picture) Put(l Label, places ...Point) bool {
	for _, at := range places {
		if a := l.area(at); p.Free(a) {
			if l.Ink == "" {
				l.Ink = "label"
			}
			p.Reserve(a)
			p.labels = append(p.labels,
				Shape{Kind: Box, Ink: "plate", At: Point{a.Left, a.Top}, To: Point{a.Right, a.Bottom}, R: 6},
				Shape{Kind: Text, Ink: l.Ink, At: at, Text: l.Text, Strong: l.Strong})
			return true
		}
	}
	return false
}

// Name labels a figure: under its feet or over its head, or else as near as
// can be, with a line that leads to it.
func (p *Picture) Name(l Label, figure Area) {
	const gap = LabelHeight/2 + 2
	x := figure.Centre().X
	for _, wish := range []Point{{x, figure.Bottom + gap}, {x, figure.Top - gap}} {
		// It may slide along the edge, but not away from its figure.
		if at := l.inside(wish); at.Y == wish.Y && x > 0 && x < Side && p.Put(l, at) {
			return
		}
	}
	p.Point(l, Point{x, figure.Bottom + gap}, figure.Centre())
}

// Point adds a label at the free place nearest to a wish, with a line that
// leads to its subject.
func (p *Picture) Point(l Label, wish, subject Point) {
	at, found := p.nearestFree(l, wish)
	if found && p.Put(l, at) {
		p.leaders = append(p.leaders, l.area(at).nearest(subject), subject)
	}
}

// nearestFree tries squares of growing size round a wish, and takes the
// nearest free place on the first that has one.
func (p *Picture) nearestFree(l Label, wish Point) (Point, bool) {
	const step, rings = LabelHeight/2 + 1, 16
	wish = l.inside(wish)
	size := l.area(Point{})
	for ring := range rings {
		best, least := wish, math.Inf(1)
		for i := -ring; i <= ring; i++ {
			for _, d := range [4][2]int{{i, ring}, {i, -ring}, {ring, i}, {-ring, i}} {
				x, y := float64(2*step*d[0]), float64(step*d[1])
				at := wish.Add(x, y)
				if far := x*x + y*y; far < least && p.Free(Around(at, 2*size.Right, LabelHeight)) {
					best, least = at, far
				}
			}
		}
		if !math.IsInf(least, 1) {
			return best, true
		}
	}
	return wish, false
}
