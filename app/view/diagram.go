package view

import (
	"strconv"

	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/picture"
	"github.com/mouche/mouche/app/ui"
	"github.com/mouche/mouche/app/words"
)

// Diagram is the picture of a shot, with its controls.
type Diagram struct {
	Lang  words.Lang
	Draft ui.Ref[game.Draft]
	Held  game.Frame // during a drag
	// Still is for a logged shot, which a stray touch must not correct.
	Still bool
	Bare  bool // it has no zoom either
	// Placed counts the last bystanders, which only the map can move.
	Placed int
}

// Render implements ui.Props.
func (v Diagram) Render() ui.Node {
	d := v.diagram()
	all := d.Picture.All()
	if v.Bare {
		d.Zoom = nil
	}
	for i := range all {
		if all[i].Handle > len(d.Handles)-v.Placed {
			all[i].Handle = 0
		}
	}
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
		ui.SVG("svg", attrs, definitions(all), ui.SVG("g", nil, shapes[:marks]...), ui.SVG("g", nil, shapes[marks:]...)),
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
	d.Picture.Ground()
	d.Picture.Caption("note", picture.Point{X: picture.Side / 2, Y: picture.Side / 2}, d.Description, "")
	return d
}
