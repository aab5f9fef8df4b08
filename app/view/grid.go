package view

import (
	"strconv"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/ui"
)

// mostCells is the largest grid shown whole. A larger one shows one shooter's odds at a time.
const mostCells = 200

// grid gives each shooter's odds on each opponent.
func (p *Page) grid() ui.Node {
	c, l := &p.m.Combat, p.l
	f := c.Fight
	foes := [2][]*fight.Combatant{f.Opponents(0), f.Opponents(1)}
	folded, last := 2*len(foes[0])*len(foes[1]) > mostCells, f.LastFoes()
	return ui.Box("div.grid", ui.Each(fight.SideField().Options, func(side int, o link.Option) ui.Node {
		targets := ""
		for _, foe := range foes[side] {
			targets += key(foe.ID, foe.Name, foe.Stats)
		}
		var rows []ui.Node
		for i := range f.Combatants {
			if who := &f.Combatants[i]; who.Side == side {
				r := row{who: who, foes: foes[side], folded: folded, open: !who.Out && (!folded || c.Row == who.ID)}
				if foe := f.Find(last[who.ID]); state.CanShoot(who, foe) && c.Volley == nil {
					r.again = foe
				}
				rows = append(rows, p.memo.Part(who.ID, p.rowKey(r, targets), func() ui.Node { return p.row(r) }))
			}
		}
		add := [...]string{l.T("Ajouter un personnage", "Add a character"), l.T("Ajouter un adversaire", "Add an opponent")}[side]
		return card(l.Say(o.Label), ui.Box("div", rows...), press("quiet", state.Recruit(side), "+ "+add))
	})...)
}

// A row is one shooter of the grid.
type row struct {
	who, again   *fight.Combatant // again is whom a repeat would shoot at
	foes         []*fight.Combatant
	folded, open bool
}

func (p *Page) rowKey(r row, targets string) string {
	c, who := &p.m.Combat, r.who
	k := key(who.Name, who.Weapon().Name, flag(who.Out), flag(r.folded), flag(r.open))
	if r.again != nil {
		k = key(k, r.again.ID, r.again.Name)
	}
	if r.open {
		k = key(k, who.Stats, who.Weapon().Stats, c.Fight.Scene, targets, flag(c.Volley != nil), c.Volley[who.ID])
		for _, foe := range r.foes[:ui.If(len(c.Fight.Distances) > 0, len(r.foes))] {
			k = key(k, c.Fight.Distances[fight.Pair(who.ID, foe.ID)])
		}
	}
	return k
}

func (p *Page) row(r row) ui.Node {
	c, l, who := &p.m.Combat, p.l, r.who
	name := state.Called(l, who.Name)
	var repeat, unfold ui.Node
	if r.again != nil {
		foe := state.Called(l, r.again.Name)
		repeat = button("button again", state.Repeat(who.ID, r.again.ID), ui.A{"aria-label", l.T("{} tire encore sur {}", "{} shoots again at {}", name, foe)},
			icon("M20 12a8 8 0 1 1-3-6.2M18 2v5h-5"), ui.Text("span", foe))
	}
	if r.folded && !who.Out {
		unfold = button("sign unfold", state.ShowRow(ui.If(!r.open, who.ID)), ui.A{"aria-expanded", flag(r.open), "aria-label", l.T("Chances de {}", "Odds of {}", name)}, icon("M6 9l6 6 6-6"))
	}
	var cells []ui.Node
	if r.open {
		cells = ui.Each(r.foes, func(_ int, foe *fight.Combatant) ui.Node { return p.cell(who, foe) })
	}
	detail, out := who.Weapon().Name, l.T("Mettre {} hors de combat", "Take {} out of the fight", name)
	if who.Out {
		detail, out = l.T("hors de combat", "out of the fight"), l.T("Remettre {} en jeu", "Bring {} back", name)
	}
	return ui.Box("div.shooter"+ui.If(who.Out, " out"),
		ui.Box("div.bar",
			ui.E("a.who", ui.A{"href", p.m.Href(state.Place{Fight: c.Fight.ID, Who: who.ID}.Query())}, ui.Text("b", name), ui.Text("small", detail)),
			ui.Slot(repeat != nil, repeat), ui.Slot(unfold != nil, unfold),
			button("sign", state.ToggleOut(who.ID), ui.A{"aria-label", out, "title", out},
				icon(map[bool]string{false: "M12 3a9 9 0 1 0 .01 0M6 6l12 12", true: "M12 3a9 9 0 1 0 .01 0M8 12l3 3 5-6"}[who.Out]))),
		ui.E("div.cells", ui.A{"role", "group", "aria-label", l.T("Cibles de {}", "Targets of {}", name)}, cells...))
}

func (p *Page) cell(who, foe *fight.Combatant) ui.Node {
	c, l := &p.m.Combat, p.l
	odds, volley := c.Book.Odds(c.Game, c.Fight.Setup(who, foe)), c.Volley != nil
	text, tone := l.T("pas de tir", "no shot"), -1
	if odds.Possible {
		text, tone = l.Percent(odds.Hit), min(odds.Hit.Scaled(100)/20, 4)
	} else if odds.Faulty {
		text = l.T("à corriger", "to correct")
	}
	return button("", ui.If(odds.Possible || !volley, state.Cell(who.ID, foe.ID)),
		ui.A{"data-tone", strconv.Itoa(tone), "aria-pressed", ui.If(volley, flag(c.Volley[who.ID] == foe.ID))},
		ui.Text("small", state.Called(l, foe.Name)), ui.Text("b", text))
}
