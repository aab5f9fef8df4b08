package view

import (
	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/ui"
	"github.com/mouche/mouche/app/words"
)

// combat returns the name and the content of the fight view's screen.
func (p *Page) combat() (string, ui.Node) {
	c, l := &p.m.Combat, p.l
	if !p.live() {
		return "waiting", ui.Box("section.card lone", ui.Text("h1", l.T("Combats", "Fights")),
			ui.Text("p", l.T("Les combats vivent sur votre appareil. Ils s'affichent dès que l'application est chargée, ce qui demande JavaScript.",
				"Fights live on your device. They show as soon as the app has loaded, which needs JavaScript.")))
	}
	switch c.Screen {
	case state.PreviewScreen:
		return "preview", p.preview()
	case state.BoardScreen:
		return "board-" + c.Fight.ID, p.board()
	case state.EditScreen:
		return "edit-" + c.Who.ID, p.editor()
	case state.AimScreen, state.EntryScreen:
		return "fight-" + c.Game.Key, p.shot(c.Draft, p.duel())
	default:
		return "fights", p.fights()
	}
}

func (p *Page) census(f *fight.Fight) string {
	l := p.l
	return words.Join(p.m.Games.Find(f.Rules).Short,
		l.Count(len(f.Combatants), words.Both("combattant", "combatant"), words.Both("combattants", "combatants")),
		ui.If(f.Log != nil, l.Count(len(f.Log), words.Both("tir", "shot"), words.Both("tirs", "shots"))))
}

func (p *Page) fights() ui.Node {
	l, lib := p.l, p.m.Combat.Library
	kept := ui.Each(lib.Fights(), func(_ int, f *fight.Fight) ui.Node {
		name := state.Called(l, f.Name)
		return ui.Box("li",
			ui.E("a", ui.A{"href", p.m.Href(state.Place{Fight: f.ID}.Query())}, ui.Text("b", name), ui.Text("small", p.census(f))),
			sign(state.DeleteFight(f.ID), "×", l.T("Supprimer « {} »", "Delete “{}”", name)))
	})
	fresh := ui.Each(p.m.Games, func(_ int, g *game.Game) ui.Node {
		start := func(class string, sample bool, label string) ui.Node {
			return button(class, state.NewFight(g.Key, sample), ui.A{"aria-label", label + ", " + g.Name}, ui.T(label))
		}
		return ui.Box("li", ui.Text("b", g.Name), ui.Box("div.row", start("button", true, l.T("Exemple", "Sample")), start("button solid", false, l.T("Créer", "Create"))))
	})
	strays := ui.Box("div.banner", ui.Text("p", l.T("Des données de cet appareil sont abîmées, ou viennent d'une version plus récente. Mouche n'y touche pas.",
		"Some data on this device is damaged, or comes from a newer version. Mouche leaves it untouched.")), press("button", state.SaveStrays, l.T("Les télécharger", "Download it")))
	return ui.Box("div.prose",
		ui.Box("div.bar", ui.Text("h1", l.T("Combats", "Fights")), ui.If(lib.CanUndo(), p.undo())),
		ui.Slot(lib.HasStrays(), strays),
		ui.Slot(len(kept) > 0, card(l.T("Sur cet appareil", "On this device"), ui.Box("ul.list", kept...))),
		card(l.T("Nouveau combat", "New fight"),
			ui.Text("p.note", l.T("Saisissez chacun une fois, puis tirez en trois gestes. Tout reste sur cet appareil.", "Enter everyone once, then shoot in three taps. Everything stays on this device.")),
			ui.Box("ul.list", fresh...)),
		ui.Box("div.row", press("button", state.PickImport, l.T("Importer un fichier", "Import a file")), p.pasteButton("button")),
		ui.E("input", ui.A{"id", state.FileControl, "type", "file", "accept", ".json,application/json", "hidden", "true"}))
}

func (p *Page) undo() ui.Node {
	return button("button", ui.If(p.m.Combat.Library.CanUndo(), state.Undo), ui.A{"id", "undo"},
		icon("M9 4L4 9l5 5M4 9h10a6 6 0 0 1 0 12h-3"), ui.Text("span", p.l.T("Annuler", "Undo")))
}

func (p *Page) preview() ui.Node {
	c, l := &p.m.Combat, p.l
	list := state.Place{}.Query()
	if c.PreviewFault != nil {
		return ui.Box("section.card lone", ui.Text("h1", l.T("Lien illisible", "Unreadable link")),
			ui.E("p", ui.A{"role", "alert"}, ui.T(c.PreviewFault(l))), ui.Box("div.row", p.linkTo("button", list, l.T("Mes combats", "My fights"))))
	}
	f := c.Preview
	sides := ui.Each(fight.SideField().Options, func(side int, o link.Option) ui.Node {
		var names []string
		for _, who := range f.Combatants {
			names = append(names, ui.If(who.Side == side, state.Called(l, who.Name)))
		}
		return ui.Box("div", ui.Text("h2", l.Say(o.Label)), ui.Text("p", words.Join(names...)))
	})
	return ui.Box("section.card lone",
		ui.Text("h1", state.Called(l, f.Name)), ui.Text("p.note", p.census(f)), ui.Box("div.offers", sides...),
		ui.Text("p.note", l.T("Ce combat vient d'un lien. Le garder l'ajoute aux vôtres, sans rien remplacer.", "This fight comes from a link. Keeping it adds it to yours, and replaces nothing.")),
		ui.Box("div.row", press("button primary", state.KeepPreview, l.T("Garder", "Keep")), p.linkTo("button", list, l.T("Ignorer", "Discard"))))
}

func (p *Page) back(to state.Place, label string) ui.Node {
	return ui.E("a.sign", ui.A{"href", p.m.Href(to.Query()), "aria-label", label, "title", label}, icon("M15 5l-7 7 7 7"))
}

// duel heads a shot of the fight: who shoots whom, with which weapon, or where it stands in the log.
func (p *Page) duel() ui.Node {
	c, l := &p.m.Combat, p.l
	var detail string
	var weapons ui.Node
	if c.Screen == state.EntryScreen {
		e := c.Fight.Log[c.Entry]
		detail = words.Join(l.T("Tir {}", "Shot {}", words.Int(c.Entry+1)), state.RoundName(l, e.Round), state.Provenance(l, e))
		if e.Was != "" {
			detail += l.T(" (d'abord : {})", " (at first: {})", p.tell(e.Was).verdict)
		}
	} else if detail = words.Join(state.RoundName(l, c.Fight.Round), c.Who.Weapon().Name); len(c.Who.Weapons) > 1 {
		weapons = p.weapons()
	}
	return ui.Box("div",
		ui.Box("div.bar", p.back(state.Place{Fight: c.Fight.ID}, l.T("Retour à la grille", "Back to the grid")),
			ui.Box("div.title", ui.Text("h1", state.Called(l, state.Duel(l, c.Draft))), ui.Text("small", detail)), p.undo()),
		weapons)
}

// weapons switches the weapon that the combatant on screen has in hand.
func (p *Page) weapons() ui.Node {
	who := p.m.Combat.Who
	return ui.Box("div.segments", ui.Each(who.Weapons, func(i int, w fight.Weapon) ui.Node {
		if w.Name == "" {
			w.Name = p.l.T("Arme {}", "Weapon {}", words.Int(i+1))
		}
		return choice(game.Choice{Label: w.Name, Chosen: i == who.Held, Do: state.Hold(i)})
	})...)
}
