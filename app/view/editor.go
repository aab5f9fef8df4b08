package view

import (
	"slices"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/ui"
	"github.com/mouche/mouche/app/words"
)

// Editor is the screen of one combatant.
type Editor struct {
	Fight              fight.ID
	Arm                fight.Arm
	Out, Hidden, Armed bool
	Heading            Heading
	Undo               UndoBar
	Weapons            Weapons
	Ammo               []Tag // the counters that the weapon could draw on
	Effects            Tags

	Scores, Weapon, Target, Lasting, State []Part
	Pairs                                  []Pairing
	Crowd                                  Part    // nil without bystanders
	Elsewhere                              []Named // the game's cast, and its other fights
}

// A Pairing is a distance that overrides the map's.
type Pairing struct {
	Other fight.ID
	Text  string
}

func editorOf(m *state.Model, s state.EditorScreen) Editor {
	l, f, who := m.Lang, s.Fight, s.Who
	book := f.Book
	form := sheet{Sheet: s.Sheet, lang: l, typing: typingOf(m), idle: idleIn(who.Stats, f.Round)}
	having := func(fields []*link.Field, roles ...link.Role) []*link.Field {
		return slices.DeleteFunc(slices.Clone(fields), func(field *link.Field) bool {
			apart := field.Kind == link.Rows || book.IsSpare(field) || link.Find(book.Rare, field.Key) != nil
			return apart || !slices.Contains(roles, field.Role)
		})
	}
	// Of the shooter's scores, only those that the weapon in hand uses show.
	armed := link.Read(book.Fields, who.Weapon().Stats.Form())
	inUse := func(fields []*link.Field) []*link.Field {
		return slices.DeleteFunc(slices.Clone(fields), func(field *link.Field) bool {
			return armed.Field(field.Key) == nil && !form.Bad(field.Key)
		})
	}
	scores := slices.Concat([]*link.Field{fight.NameField, fight.SideField.Field}, inUse(having(book.Stats, link.Shooter)))

	e := Editor{
		Fight: f.ID, Arm: who.InHand(), Out: who.Out, Hidden: who.Hidden, Armed: who.Armed(),
		Heading: Heading{
			Voice: m.Voice(), Title: l.Called(who.Name), Detail: state.NameOf(l, f),
			Back: state.Place{Fight: f.ID}.Query(), BackLabel: l.T("Retour au combat", "Back to the fight"),
		},
		Undo:    undoBarOf(m),
		Weapons: weaponsOf(l, book, who),
		Ammo:    ammoOf(l, who),
		Effects: Tags{alone(l, f, who).effects()},
		State:   form.parts(fight.Counters, fight.NoteField),
		Scores:  append(form.parts(scores...), form.rare(inUse(book.Rare), m.Unfolded)),
		Weapon:  form.parts(slices.Concat([]*link.Field{fight.WeaponNameField}, having(book.Weapon, link.Weapon))...),
		Target:  form.parts(having(book.Stats, link.Target)...),
		Lasting: form.parts(fight.Shoots, fight.ShotAt),
		Pairs:   pairingsOf(l, f, who),
	}
	if book.Crowd != nil && len(s.Sheet.Form[book.Crowd.Key]) > 0 {
		e.Crowd = form.crowd(book.Game, Around{}, m.Unfolded)
	}
	if f.ID.IsCast() {
		e.Heading.BackLabel = l.T("Retour à mes personnages", "Back to my characters")
	}
	for _, other := range slices.Insert(m.Library().Fights(), 0, m.Cast(book.Game)) {
		if other != f && other.Book == book {
			e.Elsewhere = append(e.Elsewhere, Named{other.ID, state.NameOf(l, other)})
		}
	}
	return e
}

func ammoOf(l words.Lang, who *fight.Combatant) []Tag {
	counters := who.Counters()
	if !who.Armed() || counters == nil {
		return nil
	}
	var row []Tag
	for n, c := range slices.Insert(counters, 0, fight.Counter{Name: l.T("Rien", "Nothing")}) {
		row = append(row, Tag{Label: l.Called(c.Name), Look: chosenIf(who.Weapon().Ammo == n), Do: fight.SetAmmo{Arm: who.InHand(), Counter: n}})
	}
	return row
}

