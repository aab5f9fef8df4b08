package view

import (
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/ui"
)

func (p *Page) rules() ui.Node {
	l := p.l
	intro := ui.Box("section.card",
		ui.Text("h1", l.T("Les règles", "The rules")),
		ui.Text("p", l.T("Mouche est un outil non officiel. Il résume ici ce qu'il applique. Là où un jeu est muet ou ambigu, notre choix est marqué « Notre lecture ». Ces règles ne donnent ni points de vie ni initiative, et Mouche n'en invente pas.",
			"Mouche is unofficial. This page sums up what it applies. Where a game is silent or unclear, our choice is marked “Our reading”. These rules give no hit points or initiative, and Mouche invents none.")))
	return ui.Box("div.prose", append([]ui.Node{intro}, ui.Each(p.m.Games, func(_ int, g *game.Game) ui.Node {
		manual := g.Manual(l)
		topics := append([]ui.Node{ui.Text("p.note", manual.Credit)}, ui.Each(manual.Topics, p.topic)...)
		return ui.Box("section.card", p.fold(g.Key, true, false, ui.Text("h2", g.Name), topics...))
	})...)...)
}

func (p *Page) topic(_ int, t game.Topic) ui.Node {
	rows := ui.Each(t.Table, func(row int, cells []string) ui.Node {
		return ui.Box("tr", ui.Each(cells, func(column int, text string) ui.Node {
			switch {
			case row == 0:
				return ui.E("th", ui.A{"scope", "col"}, ui.T(text))
			case column == 0:
				return ui.E("th", ui.A{"scope", "row"}, ui.T(text))
			}
			return ui.Text("td", text)
		})...)
	})
	return ui.Box("div", ui.Text("h3", t.Title), ui.Text("p", t.Text),
		ui.If(t.Table != nil, ui.Box("table", ui.Box("tbody", rows...))),
		ui.Box("div", ui.Each(t.Readings, func(_ int, text string) ui.Node {
			return ui.Box("p.reading", ui.Text("b", p.l.T("Notre lecture. ", "Our reading. ")), ui.T(text))
		})...))
}
