package view

import (
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/ui"
	"github.com/mouche/mouche/app/words"
)

// told is a logged shot in words.
type told struct {
	duel, verdict, story string
	hit                  bool
}

// tell words a shot of the fight on screen. It remembers, since each new shot moves every line of the log.
func (p *Page) tell(query string) told {
	t, ok := p.told[query]
	if ok {
		return t
	}
	if len(p.told) > 2*(p.m.Combat.Lines+len(p.m.Combat.Latest)) {
		clear(p.told)
	}
	d := p.m.Combat.Game.Draft(link.ParseQuery(query))
	if t.duel = state.Called(p.l, state.Duel(p.l, d)); d.Settled() {
		o := d.Shot.Outcome(p.l)
		t.verdict, t.story, t.hit = o.Headline, o.Story, o.Hit
	} else {
		t.verdict = state.Summary(p.l, d)
	}
	p.told[query] = t
	return t
}

// log lists the latest shots, newest first.
func (p *Page) log() ui.Node {
	c, l := &p.m.Combat, p.l
	f := c.Fight
	var lines []ui.Node
	for i := len(f.Log) - 1; i >= max(0, len(f.Log)-c.Lines); i-- {
		e := f.Log[i]
		t := p.tell(e.Shot)
		opens := i == len(f.Log)-1 || f.Log[i+1].Round != e.Round
		lines = append(lines, ui.E("li", ui.A{"data-round", ui.If(opens, state.RoundName(l, e.Round))},
			ui.E("a"+ui.If(t.hit, ".hit"), ui.A{"href", p.m.Href(state.Place{Fight: f.ID, Entry: e.ID}.Query())},
				ui.Text("i", words.Int(i+1)), ui.Text("span", t.duel), ui.Text("b", t.verdict), ui.Text("small", state.Provenance(l, e)))))
	}
	return ui.Box("section.card",
		ui.Box("div.bar", ui.Text("h2", l.T("Journal", "Log")), ui.If(lines != nil, press("quiet", state.Send(state.LogParcel), l.T("Copier", "Copy")))),
		ui.Text("p.note", ui.If(lines == nil, l.T("Aucun tir. Touchez une case de la grille pour en préparer un.", "No shots yet. Tap a cell of the grid to set one up."))),
		ui.Box("ol.log", lines...),
		ui.If(len(f.Log) > c.Lines, press("quiet", state.MoreLog, l.T("Tirs précédents", "Earlier shots"))))
}
