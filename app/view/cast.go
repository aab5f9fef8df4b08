package view

import (
	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/ui"
	"github.com/mouche/mouche/app/words"
)

// Cast is the screen of the user's characters of one game.
type Cast struct {
	Heading Heading
	Undo    UndoBar
	Flaws   Flaws
	Sides   [2]Troupe
	Bin     Bin
}

// A Troupe is the party, or the bestiary.
type Troupe struct {
	Lang    words.Lang
	Side    fight.Side
	Members []Member
}

// A Member is one character of a Troupe.
type Member struct {
	Voice state.Voice
	Cast  fight.ID
	Book  *fight.Rulebook
	Who   ui.Ref[fight.Combatant]
}

func castOf(m *state.Model, s state.CastScreen) Cast {
	l, f := m.Lang, s.Cast
	c := Cast{
		Heading: Heading{
			Voice: m.Voice(), Title: l.T("Mes personnages", "My characters"), Detail: f.Book.Name,
			Back: state.Place{}.Query(), BackLabel: l.T("Combats et personnages", "Fights and characters"),
		},
		Undo:  undoBarOf(m),
		Flaws: flawsOf(m, f),
		Sides: [2]Troupe{{Lang: l, Side: fight.Characters}, {Lang: l, Side: fight.Opponents}},
		Bin:   binOf(l, f),
	}
	for _, who := range f.Roster() {
		troupe := &c.Sides[min(who.Side, fight.Opponents)] // neutrals are in the bestiary
		troupe.Members = append(troupe.Members, Member{m.Voice(), f.ID, f.Book, ui.RefTo(who)})
	}
	return c
}

// Render implements ui.Props.
func (c Cast) Render() ui.Node {
	l := c.Undo.Lang
	return screen("cast", ui.Box("div.prose cast",
		ui.Component(c.Heading),
		ui.Component(c.Undo),
		ui.Component(c.Flaws),
		ui.Component(c.Sides[fight.Characters]),
		ui.Component(c.Sides[fight.Opponents]),
		ui.Text("p.note", l.T(
			"Utilisez-les sur la page Tir ou en combat. Pour en envoyer un, ouvrez sa fiche, puis Partager.",
			"Use them on the Shot page or in a fight. To send one, open its sheet, then Share.")),
		ui.Component(c.Bin)))
}

// Render implements ui.Props.
func (t Troupe) Render() ui.Node {
	l := t.Lang
	title, add := l.T("Groupe", "Party"), l.T("Ajouter un personnage", "Add a character")
	if t.Side == fight.Opponents {
		title, add = l.T("Bestiaire", "Bestiary"), l.T("Ajouter un adversaire", "Add an opponent")
	}
	members := ui.Each(t.Members, func(_ int, m Member) ui.Node { return ui.Component(m) })
	return card(title, ui.Box("ul.list", members...), ui.Box("div.row", press("button", state.Recruit{Side: t.Side}, add)))
}

// Render implements ui.Props.
func (m Member) Render() ui.Node {
	l, who := m.Voice.Lang, m.Who.Get()
	name := l.Called(who.Name)
	sheet := ui.A{"href", m.Voice.Href(state.Place{Fight: m.Cast, Who: who.ID}.Query())}
	spoken := ui.A{"aria-label", l.T("Jouer « {} »", "Play “{}”", name)}
	return ui.Box("li",
		ui.E("a", sheet, ui.Text("b", name), ui.Text("small", outline(l, m.Book, who))),
		button("button", when(who.Armed(), state.Play{Rules: m.Book.Key, Who: who.ID}), spoken, ui.T(l.T("Jouer", "Play"))))
}

// outline tells a combatant in a few words.
func outline(l words.Lang, book *fight.Rulebook, who *fight.Combatant) string {
	if !who.Armed() {
		return weaponText(l, who)
	}
	scores := book.Sketch(l, book.ValuesOf(who)).Shooter
	if weapon := who.Weapon().Name; weapon != "" {
		return words.Join(scores[0], weapon)
	}
	return words.Join(scores...)
}
