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

const margin = 4

type area struct{ left, top, right, bottom float64 }

func around(at Point, w, h float64) area {
	return area{at.X - w/2, at.Y - h/2, at.X + w/2, at.Y + h/2}
}

// Reserve keeps later labels out of a rectangle centred on a point.
func (p *Picture) Reserve(at Point, w, h float64) { p.taken = append(p.taken, around(at, w, h)) }

func (p *Picture) free(a area) bool {
	for _, b := range p.taken {
		if a.left < b.right+1 && b.left < a.right+1 && a.top < b.bottom+1 && b.top < a.bottom+1 {
			return false
		}
	}
	return true
}

// Width returns the room that a label needs. The page does not know its font, so this errs on the wide side.
func Width(text string) float64 {
	w := 10.0
	for _, r := range text {
		switch {
		case r == ' ' || r == '\u00a0' || r == ',' || r == '.' || r == '·' || r == 'i' || r == 'l' || r == 't' || r == 'r':
			w += 4.6
		case r == '%' || r == 'm' || r == 'w' || r == 'M' || r == 'W' || r > 0x2000:
			w += 13.4
		case r >= 'A' && r <= 'Z':
			w += 9.6
		default:
			w += 8.1
		}
	}
	return w
}

// Caption adds bare text that stays where it is put.
func (p *Picture) Caption(ink Ink, at Point, text, strong string) {
	p.Add(Shape{Kind: Text, Ink: ink, At: at, Text: text, Strong: strong})
	p.Reserve(at, Width(text+strong)-8, 15)
}

// Label adds text on a plate, at the free place nearest to the one wished for,
// and returns that place. Labels never overlap or leave the picture.
func (p *Picture) Label(wish Point, text, strong string) Point {
	w := Width(text + strong)
	at, found := p.place(wish, w)
	if !found { // better on a figure than on another label
		p.taken = slices.Clone(p.plates)
		at, _ = p.place(wish, w)
	}
	p.labels = append(p.labels, p.Plate(at, w, LabelHeight), Shape{Kind: Text, Ink: "label", At: at, Text: text, Strong: strong})
	return at
}

// Plate returns a backing for text, centred on a point, which no later label will overlap.
func (p *Picture) Plate(at Point, w, h float64) Shape {
	a := around(at, w, h)
	p.taken, p.plates = append(p.taken, a), append(p.plates, a)
	return Shape{Kind: Box, Ink: "plate", At: Point{a.left, a.top}, To: Point{a.right, a.bottom}, R: 6}
}

// Lead joins the last label to what it speaks of.
func (p *Picture) Lead(to Point) {
	plate := &p.labels[len(p.labels)-2]
	from := Point{min(max(to.X, plate.At.X), plate.To.X), min(max(to.Y, plate.At.Y), plate.To.Y)}
	if from != to {
		plate.Points = []Point{from, to}
	}
}

func (p *Picture) place(wish Point, w float64) (at Point, found bool) {
	inside := func(at Point) Point {
		return Point{
			min(max(at.X, margin+w/2), Side-margin-w/2),
			min(max(at.Y, margin+LabelHeight/2), Side-margin-LabelHeight/2),
		}
	}
	wish = inside(wish)
	if p.free(around(wish, w, LabelHeight)) {
		return wish, true
	}
	// Try squares of growing size round the wish, and take the nearest free place on the first that has one.
	const step = LabelHeight/2 + 1
	for ring := 1; ring <= Side/step; ring++ {
		best, least := wish, math.Inf(1)
		for i := -ring; i <= ring; i++ {
			for _, d := range [4][2]int{{i, ring}, {i, -ring}, {ring, i}, {-ring, i}} {
				at := inside(wish.Add(float64(2*step*d[0]), float64(step*d[1])))
				x, y := at.X-wish.X, at.Y-wish.Y
				if far := x*x + y*y; far < least && p.free(around(at, w, LabelHeight)) {
					best, least = at, far
				}
			}
		}
		if best != wish {
			return best, true
		}
	}
	return wish, false
}
