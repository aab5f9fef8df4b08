package view

import (
	"strings"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/ui"
	"github.com/mouche/mouche/app/words"
)

// board returns the main screen of a fight.
func (p *Page) board() ui.Node {
	c, l := &p.m.Combat, p.l
	f := c.Fight
	round := ui.Box("div.stepper round",
		button("", ui.If(f.Round > 1, state.StepRound(-1)), ui.A{"aria-label", l.T("Tour précédent", "Previous round")}, ui.T("−")),
		ui.Text("b", state.RoundName(l, f.Round)),
		button("", state.StepRound(+1), ui.A{"aria-label", l.T("Tour suivant", "Next round")}, ui.T("+")))
	return p.form("board",
		ui.Box("div.bar", p.back(state.Place{}, l.T("Tous les combats", "All fights")),
			ui.Box("div.title", ui.Text("h1", state.Called(l, f.Name)), ui.Text("small", c.Game.Short)), round),
		p.tray(), p.grid(),
		ui.Box("div.aside", p.log(), p.scene(), p.memo.Part("tools", flag(p.m.Awake), p.tools)))
}

// mostLines is how much of a volley the tray has room to tell.
const mostLines = 5

// tray keeps in reach the last result, undo and the volley.
func (p *Page) tray() ui.Node {
	c, l := &p.m.Combat, p.l
	if c.Volley != nil {
		shots, hit := c.VolleyOdds()
		headline, story := "", l.T("Touchez une cible pour chaque tireur de la salve.", "Tap a target for each shooter in the volley.")
		if shots > 0 {
			headline, story = l.Percent(hit), l.T("de toucher au moins une fois en {}", "to hit at least once in {}", l.Count(shots, words.Both("tir", "shot"), words.Both("tirs", "shots")))
		}
		return ui.Box("div.dock tray", ui.Box("div.actions",
			button("button primary", ui.If(shots > 0, state.FireVolley), ui.A{"id", "fire"}, ui.T(l.T("Tirer la salve", "Fire the volley"))),
			press("button", state.ToggleVolley, l.T("Renoncer", "Cancel"))), p.verdict("", true, headline, story))
	}
	var last told
	var lines []string
	hits := 0
	for _, id := range c.Latest {
		if at, ok := c.Fight.Entry(id); ok {
			last = p.tell(c.Fight.Log[at].Shot)
			lines, hits = append(lines, l.T("{} : {}", "{}: {}", last.duel, last.verdict)), hits+ui.If(last.hit, 1)
		}
	}
	headline, story := last.verdict, words.Join(last.duel, last.story)
	if shots := len(lines); shots > 1 {
		if shots > mostLines {
			lines = append(lines[:mostLines-1], l.T("La suite est au journal.", "The rest is in the log."))
		}
		headline, story = l.T("{} sur {} au but", "{} of {} hit", words.Int(hits), words.Int(shots)), strings.Join(lines, "\n")
	}
	return ui.Box("div.dock tray",
		ui.Box("div.actions", press("button", ui.If(len(c.Fight.Combatants) > 1, state.ToggleVolley), l.T("Salve", "Volley")), p.undo()),
		p.verdict("", hits > 0, headline, story))
}

func (p *Page) scene() ui.Node {
	c, l := &p.m.Combat, p.l
	fields := p.fields(c.Sheet, fight.NameKey)
	for _, f := range c.Schema.Scene {
		if f.Role != link.Reading {
			fields = append(fields, p.fields(c.Sheet, f.Key)...)
			continue
		}
		control := p.controlOf(c.Sheet, f)
		fields = append(fields, p.memo.Part(control.id(), control.text, func() ui.Node { return p.reading(control, func(link.Option) string { return "" }) }))
	}
	return card(l.T("La scène", "The scene"), fields...)
}

func (p *Page) tools() ui.Node {
	m, l := p.m, p.l
	return ui.Box("div.row",
		press("button", state.Export(m.Combat.Fight.ID), l.T("Exporter", "Export")), p.pasteButton("button"),
		ui.If(m.Device.CanWake, button("button", state.ToggleAwake, ui.A{"aria-pressed", flag(m.Awake)}, ui.T(l.T("Garder l'écran allumé", "Keep the screen awake")))))
}
