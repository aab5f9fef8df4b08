package view

import (
	"slices"
	"strconv"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/picture"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/ui"
	"github.com/mouche/mouche/app/words"
)

// Sight is the picture of a shot on the map. Where there is room, and its
// numbers are known, that is its diagram. Otherwise it is the bare impact.
type Sight struct {
	Lang    words.Lang
	Book    *fight.Rulebook
	Link    string
	Full    bool        // draw the link's diagram
	Impact  game.Impact // of a shot without a link
	Verdict string
}

// sightOf shows the shot on the map, or else the one just made.
func sightOf(m *state.Model, board state.BoardScreen) Sight {
	f, s := board.Fight, m.Sitting(board.Fight.ID)
	v := Sight{Lang: m.Lang, Book: f.Book, Full: m.Viewport.Wide}
	idle := s.Selected == "" && !s.Group.Open && board.Volley == nil
	if d, shot := m.Draft(); shot && (v.Full || d.Rolled()) {
		v.Link = d.Link()
	} else if !shot && idle && len(s.Latest) == 1 && f.Entry(s.Latest[0]) != nil && !f.Entry(s.Latest[0]).Struck {
		v.Link = f.Entry(s.Latest[0]).Shot
	}
	return v
}

// Render implements ui.Props.
func (v Sight) Render() ui.Node {
	if v.Link != "" {
		d := v.Book.Replay(v.Link)
		var outcome game.Outcome
		if d.Rolled() {
			outcome = d.Outcome(v.Lang)
			v.Impact, v.Verdict = d.Shot.Impact(), outcome.Headline
		}
		if v.Full {
			diagram := Diagram{Lang: v.Lang, Draft: ui.RefTo(d), Still: true, Bare: true}
			return ui.Box("section.picture", ui.Component(diagram), ui.Component(Throws{v.Lang, outcome.Dice}))
		}
	}
	if !v.Impact.Shown || v.Verdict == "" {
		return ui.Slot(false, nil)
	}
	drawing := v.Impact.Picture()
	shapes := slices.DeleteFunc(drawing.Shapes, func(s picture.Shape) bool { return s.Ink == "reach" })
	side := strconv.Itoa(picture.Side)
	attrs := ui.A{"id", "impact", "viewBox", "0 0 " + side + " " + side, "role", "img", "aria-label", v.Verdict}
	return ui.Box("div.impact", ui.SVG("svg", attrs, definitions(shapes), ui.SVG("g", nil, ui.Each(shapes, shape)...)))
}
