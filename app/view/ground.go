package view

import (
	"math"
	"slices"
	"strconv"

	"github.com/mouche/mouche/app/action"
	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/lens"
	"github.com/mouche/mouche/app/picture"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/ui"
	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/rules/plan"
)

// Ground is what lies under a map's tokens: its lines, its scale, and the
// range rings of a weapon.
type Ground struct {
	Lens   lens.Lens
	Scale  plan.Scale
	Step   int    // between two lines, in centimetres
	Legend string // that step in words
	Centre plan.Point
	Rings  []Ring // from the nearest
}

// A Ring is the edge of a band.
type Ring struct {
	Radius int // in centimetres
	Label  string
	At     picture.Point // of the label
}

func (s scene) ground() Ground {
	f := s.shown
	g := Ground{Lens: s.Lens, Scale: f.Scale()}
	step := gridStep(g.Scale, s.Lens.Zoom)
	g.Step, g.Legend = g.Scale.OnMap(step), f.Length(s.Lang, fight.Distance(step))
	if s.focus == nil || !s.focus.Armed() || s.focus.Out {
		return g
	}
	g.Centre = s.focus.At()
	// The edges are the weapon's, whoever is shot at.
	for _, band := range s.Cache.Get().Ranges(f.Setup(s.focus, s.focus)).Bands {
		if band.Edge != game.Anywhere {
			ring := ringOf(s.Lang, f, band)
			ring.At = s.labelSpot(float64(ring.Radius) * s.Lens.Zoom)
			g.Rings = append(g.Rings, ring)
		}
	}
	return g
}

func ringOf(l words.Lang, f *fight.Fight, band game.Band) Ring {
	ring := Ring{Radius: f.Scale().OnMap(band.Edge), Label: f.Length(l, fight.Distance(band.Edge))}
	if f.Scale() != plan.Metres {
		ring.Radius += plan.Square / 2 // round the last squares, rather than through them
	}
	return ring
}

// gridStep returns a round distance whose lines are far enough apart.
func gridStep(scale plan.Scale, zoom float64) int {
	least := 28.0 // pixels
	if scale != plan.Metres {
		least = 8 // each square shows for as long as it can
	}
	for power := 1_00; ; power *= 10 {
		for _, step := range []int{power, 5 * power} {
			if float64(scale.OnMap(step))*zoom >= least {
				return step
			}
		}
	}
}

// Render implements ui.Props.
func (g Ground) Render() ui.Node {
	width, height := g.Lens.Width, g.Lens.Height
	centre := g.Lens.Pixel(g.Centre)
	var rings, labels []ui.Node
	for i, ring := range slices.Backward(g.Rings) {
		r := float64(ring.Radius) * g.Lens.Zoom
		attrs := ui.A{"data-map", "ring", "data-band", strconv.Itoa(i * 5 / len(g.Rings)),
			"x", tenths(centre.X - r), "y", tenths(centre.Y - r), "width", tenths(2 * r), "height", tenths(2 * r),
			"rx", ui.If(g.Scale != plan.Steps, tenths(r)) + ui.If(g.Scale == plan.Steps, "0")}
		rings = append(rings, ui.SVG("rect", attrs))
		labels = append(labels, mapText("edge", ring.At, ring.Label))
	}

	step := float64(g.Step) * g.Lens.Zoom
	left := picture.Point{X: 10, Y: height - 8}
	ground := ui.A{
		"data-map", ui.If(g.Rings == nil, "ground") + ui.If(g.Rings != nil, "beyond"),
		"width", "100%", "height", "100%", "data-do", action.Encode(state.Select{}),
	}
	return ui.SVG("g", ui.A{"aria-hidden", "true"},
		ui.SVG("rect", ground),
		ui.SVG("g", nil, rings...),
		segments("grid", g.lines(step, width, height)),
		ui.SVG("g", nil, labels...),
		segments("scale", []picture.Point{left, left.Add(step, 0)}),
		mapText("legend", left.Add(0, -5), g.Legend))
}

// lines returns the ends of the grid's lines. Squares have their edges drawn,
// which lie between the points that tokens snap to.
func (g Ground) lines(step, width, height float64) []picture.Point {
	origin := g.Lens.Pixel(plan.Point{})
	if g.Scale != plan.Metres {
		origin = g.Lens.Pixel(plan.Point{X: plan.Square / 2, Y: plan.Square / 2})
	}
	var ends []picture.Point
	for x := math.Mod(origin.X, step); x < width; x += step {
		ends = append(ends, picture.Point{X: x}, picture.Point{X: x, Y: height})
	}
	for y := math.Mod(origin.Y, step); y < height; y += step {
		ends = append(ends, picture.Point{Y: y}, picture.Point{X: width, Y: y})
	}
	return ends
}

// labelSpot returns a point of a ring round the focus that is in sight and
// clear of every token and length, from the top outwards. It is out of sight if none is.
func (s scene) labelSpot(r float64) picture.Point {
	const slack, steps = 28, 60
	centre := s.Lens.Pixel(s.focus.At())
	free := func(at picture.Point) bool {
		for _, token := range s.drawn {
			if math.Abs(at.X-token.X) < lens.TokenWidth && math.Abs(at.Y-token.Y) < lens.TokenHeight*3/4 {
				return false
			}
		}
		return !slices.ContainsFunc(s.Flights, func(flight Flight) bool {
			length := s.middleOf(flight)
			return flight.Aimed && math.Abs(at.X-length.X) < 2*slack && math.Abs(at.Y-length.Y) < slack/2
		})
	}
	for i := range steps {
		x, y := math.Sincos(2 * math.Pi * float64((i+1)/2*(1-2*(i%2))) / steps)
		if s.shown.Scale() == plan.Steps { // the ring is a square
			x, y = x/max(math.Abs(x), math.Abs(y)), y/max(math.Abs(x), math.Abs(y))
		}
		if at := centre.Add(r*x, 4-r*y); s.Lens.Shows(at.Add(0, slack/2), slack) && free(at) {
			return at
		}
	}
	return picture.Point{X: -s.Lens.Width}
}
