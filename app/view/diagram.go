package view

import (
	"math"
	"strconv"

	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/picture"
	"github.com/mouche/mouche/app/ui"
	"github.com/mouche/mouche/rules/body"
)

const figureID = "figure"

func (p *Page) diagram(s shown) ui.Node {
	held := p.m.Held.Frame
	return p.memo.Part("diagram", key(s.whole, flag(held.Radius != 0)), func() ui.Node {
		d := game.Diagram{Title: p.l.T("Schéma", "Diagram"), Description: p.l.T("Corrigez la valeur signalée pour voir le tir.", "Correct the marked value to see the shot.")}
		if s.Shot != nil {
			d = s.Shot.Diagram(p.l, held)
		} else {
			d.Picture.Box("ground", picture.Point{}, picture.Point{X: picture.Side, Y: picture.Side}, 0)
			d.Picture.Caption("note", picture.Point{X: picture.Side / 2, Y: picture.Side / 2}, d.Description, "")
		}
		side := strconv.Itoa(picture.Side)
		// The labels have a group of their own, or one mark more would rebuild them all.
		all, marks := ui.Each(d.Picture.All(), shape), len(d.Picture.Shapes)
		shapes := []ui.Node{p.memo.Part(figureID, "", figure), ui.SVG("g", nil, all[:marks]...), ui.SVG("g", nil, all[marks:]...)}
		return ui.Box("section.card picture",
			ui.Box("div.bar", ui.Text("h2", d.Title), ui.Box("div.row", ui.Each(d.Zoom, func(_ int, c game.Choice) ui.Node { return sign(c.Do, c.Label, c.Detail) })...)),
			ui.SVG("svg", ui.A{"id", "diagram", "viewBox", "0 0 " + side + " " + side, "role", "img", "aria-label", d.Description}, shapes...),
			ui.Text("p.note", d.Hint),
			ui.Box("div.parts", ui.Each(d.Parts, func(_ int, c game.Choice) ui.Node { return choice(c) })...))
	})
}

// figure defines the outline of each part, once for all who stand in the picture.
func figure() ui.Node {
	layers := body.Layers()
	return ui.SVG("defs", nil, ui.SVG("g", ui.A{"id", figureID}, ui.Each(layers[:], func(_ int, part body.Part) ui.Node {
		path, last := []byte("m"), body.Point{}
		for _, at := range part.Outline() {
			path = strconv.AppendInt(append(strconv.AppendInt(path, int64(at.X-last.X), 10), ' '), int64(last.Y-at.Y), 10)
			path, last = append(path, ' '), at
		}
		return ui.SVG("path", ui.A{"id", figureID + "-" + part.String(), "d", string(append(path, 'z')), "vector-effect", "non-scaling-stroke"})
	})...))
}

// tenths writes a length to a tenth, which is finer than any screen shows it.
func tenths(x float64) string {
	n := int(math.Round(math.Abs(x) * 10))
	return ui.If(x < 0 && n > 0, "-") + strconv.Itoa(n/10) + ui.If(n%10 != 0, "."+strconv.Itoa(n%10))
}

func shape(_ int, s picture.Shape) ui.Node {
	attrs := append(make(ui.A, 0, 16), "data-ink", string(s.Ink), "data-do", string(s.Do), "data-handle", ui.If(s.Handle > 0, strconv.Itoa(s.Handle-1)))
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
