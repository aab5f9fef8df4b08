package view

import (
	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/ui"
	"github.com/mouche/mouche/app/words"
)

// List is the screen of all the fights.
type List struct {
	Voice          state.Voice
	Undo           UndoBar
	Fights, Casts  []Listed
	Games          []*game.Game
	Bin            Bin
	Backup         Backup
	Joined         string // someone else's live table
	Damaged, Newer bool   // some records are
}

// A Listed is one fight of the List.
type Listed struct {
	Named
	Census string
}

func census(l words.Lang, f *fight.Fight) string {
	combatants := l.Count(len(f.Roster()), words.Both("combattant", "combatant"), words.Both("combattants", "combatants"))
	shots := l.Count(len(f.Log), words.Both("tir", "shot"), words.Both("tirs", "shots"))
	return words.Join(f.Book.Short, combatants, ui.If(len(f.Log) > 0, shots))
}

func headcount(l words.Lang, cast *fight.Fight) string {
	return l.Count(len(cast.Roster()), words.Both("personnage", "character"), words.Both("personnages", "characters"))
}

func listOf(m *state.Model) List {
	l, lib := m.Lang, m.Library()
	list := List{Voice: m.Voice(), Undo: undoBarOf(m), Games: m.Games, Bin: Bin{Lang: l, Empty: state.EmptyFightsDialog}}
	list.Backup, list.Joined = backupOf(m), m.Joined()
	list.Damaged, list.Newer = lib.Unreadable()
	for _, f := range lib.Fights() {
		damaged := ui.If(lib.Damage(f.ID) != nil, l.T("en partie illisible", "partly unreadable"))
		tabled := ui.If(m.Setup().Fight == f.ID, l.T("sur la table en direct", "on the live table"))
		list.Fights = append(list.Fights, Listed{Named{f.ID, l.Called(f.Name)}, words.Join(census(l, f), damaged, tabled)})
	}
	for _, g := range m.Games {
		cast := m.Cast(g)
		list.Casts = append(list.Casts, Listed{Named{cast.ID, g.Name}, headcount(l, cast)})
	}
	for _, f := range lib.Bin() {
		list.Bin.Items = append(list.Bin.Items, Binned{l.Called(f.Name), census(l, f), state.RestoreFight{Fight: f.ID}})
	}
	return list
}

// Render implements ui.Props.
func (s List) Render() ui.Node {
	l := s.Voice.Lang
	kept := ui.Each(s.Fights, func(_ int, f Listed) ui.Node {
		return ui.Box("li",
			s.link(f),
			sign(state.BinFight{Fight: f.ID}, "×", l.T("Supprimer « {} »", "Delete “{}”", f.Name)))
	})
	casts := ui.Each(s.Casts, func(_ int, cast Listed) ui.Node { return ui.Box("li", s.link(cast)) })
	return screen("fights", ui.Box("div.prose fights",
		ui.Box("div.bar", ui.Text("h1", l.T("Combats", "Fights")), ui.If(s.Undo.Undo+s.Undo.Redo != "", ui.Component(s.Undo))),
		s.unreadable(),
		ui.Slot(s.Joined != "", linkTo(s.Voice, "button solid", state.TableQuery(s.Joined), l.T("Retour à la table en direct", "Back to the live table"))),
		ui.Slot(len(kept) > 0, card(l.T("Sur cet appareil", "On this device"), ui.Box("ul.list", kept...))),
		ui.Slot(s.Backup.Fragile, ui.Component(s.Backup)),
		card(l.T("Nouveau combat", "New fight"),
			ui.Text("p.note", l.T("Créez chaque combattant une fois, puis tirez en trois gestes. Tout reste sur cet appareil.",
				"Enter everyone once, then shoot in three taps. Everything stays on this device.")),
			ui.Box("ul.list", ui.Each(s.Games, s.starter)...)),
		ui.Box("section.card casts", ui.Text("h2", l.T("Mes personnages", "My characters")), ui.Box("ul.list", casts...)),
		ui.Slot(!s.Backup.Fragile, ui.Component(s.Backup)),
		ui.Box("div.row", pasteButton(l, "button", true)),
		ui.Component(s.Bin)))
}

