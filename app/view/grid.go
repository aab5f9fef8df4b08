package view

import (
	"strconv"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/ui"
	"github.com/mouche/mouche/app/words"
)

// mostCells is the largest grid shown whole. A larger one shows one shooter's
// odds at a time.
const mostCells = 200

// Grid gives each shooter's odds on each opponent.
type Grid struct {
	Lang  words.Lang
	Sides [2][]Shooter
}

// A Shooter is one row of the grid.
type Shooter struct {
	Voice  state.Voice
	Fight  fight.ID
	Who    ui.Ref[fight.Combatant]
	Again  Named // whom a repeat would shoot at, if anyone
	Folded bool  // the grid shows one row at a time
	Cells  Cells // zero if the row is closed
}

// Cells are the odds of one shooter.
type Cells struct {
	Book   ui.Ref[fight.Rulebook]
	Header ui.Ref[fight.Header]
	Cache  ui.Ref[fight.OddsCache]
	Foes   []ui.Ref[fight.Combatant]
	Volley bool
	Chosen fight.ID // in the volley
}

func gridOf(m *state.Model, s state.BoardScreen) Grid {
	f := s.Fight
	var foes [2][]ui.Ref[fight.Combatant]
	for side := range foes {
		for _, foe := range f.Against(fight.Side(side)) {
			foes[side] = append(foes[side], ui.RefTo(foe))
		}
	}
	folded := 2*len(foes[0])*len(foes[1]) > mostCells
	lastFoes := f.LastFoes()

	grid := Grid{Lang: m.Lang}
	for _, who := range f.Roster() {
		row := Shooter{Voice: m.Voice(), Fight: f.ID, Who: ui.RefTo(who), Folded: folded}
		if foe := f.Find(lastFoes[who.ID]); foe != nil && s.Volley == nil && fight.MayShoot(who, foe) == nil {
			row.Again = Named{foe.ID, m.Lang.Called(foe.Name)}
		}
		if !who.Out && (!folded || m.Sitting(f.ID).Row == who.ID) {
			row.Cells = Cells{
				Book: ui.RefTo(f.Book), Header: ui.RefTo(f.Header), Cache: ui.RefTo(&m.Cache),
				Foes: foes[who.Side], Volley: s.Volley != nil, Chosen: s.Volley[who.ID],
			}
		}
		grid.Sides[who.Side] = append(grid.Sides[who.Side], row)
	}
	return grid
}

// Render implements ui.Props.
func (g Grid) Render() ui.Node {
	l := g.Lang
	side := func(side fight.Side, add string) ui.Node {
		rows := ui.Each(g.Sides[side], func(_ int, row Shooter) ui.Node { return ui.Component(row) })
		return card(l.Say(fight.SideField.Option(side).Label),
			ui.Box("div", rows...),
			press("quiet", state.Recruit{Side: side}, "+ "+add))
	}
	return ui.Box("div.grid",
		side(fight.Characters, l.T("Ajouter un personnage", "Add a character")),
		side(fight.Opponents, l.T("Ajouter un adversaire", "Add an opponent")))
}

// Render implements ui.Props.
func (s Shooter) Render() ui.Node {
	l, who := s.Voice.Lang, s.Who.Get()
	name := l.Called(who.Name)
	detail, outline, out := who.Weapon().Name, outIcon, l.T("Mettre {} hors de combat", "Take {} out of the fight", name)
	if who.Out {
		detail, outline, out = l.T("hors de combat", "out of the fight"), inIcon, l.T("Remettre {} en jeu", "Bring {} back", name)
	}
	sheet := s.Voice.Href(state.Place{Fight: s.Fight, Who: who.ID}.Query())
	cells := ui.Each(s.Cells.Foes, func(_ int, foe ui.Ref[fight.Combatant]) ui.Node { return s.cell(foe.Get()) })
	return ui.Box("div.shooter"+ui.If(who.Out, " out"),
		ui.Box("div.bar",
			ui.E("a.who", ui.A{"href", sheet}, ui.Text("b", name), ui.Text("small", detail)),
			s.repeat(name), s.unfold(name),
			button("sign", fight.SetOut{Who: who.ID, Out: !who.Out}, ui.A{"aria-label", out, "title", out}, icon(outline))),
		ui.E("div.cells", ui.A{"role", "group", "aria-label", l.T("Cibles de {}", "Targets of {}", name)}, cells...))
}

func (s Shooter) repeat(name string) ui.Node {
	if s.Again.ID == "" {
		return ui.Slot(false, nil)
	}
	spoken := s.Voice.T("{} tire encore sur {}", "{} shoots again at {}", name, s.Again.Name)
	return button("button again", state.Repeat{Who: s.Who.Get().ID, Foe: s.Again.ID}, ui.A{"aria-label", spoken},
		icon(repeatIcon), ui.Text("span", s.Again.Name))
}

func (s Shooter) unfold(name string) ui.Node {
	who, open := s.Who.Get(), s.Cells.Header.Get() != nil
	if !s.Folded || who.Out {
		return ui.Slot(false, nil)
	}
	attrs := ui.A{"aria-expanded", flag(open), "aria-label", s.Voice.T("Chances de {}", "Odds of {}", name)}
	return button("sign unfold", state.ShowRow{Who: ui.If(!open, who.ID)}, attrs, icon(downIcon))
}

func (s Shooter) cell(foe *fight.Combatant) ui.Node {
	l, who, c := s.Voice.Lang, s.Who.Get(), s.Cells
	odds := c.Cache.Get().Odds(c.Book.Get().Setup(c.Header.Get(), who, foe))
	text, tone := l.T("pas de tir", "no shot"), -1
	switch {
	case odds.Possible:
		text, tone = l.Percent(odds.Hit), min(odds.Hit.Scaled(100)/20, 4)
	case odds.Faulty:
		text = l.T("à corriger", "to correct")
	}
	attrs := ui.A{"data-tone", strconv.Itoa(tone), "aria-pressed", ui.If(c.Volley, flag(c.Chosen == foe.ID))}
	return button("", when(odds.Possible || !c.Volley, state.Cell{Who: who.ID, Foe: foe.ID}), attrs,
		ui.Text("small", l.Called(foe.Name)), ui.Text("b", text))
}
