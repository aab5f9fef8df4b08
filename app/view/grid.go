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

// Grid gives each shooter's odds on each opponent, with their distance. It is
// the map's text equivalent.
type Grid struct {
	Lang  words.Lang
	Sides [fight.SideCount][]Shooter
}

// A Shooter is one row of the grid.
type Shooter struct {
	Voice  state.Voice
	Fight  fight.ID
	Who    ui.Ref[fight.Combatant]
	Again  Named // whom a repeat would shoot at, if anyone
	Folded bool  // the grid shows one row at a time
	Open   bool
	Anyone bool // its cells are for everyone, friends too
	Cells  []GridCell
}

// A GridCell is one shot of the grid.
type GridCell struct {
	Foe            Named
	Odds, Distance string
	Tone           int
	Pressed        string // whether it is in the volley, while there is one
	Enabled        bool
}

func gridOf(m *state.Model, s state.BoardScreen) Grid {
	f, sitting := s.Fight, m.Sitting(s.Fight.ID)
	folded := 2*len(f.Against(fight.Characters))*len(f.Against(fight.Opponents)) > mostCells
	lastFoes := f.LastFoes()
	grid := Grid{Lang: m.Lang}
	for _, who := range f.Roster() {
		row := Shooter{Voice: m.Voice(), Fight: f.ID, Who: ui.RefTo(who), Folded: folded, Anyone: sitting.Anyone == who.ID}
		if foe := f.Find(lastFoes[who.ID]); foe != nil && s.Volley == nil && fight.MayShoot(who, foe) == nil {
			row.Again = Named{foe.ID, m.Lang.Called(foe.Name)}
		}
		row.Open = !who.Out && who.Armed() && (!folded || sitting.Row == who.ID)
		for _, foe := range f.Combatants {
			if row.Open && foe != who && foe.Standing() && (row.Anyone || who.Side.Opposes(foe.Side)) {
				row.Cells = append(row.Cells, cellOf(m, s, who, foe))
			}
		}
		grid.Sides[who.Side] = append(grid.Sides[who.Side], row)
	}
	return grid
}

func cellOf(m *state.Model, s state.BoardScreen, who, foe *fight.Combatant) GridCell {
	l, odds := m.Lang, m.Odds(s.Fight, who, foe)
	cell := GridCell{
		Foe: Named{foe.ID, l.Called(foe.Name)}, Odds: odds.Obstacle.Say(l), Tone: -1,
		Distance: lengthOf(l, s.Fight, odds.Distance, odds.Typed), Enabled: odds.Possible() || s.Volley == nil,
	}
	if odds.Possible() {
		cell.Odds, cell.Tone = l.WholePercent(odds.Hit), min(odds.Hit.Scaled(100)/20, 4)
	}
	if s.Volley != nil {
		cell.Pressed = flag(s.Volley[who.ID] == foe.ID)
	}
	return cell
}

// Render implements ui.Props.
func (g Grid) Render() ui.Node {
	l := g.Lang
	side := func(side fight.Side, add string) ui.Node {
		rows := ui.Each(g.Sides[side], func(_ int, row Shooter) ui.Node { return ui.Component(row) })
		return card(sideName(l, side), ui.Box("div", rows...), press("quiet", state.Recruit{Side: side}, "+ "+add))
	}
	return ui.Box("div.grid",
		side(fight.Characters, l.T("Ajouter un personnage", "Add a character")),
		side(fight.Opponents, l.T("Ajouter un adversaire", "Add an opponent")),
		ui.If(g.Sides[fight.Neutrals] != nil, side(fight.Neutrals, l.T("Ajouter un neutre", "Add a neutral"))))
}

// Render implements ui.Props.
func (s Shooter) Render() ui.Node {
	l, who := s.Voice.Lang, s.Who.Get()
	name := l.Called(who.Name)
	outline, out := outIcon, l.T("Mettre {} hors de combat", "Take {} out of the fight", name)
	if who.Out {
		outline, out = inIcon, l.T("Remettre {} en jeu", "Bring {} back", name)
	}
	sheet := s.Voice.Href(state.Place{Fight: s.Fight, Who: who.ID}.Query())
	cells := ui.Each(s.Cells, s.cell)
	return ui.Box("div.shooter"+ui.If(who.Out, " out"),
		ui.Box("div.bar",
			ui.E("a.who", ui.A{"href", sheet}, ui.Text("b", name), ui.Text("small", weaponText(l, who))),
			s.repeat(name), s.unfold(name), s.anyone(name),
			button("sign", fight.SetOut{Who: who.ID, Out: !who.Out}, ui.A{"aria-label", out, "title", out}, icon(outline))),
		ui.E("div.cells", ui.A{"role", "group", "aria-label", l.T("{} : cibles", "Targets of {}", name)}, cells...))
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
	who, open := s.Who.Get(), s.Open
	if !s.Folded || who.Out || !who.Armed() {
		return ui.Slot(false, nil)
	}
	attrs := ui.A{"aria-expanded", flag(open), "aria-label", s.Voice.T("{} : chances", "Odds of {}", name)}
	return button("sign unfold", state.ShowRow{Who: ui.If(!open, who.ID)}, attrs, icon(downIcon))
}

func (s Shooter) anyone(name string) ui.Node {
	label := s.Voice.T("{} : viser aussi alliés et neutres", "{}: aim at friends and neutrals too", name)
	attrs := ui.A{"aria-pressed", flag(s.Anyone), "aria-label", label, "title", label}
	return ui.Slot(s.Open, button("sign anyone", state.ShowAnyone{Who: ui.If(!s.Anyone, s.Who.Get().ID)}, attrs, ui.T("⋯")))
}

func (s Shooter) cell(_ int, c GridCell) ui.Node {
	attrs := ui.A{"data-tone", strconv.Itoa(c.Tone), "aria-pressed", c.Pressed}
	return button("", when(c.Enabled, state.Cell{Who: s.Who.Get().ID, Foe: c.Foe.ID}), attrs,
		ui.Text("small", c.Foe.Name), ui.Text("b", c.Odds), ui.Text("small", c.Distance))
}
