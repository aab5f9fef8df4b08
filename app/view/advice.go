package view

import (
	"strconv"

	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/ui"
	"github.com/mouche/mouche/rules/dice"
)

// advice returns the changes worth making, and the charts.
func (p *Page) advice(d game.Draft) ui.Node {
	if d.Shot == nil {
		return ui.Box("div.more")
	}
	l := p.l
	var shooter, target []ui.Node
	for _, c := range d.Advise(l) {
		node := button("", c.Do, nil, ui.Box("span", ui.Text("span", c.Label), ui.Text("small", c.Detail)), ui.Text("b", l.Percent(c.Hit)))
		if c.Purpose == game.Protects {
			target = append(target, node)
		} else {
			shooter = append(shooter, node)
		}
	}
	cards := []ui.Node{ui.Slot(shooter != nil || target != nil, card(l.T("Et si…", "What if…"),
		ui.Box("div.advice", shooter...), ui.Text("h3", ui.If(target != nil, l.T("Du côté de la cible", "For the target"))), ui.Box("div.advice wary", target...), p.lasting()))}
	for _, chart := range d.Shot.Charts(l) {
		cards = append(cards, p.chart(chart))
	}
	return ui.Box("div.more", cards...)
}

// chart draws each bar as a button that reads out its figures and applies its choice.
func (p *Page) chart(c game.Chart) ui.Node {
	const height = 1000
	top := 1
	for _, bar := range c.Bars {
		for _, chance := range bar.Chances {
			top = max(top, chance.Scaled(height))
		}
	}
	bars := ui.Each(c.Bars, func(_ int, bar game.Bar) ui.Node {
		rects := ui.Each(bar.Chances, func(i int, chance dice.Chance) ui.Node {
			h := max(chance.Scaled(height)*height/top, 15)
			return ui.SVG("rect", ui.A{"x", strconv.Itoa(i), "y", strconv.Itoa(height - h), "width", "1", "height", strconv.Itoa(h)})
		})
		figures := ui.Each(bar.Chances, func(i int, chance dice.Chance) ui.Node {
			if c.Series == nil {
				return ui.Text("b", p.l.Percent(chance))
			}
			return ui.Box("b", ui.T(p.l.Percent(chance)), ui.Text("span.unseen", " "+c.Series[i]))
		})
		box := "0 0 " + strconv.Itoa(len(rects)) + " " + strconv.Itoa(height)
		return button("", bar.Do, ui.A{"aria-pressed", flag(bar.Chosen)},
			ui.Text("small", bar.Label), ui.SVG("svg", ui.A{"viewBox", box, "preserveAspectRatio", "none", "aria-hidden", "true"}, rects...), ui.Box("span", figures...))
	})
	return card(c.Title,
		ui.Box("div.chart"+ui.If(c.Series != nil, " paired"), bars...),
		ui.Box("p.legend", ui.Each(c.Series, func(_ int, name string) ui.Node { return ui.Text("span", name) })...))
}