func ammoChoice(l words.Lang, row []Tag) ui.Node {
	label := ui.Text("span.label", l.T("Chaque tir décompte", "Each shot takes from"))
	return ui.Slot(row != nil, ui.Box("div", label, ui.Box("div.tags", tags(row)...)))
}

func pairingsOf(l words.Lang, f *fight.Fight, who *fight.Combatant) []Pairing {
	var pairs []Pairing
	for _, other := range f.Roster() {
		if d := f.PairDistance(who.ID, other.ID); d != fight.NoDistance {
			text := l.T("Distance saisie avec {} : {}", "Typed distance to {}: {}", l.Called(other.Name), f.Length(l, d))
			pairs = append(pairs, Pairing{other.ID, text})
		}
	}
	return pairs
}

// Render implements ui.Props.
func (e Editor) Render() ui.Node {
	l := e.Undo.Lang
	var crowd ui.Node
	if e.Crowd != nil {
		crowd = card(l.T("À proximité", "Nearby"), e.Crowd.node())
	}
	return screen("edit-"+string(e.Arm.Who), form(l, true, "editor",
		ui.Component(e.Heading),
		ui.Component(e.Undo),
		ui.Box("div.columns",
			card(l.T("Combattant", "Combatant"), nodesOf(e.Scores)...),
			card(l.T("Arme en main", "Weapon in hand"), e.weapon()...),
			card(l.T("Comme cible", "As a target"), append(nodesOf(e.Target), e.pairs())...),
			card(l.T("Modificateurs durables", "Lasting modifiers"), append(nodesOf(e.Lasting), ui.Component(e.Effects))...),
			card(l.T("État", "State"), nodesOf(e.State)...),
			crowd),
		e.tools(),
		ui.Box("div.dock tray", triggers("div.actions", []Trigger{
			{Label: l.T("Dupliquer", "Duplicate"), Do: state.Duplicate{Into: e.Fight}},
			{ID: "done", Label: l.T("Terminé", "Done"), Do: state.Done{}, Primary: true},
		}))))
}

func (e Editor) weapon() []ui.Node {
	l, several := e.Undo.Lang, e.Weapons.Names != nil
	armoury := ui.Box("div.row",
		press("button", fight.AddWeapon{Arm: e.Arm}, l.T("Ajouter une arme", "Add a weapon")),
		ui.If(e.Armed, press("quiet", state.Show{Dialog: state.DropWeaponDialog}, l.T("Retirer cette arme…", "Remove this weapon…"))))
	return slices.Concat([]ui.Node{ui.Slot(several, ui.Component(e.Weapons))}, nodesOf(e.Weapon), []ui.Node{ammoChoice(l, e.Ammo), armoury})
}

func (e Editor) pairs() ui.Node {
	return ui.Box("ul.list", ui.Each(e.Pairs, func(_ int, p Pairing) ui.Node {
		remove := fight.SetDistance{Who: e.Arm.Who, Foe: p.Other, Distance: fight.NoDistance}
		return ui.Box("li", ui.T(p.Text), sign(remove, "×", e.Undo.Lang.T("Retirer : {}", "Remove: {}", p.Text)))
	})...)
}

func (e Editor) tools() ui.Node {
	l := e.Undo.Lang
	out := button("button", fight.SetOut{Who: e.Arm.Who, Out: !e.Out}, ui.A{"aria-pressed", flag(e.Out)},
		ui.T(l.T("Hors de combat", "Out of the fight")))
	hidden := button("button", fight.SetHidden{Who: e.Arm.Who, Hidden: !e.Hidden}, ui.A{"aria-pressed", flag(e.Hidden)},
		ui.T(l.T("Caché aux joueurs", "Hidden from the players")))
	tools := []ui.Node{ui.Slot(!e.Fight.IsCast(), out), ui.Slot(!e.Fight.IsCast(), hidden)}
	for _, other := range e.Elsewhere {
		tools = append(tools, press("button", state.Duplicate{Into: other.ID}, l.T("Copier dans « {} »", "Copy to “{}”", other.Name)))
	}
	return ui.Box("div.row", append(tools, press("button danger", state.RemoveCombatant{}, l.T("Supprimer", "Delete")))...)
}
