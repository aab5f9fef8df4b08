package view

import (
	"slices"

	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/ui"
	"github.com/mouche/mouche/app/words"
)

// Rules is the page that sums up what Mouche applies.
type Rules struct {
	Lang    words.Lang
	Manuals []Manual
}

// A Manual is one game's section of it.
type Manual struct {
	Lang words.Lang
	Game *game.Game
	Fold Fold
	Live bool
}

func rulesOf(m *state.Model, s state.RulesScreen) Rules {
	r := Rules{Lang: m.Lang}
	for _, g := range m.Games {
		manual := Manual{m.Lang, g, folds(m.Unfolded).fold(g.Key, g == s.Game, false), live(m)}
		if g == s.Game {
			r.Manuals = slices.Insert(r.Manuals, 0, manual)
		} else {
			r.Manuals = append(r.Manuals, manual)
		}
	}
	return r
}

// Render implements ui.Props.
func (r Rules) Render() ui.Node {
	l := r.Lang
	about := card(l.T("Ce que fait Mouche", "What Mouche does"),
		ui.Text("p", l.T(
			"Mouche est un outil non officiel. Il résume ici ce qu'il applique. Là où un jeu est muet ou ambigu, notre choix est marqué « Notre lecture ». Ces règles ne donnent ni points de vie ni initiative, et Mouche n'en invente pas.",
			"Mouche is unofficial. This page sums up what it applies. Where a game is silent or unclear, our choice is marked “Our reading”. These rules give no hit points or initiative, and Mouche invents none.")),
		ui.Text("p", l.T(
			"L'appli lance chaque dé à part, avec le générateur cryptographique du navigateur, ou, si JavaScript est désactivé, celui du serveur. Toutes les faces ont la même chance, et aucun jet ne dépend du précédent.",
			"The app rolls each die on its own, with the browser's cryptographic generator, or the server's without JavaScript. Every face is as likely, and no roll depends on the last.")))
	ground := card(l.T("Le plan d'un combat", "A fight's map"), paragraphs([]string{
		l.T("Aucun de ces jeux n'a de plan : tout ceci est notre lecture. La distance va d'un centre à l'autre, à 10 cm près. Une distance saisie la remplace jusqu'à ce que l'un des deux bouge. Une case fait 2 m sur le plan, et les cases se comptent sans convertir. En d20, la distance ne change rien.",
			"None of these games has a map, so all this is our reading. A distance runs from centre to centre, to the nearest 10 cm. A typed one replaces it until either moves. A square is drawn 2 m wide, and squares are counted, never converted. In d20, distance changes nothing."),
		l.T("Dans Fer et Verbe, quiconque est à 5 m ou moins de la cible est une cible proche, allié compris, sauf s'il est caché ou hors de combat. Vu du tireur, il est écarté de sa distance à la ligne de tir, et de 50 cm au moins.",
			"In Fer et Verbe, anyone within 5 m of the target is a bystander, friends included, unless hidden or out of the fight. As the shooter sees it, they stand aside by their distance from the line of fire, and by 50 cm at least."),
	})...)
	title := ui.Text("h1", l.T("Les règles", "The rules"))
	manuals := ui.Each(r.Manuals, func(_ int, m Manual) ui.Node { return ui.Component(m) })
	return screen("rules", ui.Box("div.prose", slices.Concat([]ui.Node{title}, manuals, []ui.Node{ground, about})...))
}

// Render implements ui.Props.
func (m Manual) Render() ui.Node {
	var topics []ui.Node
	if m.Fold.needed(m.Live) {
		manual := m.Game.Manual(m.Lang)
		topics = slices.Concat([]ui.Node{ui.Text("p.note", manual.Credit)}, ui.Each(manual.Topics, m.topic))
	}
	return ui.Box("section.card", m.Fold.draw(ui.Text("h2", m.Game.Name), topics...))
}

func (m Manual) topic(_ int, t game.Topic) ui.Node {
	readings := ui.Each(t.Readings, func(_ int, text string) ui.Node {
		return ui.Box("p.reading", ui.Text("b", m.Lang.T("Notre lecture. ", "Our reading. ")), ui.T(text))
	})
	return ui.Box("div",
		ui.Text("h3", t.Title), ui.Text("p", t.Text),
		ui.If(t.Table != nil, ui.Box("table", ui.Box("tbody", ui.Each(t.Table, tableRow)...))),
		ui.Box("div", readings...))
}

func tableRow(row int, cells []string) ui.Node {
	return ui.Box("tr", ui.Each(cells, func(column int, text string) ui.Node {
		switch {
		case row == 0:
			return ui.E("th", ui.A{"scope", "col"}, ui.T(text))
		case column == 0:
			return ui.E("th", ui.A{"scope", "row"}, ui.T(text))
		}
		return ui.Text("td", text)
	})...)
}
