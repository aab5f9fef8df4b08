package view

import (
	"math"
	"strconv"

	"github.com/mouche/mouche/app/action"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/picture"
	"github.com/mouche/mouche/app/ui"
	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/rules/body"
)

const figureID = "figure"

// Diagram is the picture of a shot, with its controls.
type Diagram struct {
	Lang  words.Lang
	Draft ui.Ref[game.Draft]
	Held  game.Frame // during a drag
	// Still is for a logged shot, which a stray touch must not correct.
	Still bool
}

// Render implements ui.Props.
func (v Diagram) Render() ui.Node {
	d := v.diagram()
	all := d.Picture.All()
	if v.Still {
		d.Hint, d.Parts = "", nil
		for i := range all {
			all[i].Do, all[i].Handle = nil, 0
		}
	}
	// The labels have a group of their own, or one mark more would rebuild them all.
	shapes, marks := ui.Each(all, shape), len(d.Picture.Shapes)
	side := strconv.Itoa(picture.Side)
	attrs := ui.A{"id", "diagram", "viewBox", "0 0 " + side + " " + side, "role", "img", "aria-label", d.Description}
	zoom := ui.Each(d.Zoom, func(_ int, c game.Choice) ui.Node { return sign(c.Do, c.Label, c.Detail) })
	return ui.Box("div.diagram",
		ui.Text("h2.unseen", d.Title),
		ui.SVG("svg", attrs, ui.Component(figure{}), ui.SVG("g", nil, shapes[:marks]...), ui.SVG("g", nil, shapes[marks:]...)),
		ui.Box("div.zoom", zoom...),
		ui.Text("p.note", d.Hint),
		choices("div.parts", d.Parts))
}

func (v Diagram) diagram() game.Diagram {
	l, draft := v.Lang, v.Draft.Get()
	if draft.Shot != nil {
		return draft.Shot.Diagram(l, v.Held)
	}
	d := game.Diagram{Title: l.T("Schéma", "Diagram"), Description: l.T("Pas de tir possible", "No shot is possible")}
	if len(draft.Errors) > 0 {
		d.Description = l.T("Corrigez la valeur signalée pour voir le tir.", "Correct the marked value to see the shot.")
	}
	d.Picture.Box("ground", picture.Point{}, picture.Point{X: picture.Side, Y: picture.Side}, 0)
	d.Picture.Caption("note", picture.Point{X: picture.Side / 2, Y: picture.Side / 2}, d.Description, "")
	return d
}

// figure defines the outline of each part, once for all who stand in the picture.
type figure struct{}

// Render implements ui.Props.
func (figure) Render() ui.Node {
	layers := body.Layers()
	parts := ui.Each(layers[:], func(_ int, part body.Part) ui.Node {
		path, last := "m", body.Point{}
		for _, at := range part.Outline() {
			path += strconv.Itoa(at.X-last.X) + " " + strconv.Itoa(last.Y-at.Y) + " "
			last = at
		}
		return ui.SVG("path", ui.A{"id", figureID + "-" + part.String(), "d", path + "z", "vector-effect", "non-scaling-stroke"})
	})
	return ui.SVG("defs", nil, ui.SVG("g", ui.A{"id", figureID}, parts...))
}

// tenths writes a length to a tenth, which is finer than any screen shows it.
func tenths(x float64) string {
	n := int(math.Round(math.Abs(x) * 10))
	return ui.If(x < 0 && n > 0, "-") + strconv.Itoa(n/10) + ui.If(n%10 != 0, "."+strconv.Itoa(n%10))
}

func shape(_ int, s picture.Shape) ui.Node {
	attrs := append(make(ui.A, 0, 16), "data-ink", string(s.Ink), "data-do", action.Encode(s.Do), "data-handle", ui.If(s.Handle > 0, strconv.Itoa(s.Handle-1)))
	x, y := tenths(s.At.X), tenths(s.At.Y)
	switch s.Kind {
	case picture.Circle:
		return ui.SVG("circle", append(attrs, "cx", x, "cy", y, "r", tenths(s.R)))
	case picture.Box:
		return ui.SVG("rect", append(attrs, "x", x, "y", y, "width", tenths(s.To.X-s.At.X), "height", tenths(s.To.Y-s.At.Y), "rx", tenths(s.R)))
	case picture.Lines:
		path := ""
		for i, at := range s.Points {
			path += "ML"[i%2:i%2+1] + tenths(at.X) + " " + tenths(at.Y)
		}
		return ui.SVG("path", append(attrs, "d", path))
	case picture.Bars:
		var path []byte
		for i := 0; i < len(s.Points); i += 2 {
			from, to := s.Points[i], s.Points[i+1]
			left := tenths(from.X)
			path = append(path, "M"+left+" "+tenths(from.Y)+"H"+tenths(to.X)+"V"+tenths(to.Y)+"H"+left+"z"...)
		}
		return ui.SVG("path", append(attrs, "d", string(path)))
	case picture.Text:
		return ui.SVG("text", append(attrs, "x", x, "y", tenths(s.At.Y+picture.Baseline)), ui.T(s.Text), ui.If(s.Strong != "", ui.SVG("tspan", nil, ui.T(s.Strong))))
	default:
		href := "#" + figureID + ui.If(s.Kind == picture.Part, "-"+s.Part.String())
		scale := strconv.FormatFloat(s.R/body.Radius, 'g', 4, 64)
		return ui.SVG("use", append(attrs, "href", href, "transform", "translate("+x+" "+y+") scale("+scale+")"))
	}
}
