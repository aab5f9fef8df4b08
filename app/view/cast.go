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
		troupe := &c.Sides[who.Side]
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
			"Chacun peut tirer sur la page Tir, rejoindre un combat, ou voyager : ouvrez sa fiche, puis Partager.",
			"Each can shoot on the Shot page, join a fight, or travel: open the sheet, then Share.")),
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
		button("button", state.Play{Rules: m.Book.Key, Who: who.ID}, spoken, ui.T(l.T("Jouer", "Play"))))
}

// outline tells a combatant in a few words.
func outline(l words.Lang, book *fight.Rulebook, who *fight.Combatant) string {
	scores := book.Sketch(l, book.ValuesOf(who)).Shooter
	if weapon := who.Weapon().Name; weapon != "" {
		return words.Join(scores[0], weapon)
	}
	return words.Join(scores...)
}

// Enlisting offers the user's characters to a fight.
type Enlisting struct {
	Voice  state.Voice
	Rules  string
	Offers []Offer
}

func enlistingOf(m *state.Model, f *fight.Fight) Enlisting {
	l := m.Lang
	e := Enlisting{Voice: m.Voice(), Rules: f.Rules}
	for _, who := range m.Cast(f.Book.Game).Roster() {
		e.Offers = append(e.Offers, Offer{l.Called(who.Name), outline(l, f.Book, who), state.Enlist{Who: who.ID}})
	}
	return e
}

func (e Enlisting) node() ui.Node { return ui.Component(e) }

// Render implements ui.Props.
func (e Enlisting) Render() ui.Node {
	l := e.Voice.Lang
	note := l.T("Chaque touche ajoute une copie au combat.", "Each tap adds a copy to the fight.")
	if e.Offers == nil {
		note = l.T("Vous n'avez encore aucun personnage pour ce jeu.", "You have no character for this game yet.")
	}
	return ui.Box("div.offers",
		ui.Text("p.note", note),
		ui.Box("div.enlist", ui.Each(e.Offers, func(_ int, o Offer) ui.Node { return o.draw() })...),
		linkTo(e.Voice, "button", state.CastQuery(e.Rules), l.T("Gérer mes personnages", "Manage my characters")))
}