func (s List) link(f Listed) ui.Node {
	return ui.E("a", ui.A{"href", s.Voice.Href(state.Place{Fight: f.ID}.Query())}, ui.Text("b", f.Name), ui.Text("small", f.Census))
}

func (s List) starter(_ int, g *game.Game) ui.Node {
	l := s.Voice.Lang
	start := func(class string, sample bool, label string) ui.Node {
		return button(class, state.NewFight{Rules: g.Key, Sample: sample}, ui.A{"aria-label", label + ", " + g.Name}, ui.T(label))
	}
	return ui.Box("li", ui.Text("b", g.Name),
		ui.Box("div.row", start("button", true, l.T("Exemple", "Sample")), start("button solid", false, l.T("Créer", "Create"))))
}

func (s List) unreadable() ui.Node {
	l := s.Voice.Lang
	damaged := l.T("Des données de cet appareil sont abîmées. Mouche montre ce qu'il peut en lire.",
		"Some data on this device is damaged. Mouche shows what it can read of it.")
	newer := l.T("Des données de cet appareil viennent d'une version plus récente. Mouche n'y touche pas.",
		"Some data on this device comes from a newer version. Mouche leaves it untouched.")
	erase := press("quiet danger", state.Show{Dialog: state.EraseDamagedDialog}, l.T("Effacer ce qui est abîmé…", "Erase what is damaged…"))
	return ui.Slot(s.Damaged || s.Newer, ui.Box("div.banner"+ui.If(s.Damaged, " bad"),
		ui.Box("div", ui.Text("p", ui.If(s.Damaged, damaged)), ui.Text("p", ui.If(s.Newer, newer))),
		ui.Box("div.row", rescueButton(l), ui.If(s.Damaged, erase))))
}

// Preview is the screen of a fight that has come by link.
type Preview struct {
	Voice              state.Voice
	Fault              string
	Name, Census, Note string
	Sides              [fight.SideCount]string // who is on each
}

func previewOf(m *state.Model, s state.PreviewScreen) Preview {
	l := m.Lang
	if s.Fight == nil {
		return Preview{Voice: m.Voice(), Fault: s.Fault[l]}
	}
	p := Preview{Voice: m.Voice(), Name: l.Called(s.Fight.Name), Census: census(l, s.Fight)}
	p.Note = l.T("Ce combat vient d'un lien. Le garder l'ajoute aux vôtres, sans rien remplacer.",
		"This fight comes from a link. Keeping it adds it to yours, and replaces nothing.")
	if f := s.Fight; f.ID.IsCast() {
		p.Name, p.Census = headcount(l, f), f.Book.Name
		p.Note = l.T("Reçu par lien. « Garder » l'ajoute à vos personnages, sans rien remplacer.",
			"This comes from a link. Keeping it adds it to your characters, and replaces nothing.")
		if roster := f.Roster(); len(roster) == 1 {
			p.Name, p.Census = l.Called(roster[0].Name), words.Join(f.Book.Name, outline(l, f.Book, roster[0]))
			return p
		}
	}
	for _, who := range s.Fight.Roster() {
		p.Sides[who.Side] = words.Join(p.Sides[who.Side], l.Called(who.Name))
	}
	return p
}

// Render implements ui.Props.
func (p Preview) Render() ui.Node {
	l, list := p.Voice.Lang, state.Place{}.Query()
	if p.Fault != "" {
		return screen("unreadable", ui.Box("section.card lone",
			ui.Text("h1", l.T("Lien illisible", "Unreadable link")),
			ui.E("p", ui.A{"role", "alert"}, ui.T(p.Fault)),
			ui.Box("div.row", linkTo(p.Voice, "button", list, l.T("Mes combats", "My fights")))))
	}
	sides := ui.Each(p.Sides[:], func(side int, names string) ui.Node {
		return ui.Slot(names != "", ui.Box("div", ui.Text("h2", sideName(l, fight.Side(side))), ui.Text("p", names)))
	})
	return screen("preview", ui.Box("section.card lone",
		ui.Text("h1", p.Name), ui.Text("p.note", p.Census), ui.Box("div.offers", sides...),
		ui.Text("p.note", p.Note),
		ui.Box("div.row",
			press("button primary", state.KeepPreview{}, l.T("Garder", "Keep")),
			linkTo(p.Voice, "button", list, l.T("Ignorer", "Discard")))))
}
