package view

import (
	"slices"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/ui"
)

// shown is a shot with what several of its cards need.
type shown struct {
	game.Draft
	odds    game.Odds
	outcome game.Outcome // zero without dice
	setup   string       // changes with anything but the dice
	whole   string       // changes with anything
	logged  bool         // its dice cannot be changed
}

// shot returns the screen of one shot, on the front page or in a fight, under a heading.
func (p *Page) shot(d game.Draft, heading ui.Node) ui.Node {
	s := shown{Draft: d, logged: p.m.View == state.FightView && p.m.Combat.Screen == state.EntryScreen}
	if d.Shot != nil {
		s.odds = d.Shot.Odds(p.l)
		s.setup = "?" + d.Query(link.Once, link.Shooter, link.Weapon, link.Target, link.Distance, link.Scene, link.Reading)
		s.whole = key(s.setup, d.Query(link.Roll, link.Aside), flag(s.logged))
	}
	if d.Rolled() {
		s.outcome = d.Shot.Outcome(p.l)
	}
	return p.form("shot",
		ui.Box("div.heading", heading),
		ui.Box("div.answer", p.dock(s), p.strip(s)),
		ui.Box("div.scene", p.lead(s), p.diagram(s)),
		p.result(s), p.forms(s),
		p.memo.Part("advice", key(s.setup, flag(s.logged)), func() ui.Node { return p.advice(d) }),
		p.carried(d))
}

// claim heads the front page: who shoots whom, and the way into the log of the fight that sent the shot.
func (p *Page) claim() ui.Node {
	l, d := p.l, p.m.Single
	duel := state.Duel(l, d)
	if duel == "" && !d.Form.Has(game.TicketKey) {
		return ui.Text("h1.unseen", l.T("Un tir : {}", "A shot: {}", d.Game.Name))
	}
	var action ui.Node
	switch f, at := p.m.Claim(); {
	case at >= 0:
		action = p.linkTo("button", state.Place{Fight: f.ID, Entry: f.Log[at].ID}.Query(), l.T("Déjà au journal", "Already in the log"))
	case f != nil && d.Settled():
		action = press("button", state.FileShot, l.T("Ajouter au journal de « {} »", "Add to the log of “{}”", state.Called(l, f.Name)))
	}
	return ui.Box("div.bar", ui.Text("h1", state.Called(l, duel)), action, sign(game.Detach, "×", l.T("Détacher ce tir de son combat", "Detach this shot from its fight")))
}

// lead returns the field that changes most from one shot to the next, with its shortcuts.
func (p *Page) lead(s shown) ui.Node {
	c := p.controlOf(s.Sheet, s.Field(s.Game.Lead))
	c.note = s.odds.Place
	return ui.Box("div.card lead", p.field(c), ui.Box("div.segments", ui.Each(s.odds.Shortcuts, func(_ int, c game.Choice) ui.Node { return choice(c) })...))
}

func choice(c game.Choice) ui.Node {
	return button("", c.Do, ui.A{"aria-pressed", flag(c.Chosen)}, ui.T(c.Label), ui.If(c.Detail != "", ui.Text("b", c.Detail)))
}

func (p *Page) forms(s shown) ui.Node {
	l, g := p.l, s.Game
	var others []*fight.Combatant
	if c := &p.m.Combat; p.m.View == state.FightView && c.Foe != nil {
		others = slices.DeleteFunc(c.Fight.Opponents(1-c.Foe.Side), func(o *fight.Combatant) bool { return o == c.Foe })
	}
	return ui.Box("div.forms",
		card(l.T("Tireur", "Shooter"), append(p.fields(s.Sheet, g.Shooter...), p.rare(g, s.Sheet), p.lasting())...),
		ui.If(g.Target != nil, card(l.T("Cible", "Target"), p.fields(s.Sheet, g.Target...)...)),
		p.crowd(g, s.Sheet, others), p.readings(s))
}

// lasting says, before a shot in a fight, which changes outlive it.
func (p *Page) lasting() ui.Node {
	return ui.Text("p.note", ui.If(p.m.View == state.FightView && p.m.Combat.Screen == state.AimScreen,
		p.l.T("Modificateurs, visée et Courage ne valent que pour ce tir. Tout autre changement reste acquis aux combattants.",
			"Modifiers, aim and Courage are for this shot only. Any other change stays with the combatants.")))
}

// rare folds away the fields that few tables use, unless this one does.
func (p *Page) rare(g *game.Game, s link.Sheet) ui.Node {
	if g.Rare == nil {
		return nil
	}
	used := slices.ContainsFunc(g.Rare, func(key string) bool { return s.Form[key] != nil })
	return p.fold("rare", used, slices.ContainsFunc(g.Rare, s.Bad), ui.Text("span", p.l.T("Autres réglages", "More settings")), p.fields(s, g.Rare...)...)
}

// readings returns the switches between readings of the rules, each option with its effect on this shot.
func (p *Page) readings(s shown) ui.Node {
	var switches []ui.Node
	for _, f := range s.Fields {
		if f.Role != link.Reading {
			continue
		}
		c := p.controlOf(s.Sheet, f)
		switches = append(switches, p.memo.Part(c.id(), key(s.setup, c.text, c.problem), func() ui.Node {
			return p.reading(c, func(o link.Option) string {
				d := s.Draft
				if !c.chosen(o) {
					d = d.Play(link.Set(f.Key, o.Key), nil)
				}
				if !d.Possible() {
					return ""
				}
				return d.Shot.Effect(p.l, f.Key)
			})
		}))
	}
	return ui.Slot(switches != nil, card(p.l.T("Lectures des règles", "Readings of the rules"), switches...))
}

func (p *Page) reading(c control, effect func(link.Option) string) ui.Node {
	return ui.Box(ui.Keyed(c.name, "field stacked"), ui.Text("span.label", p.l.Say(c.Label)), p.segments(c, "options", effect), errorOf(c))
}

// carried returns what a posted form must hold besides its controls.
func (p *Page) carried(d game.Draft) ui.Node {
	inputs := []ui.Node{hidden(game.RulesKey, d.Game.Key), ui.If(p.m.Forced, hidden(state.LangKey, p.l.String()))}
	for _, f := range d.Fields {
		if (f.Role == link.Aside || f.Role == link.Roll && !d.Applies(f)) && d.Form.Has(f.Key) {
			inputs = append(inputs, hidden(f.Key, d.Form.Get(f.Key)))
		}
	}
	return ui.E("div", ui.A{"hidden", "true"}, inputs...)
}
