package view

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/mouche/mouche/app/action"
	"github.com/mouche/mouche/app/picture"
	"github.com/mouche/mouche/app/ui"
	"github.com/mouche/mouche/rules/body"
)

// A picture's shapes, as SVG.

const figureID = "figure"

// definitions returns the outlines that some shapes use, once for all who
// have them.
func definitions(shapes []picture.Shape) ui.Node {
	human := false
	var creatures []string
	for _, s := range shapes {
		human = human || s.Kind == picture.Part || s.Kind == picture.Figure
		if s.Kind == picture.Beast && !slices.Contains(creatures, s.Creature.Name) {
			creatures = append(creatures, s.Creature.Name)
		}
	}
	nodes := []ui.Node{ui.SVG("g", nil)}
	if human {
		nodes[0] = ui.Component(figure{})
	}
	for _, name := range creatures {
		nodes = append(nodes, ui.Component(creature{Name: name}))
	}
	return ui.SVG("defs", nil, nodes...)
}

func outlinePath(id, path string) ui.Node {
	return ui.SVG("path", ui.A{"id", id, "d", path, "vector-effect", "non-scaling-stroke"})
}

// figure defines the outline of each part of a humanoid.
type figure struct{ Prefix string } // of its ids

// Render implements ui.Props.
func (f figure) Render() ui.Node {
	layers := body.Layers()
	parts := ui.Each(layers[:], func(_ int, part body.Part) ui.Node {
		var path strings.Builder
		last := body.Point{}
		// The points are so close that every other one draws the same line, in half the bytes.
		for pair := range slices.Chunk(part.Outline(), 2) {
			at := pair[0]
			path.WriteString(strconv.Itoa(at.X-last.X) + " " + strconv.Itoa(last.Y-at.Y) + " ")
			last = at
		}
		return outlinePath(f.Prefix+figureID+"-"+part.String(), "m"+path.String()+"z")
	})
	return ui.SVG("g", ui.A{"id", f.Prefix + figureID}, parts...)
}

// creature defines the outlines of a target without parts.
type creature struct{ Prefix, Name string }

// Render implements ui.Props.
func (c creature) Render() ui.Node {
	outlines, details := picture.CreatureNamed(c.Name).Outlines()
	nodes := ui.Each(outlines, func(_ int, o picture.Outline) ui.Node { return outlinePath("", curves(o)) })
	var path strings.Builder
	for _, o := range details {
		path.WriteString(curves(o))
	}
	nodes = append(nodes, ui.SVG("path", ui.A{"data-ink", string(picture.DetailInk), "d", path.String()}))
	return ui.SVG("g", ui.A{"id", c.Prefix + c.Name}, nodes...)
}

// curves writes an outline in relative steps, which compress best.
func curves(o picture.Outline) string {
	var path strings.Builder
	from := o.Start()
	step := func(to picture.Point) string { return tenths(to.X-from.X) + " " + tenths(to.Y-from.Y) }
	path.WriteString("M" + tenths(from.X) + " " + tenths(from.Y))
	smooth := from // the control point that would carry on the last curve, and so goes without saying
	for _, c := range o {
		switch c.Control {
		case c.To:
			path.WriteString("l" + step(c.To))
		case smooth:
			path.WriteString("t" + step(c.To))
		default:
			path.WriteString("q" + step(c.Control) + " " + step(c.To))
		}
		from = c.To
		smooth = from.Add(from.X-c.Control.X, from.Y-c.Control.Y)
	}
	return path.String() + "z"
}

// tenths writes a length to a tenth, which is finer than any screen shows it.
func tenths(x float64) string {
	n := int(math.Round(math.Abs(x) * 10))
	return ui.If(x < 0 && n > 0, "-") + strconv.Itoa(n/10) + ui.If(n%10 != 0, "."+strconv.Itoa(n%10))
}

func shape(_ int, s picture.Shape) ui.Node {
	attrs := append(make(ui.A, 0, 16),
		"data-ink", string(s.Ink),
		"data-do", action.Encode(s.Do),
		"data-handle", ui.If(s.Handle > 0, strconv.Itoa(s.Handle-1)))
	x, y := tenths(s.At.X), tenths(s.At.Y)
	use := func(id string, radius float64) ui.Node {
		scale := strconv.FormatFloat(s.R/radius, 'g', 4, 64)
		return ui.SVG("use", append(attrs, "href", "#"+id, "transform", "translate("+x+" "+y+") scale("+scale+")"))
	}
	switch s.Kind {
	case picture.Circle:
		return ui.SVG("circle", append(attrs, "cx", x, "cy", y, "r", tenths(s.R)))
	case picture.Box:
		width, height := tenths(s.To.X-s.At.X), tenths(s.To.Y-s.At.Y)
		return ui.SVG("rect", append(attrs, "x", x, "y", y, "width", width, "height", height, "rx", tenths(s.R)))
	case picture.Lines, picture.Bars:
		return ui.SVG("path", append(attrs, "d", pairsPath(s)))
	case picture.Text:
		return ui.SVG("text", append(attrs, "x", x, "y", tenths(s.At.Y+picture.Baseline)),
			ui.T(s.Text), ui.If(s.Strong != "", ui.SVG("tspan", nil, ui.T(s.Strong))))
	case picture.Beast:
		return use(s.Creature.Name, picture.CreatureRadius)
	case picture.Part:
		return use(figureID+"-"+s.Part.String(), body.Radius)
	default:
		return use(figureID, body.Radius)
	}
}

// pairsPath writes a segment or a rectangle for each pair of points.
func pairsPath(s picture.Shape) string {
	var path strings.Builder
	for pair := range slices.Chunk(s.Points, 2) {
		left, right, bottom := tenths(pair[0].X), tenths(pair[1].X), tenths(pair[1].Y)
		path.WriteString("M" + left + " " + tenths(pair[0].Y))
		if s.Kind == picture.Lines {
			path.WriteString("L" + right + " " + bottom)
		} else {
			path.WriteString("H" + right + "V" + bottom + "H" + left + "z")
		}
	}
	return path.String()
}
