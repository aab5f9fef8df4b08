package view

import (
	"strconv"

	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/ui"
	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/rules/dice"
)

// Advice gives the changes worth making to a shot, and its charts.
type Advice struct {
	Lang    words.Lang
	Setup   game.Setup
	InFight bool
}

// Render implements ui.Props.
func (a Advice) Render() ui.Node {
	l, d := a.Lang, a.Setup.Draft()
	if d.Shot == nil {
		return ui.Box("div.more")
	}
	var shooter, target []ui.Node
	for _, c := range d.Advise(l) {
		node := button("", c.Do, nil,
			ui.Box("span", ui.Text("span", c.Label), ui.Text("small", c.Detail)),
			ui.Text("b", l.Percent(c.Hit)))
		if c.Purpose == game.Protects {
			target = append(target, node)
		} else {
			shooter = append(shooter, node)
		}
	}
	lasting := l.T(
		"Modificateurs, visée et Courage ne valent que pour ce tir. Tout autre changement reste acquis aux combattants.",
		"Modifiers, aim and Courage are for this shot only. Any other change stays with the combatants.")
	cards := []ui.Node{ui.Slot(shooter != nil || target != nil, card(l.T("Et si…", "What if…"),
		ui.Box("div.advice", shooter...),
		ui.Text("h3", ui.If(target != nil, l.T("Du côté de la cible", "For the target"))),
		ui.Box("div.advice wary", target...),
		ui.Text("p.note", ui.If(a.InFight, lasting))))}
	for _, c := range d.Shot.Charts(l) {
		cards = append(cards, chart(l, c))
	}
	return ui.Box("div.more", cards...)
}

// The height of a chart's tallest bar, and the least that still shows.
const (
	barHeight = 1000
	leastBar  = 15
)

// chart draws each bar as a button that reads out its figures and applies
// its choice.
func chart(l words.Lang, c game.Chart) ui.Node {
	top := 1
	for _, bar := range c.Bars {
		for _, chance := range bar.Chances {
			top = max(top, chance.Scaled(barHeight))
		}
	}
	bars := ui.Each(c.Bars, func(_ int, bar game.Bar) ui.Node {
		figures := ui.Each(bar.Chances, func(i int, chance dice.Chance) ui.Node {
			if c.Series == nil {
				return ui.Text("b", l.Percent(chance))
			}
			return ui.Box("b", ui.T(l.Percent(chance)), ui.Text("span.unseen", " "+c.Series[i]))
		})
		return button("", bar.Do, ui.A{"aria-pressed", flag(bar.Chosen)},
			ui.Text("small", bar.Label), columns(bar.Chances, top), ui.Box("span", figures...))
	})
	legend := ui.Each(c.Series, func(_ int, name string) ui.Node { return ui.Text("span", name) })
	return card(c.Title, ui.Box("div.chart"+ui.If(c.Series != nil, " paired"), bars...), ui.Box("p.legend", legend...))
}

func columns(chances []dice.Chance, top int) ui.Node {
	rects := ui.Each(chances, func(i int, chance dice.Chance) ui.Node {
		h := max(chance.Scaled(barHeight)*barHeight/top, leastBar)
		return ui.SVG("rect", ui.A{"x", strconv.Itoa(i), "y", strconv.Itoa(barHeight - h), "width", "1", "height", strconv.Itoa(h)})
	})
	box := "0 0 " + strconv.Itoa(len(rects)) + " " + strconv.Itoa(barHeight)
	return ui.SVG("svg", ui.A{"viewBox", box, "preserveAspectRatio", "none", "aria-hidden", "true"}, rects...)
}
