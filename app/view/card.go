package view

import (
	"cmp"
	"slices"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/ui"
	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/rules/body"
)

// Card holds the state of one combatant, or of the group.
type Card struct {
	Voice  state.Voice
	Fight  ui.Ref[fight.Fight]
	Wounds ui.Ref[fight.Wounds]
	Who    fight.ID
	Group  []fight.ID
	Docked bool // its weapons, stances and modifiers are in the tray
}

func cardOf(m *state.Model, board state.BoardScreen) Card {
	f, s := board.Fight, m.Sitting(board.Fight.ID)
	c := Card{Voice: m.Voice(), Fight: ui.RefTo(f), Wounds: ui.RefTo(&m.Wounds)}
	switch screen := m.Screen.(type) {
	case state.AimScreen:
		c.Who = screen.Foe.ID
	case state.EntryScreen:
		c.Who = cmp.Or(m.Wounds.Victim(f, screen.Entry), screen.Entry.Foe)
	default:
		c.Who, c.Docked = s.Selected, !m.Grid && board.Volley == nil
	}
	if s.Group.Open {
		c.Group = s.Group.Members
	}
	if f.Find(c.Who) == nil && len(c.Group) == 0 {
		return Card{}
	}
	return c
}

// Render implements ui.Props.
func (c Card) Render() ui.Node {
	l, f := c.Voice.Lang, c.Fight.Get()
	switch {
	case f == nil:
		return ui.Slot(false, nil)
	case len(c.Group) > 0:
		return ui.Box("section.card sheet", ui.Text("h2", l.T("Pour tout le groupe", "For the whole group")), together(l, f, c.Group).draw())
	}
	who := f.Find(c.Who)
	sheet := state.Place{Fight: f.ID, Who: who.ID}.Query()
	return ui.Box("section.card sheet",
		ui.Box("div.bar", ui.Text("h2", l.Called(who.Name)), linkTo(c.Voice, "quiet", sheet, l.T("Ouvrir la fiche", "Open the sheet"))),
		ui.Slot(!c.Docked, alone(l, f, who).draw()),
		ui.Box("div.tags", dials(l, dialsOf(who))...),
		c.wounds(f),
		ui.Text("p.memo", who.Note),
		ui.Box("div.tags", tags(c.tools(f, who))...))
}

func (s subject) draw() ui.Node {
	rows := slices.Concat([][]Tag{s.weapons()}, s.stances(), [][]Tag{s.effects()})
	return ui.Box("div", ui.Each(rows, func(_ int, row []Tag) ui.Node { return ui.Box("div.tags", tags(row)...) })...)
}

// mostWounds is how many wounds a card lists. Earlier ones show as these are healed.
const mostWounds = 8

func (c Card) wounds(f *fight.Fight) ui.Node {
	l, wounds := c.Voice.Lang, c.Wounds.Get().Of(f, c.Who)
	if len(wounds) > mostWounds { // those that are healed make room
		wounds = slices.DeleteFunc(wounds, func(w fight.Wound) bool { return w.Entry.Healed })
	}
	return ui.Box("ul.list wounds", ui.Each(wounds[:min(len(wounds), mostWounds)], func(_ int, w fight.Wound) ui.Node {
		where := l.T("Touché", "Hit")
		if w.Part != body.None {
			where = l.Say(words.Part(w.Part))
		}
		when := words.Join(state.RoundName(l, w.Entry.Round), ui.If(w.Entry.Stray != "", l.T("tir perdu", "stray")))
		heal := Tag{Label: l.T("Soigné", "Healed"), Look: chosenIf(w.Entry.Healed), Do: fight.Heal{Entry: w.Entry.ID, Healed: !w.Entry.Healed}}
		heal.Spoken = words.Join(heal.Label, where, when)
		return ui.Box("li"+ui.If(w.Entry.Healed, ".struck"), ui.Box("span.about", ui.Text("b", where), ui.Text("small", when)), heal.draw())
	})...)
}

func (c Card) tools(f *fight.Fight, who *fight.Combatant) []Tag {
	l, roster := c.Voice.Lang, f.Roster()
	rank := slices.Index(roster, who)
	shot, acted := f.Shooters()[who.ID], f.Acted()[who.ID]
	tools := []Tag{
		{Label: l.T("↑ Plus tôt", "↑ Sooner"), Do: when(rank > 0, fight.Reorder{Who: who.ID, Rank: rank - 1})},
		{Label: l.T("↓ Plus tard", "↓ Later"), Do: when(rank < len(roster)-1, fight.Reorder{Who: who.ID, Rank: rank + 1})},
		{Label: l.T("A joué", "Has acted"), Look: chosenIf(acted), Do: when(!shot, fight.Pass{Who: who.ID, Passed: !acted})},
		{Label: l.T("Caché", "Hidden"), Look: chosenIf(who.Hidden), Do: fight.SetHidden{Who: who.ID, Hidden: !who.Hidden}},
		outTag(l, who),
	}
	if leader := f.Find(who.Follows); leader != nil {
		return append(tools, Tag{Label: l.T("Suit {}", "Follows {}", l.Called(leader.Name)), Look: Chosen, Do: fight.Follow{Who: who.ID}})
	}
	return append(tools, Tag{Label: l.T("Suivre…", "Follow…"), Do: state.PickLeader{Who: who.ID}})
}
