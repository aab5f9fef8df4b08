package view

import (
	"slices"
	"strconv"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/picture"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/ui"
	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/rules/body"
)

// Roster lists the combatants in turn order, each with its state.
type Roster struct {
	Lang   words.Lang
	Fight  ui.Ref[fight.Fight]
	Wounds ui.Ref[fight.Wounds]
	Chosen []fight.ID
	Role   Role
	Ranked int // how many have their rank, while the order is being given; else -1
}

func rosterOf(m *state.Model, f *fight.Fight) Roster {
	s := m.Sitting(f.ID)
	r := Roster{Lang: m.Lang, Fight: ui.RefTo(f), Wounds: ui.RefTo(&m.Wounds), Chosen: []fight.ID{s.Selected}, Ranked: -1}
	if s.Group.Open {
		r.Chosen = s.Group.Members
	}
	if s.Picking == state.PickingOrder {
		r.Ranked = s.Ranked()
	}
	return r
}

// Render implements ui.Props.
func (r Roster) Render() ui.Node {
	l, f := r.Lang, r.Fight.Get()
	initials, acted, turn, tallies := f.Initials(), f.Acted(), f.Turn(), r.Wounds.Get().Tallies(f)
	var creatures []string
	rows := ui.Each(f.Roster(), func(i int, c *fight.Combatant) ui.Node {
		row := RosterRow{
			Lang: l, Book: f.Book, Who: ui.RefTo(c), Round: f.Round, Badge: badgeOf(c, initials),
			Still:  r.Role == Watching,
			Figure: figureOf(l, f, c, tallies[c.ID]),
			Acted:  acted[c.ID], Turn: c == turn, Chosen: slices.Contains(r.Chosen, c.ID) || i < r.Ranked,
		}
		if leader := f.Find(c.Follows); leader != nil {
			row.Leader = l.Called(leader.Name)
		}
		if name := row.Figure.Creature; name != "" && !slices.Contains(creatures, name) {
			creatures = append(creatures, name)
		}
		return ui.Component(row)
	})
	definitions := ui.Each(creatures, func(_ int, name string) ui.Node { return ui.Component(creature{rosterPrefix, name}) })
	return ui.Box("section.card roster",
		ui.Box("div.bar",
			ui.Text("h2", l.T("Ordre du tour", "Turn order")),
			ui.If(r.Role == Mastering, press("quiet", when(len(rows) > 1, state.Pick{Picking: state.PickingOrder}), l.T("Réordonner", "Reorder"))),
			ui.If(r.Role == Mastering, button("quiet", state.Show{Dialog: state.EnlistDialog}, ui.A{"id", "add"}, ui.T(l.T("+ Ajouter", "+ Add"))))),
		ui.Box("ol", rows...),
		ui.SVG("svg", ui.A{"data-defs", "true", "aria-hidden", "true"},
			ui.SVG("defs", nil, slices.Insert(definitions, 0, ui.Component(figure{rosterPrefix}))...)))
}

// rosterPrefix keeps the roster's outlines apart from those of a diagram on the same page.
const rosterPrefix = "small-"

// A RosterRow is one combatant of the Roster.
type RosterRow struct {
	Lang   words.Lang
	Book   *fight.Rulebook
	Who    ui.Ref[fight.Combatant]
	Round  int
	Badge  Badge
	Figure Figure
	Leader string // whom it follows

	Acted, Turn, Chosen bool
	Still               bool // it is no button
}

// Render implements ui.Props.
func (r RosterRow) Render() ui.Node {
	l, who := r.Lang, r.Who.Get()
	counters := ui.Each(who.Counters(), func(_ int, c fight.Counter) ui.Node { return counter(l, c) })
	class := ui.If(r.Acted, "acted ") + ui.If(who.Out, "out")
	cells := []ui.Node{
		r.Badge.draw(),
		ui.Box("span.about",
			ui.Box("b", ui.T(l.Called(who.Name)), ui.Text("span.unseen", ui.If(r.Acted, l.T(", a joué", ", has acted")))),
			ui.Text("small", r.state())),
		ui.Box("span.counters", counters...),
		r.Figure.draw(),
	}
	row := ui.Box("div."+class, cells...)
	if !r.Still {
		row = button(class, state.Select{Who: who.ID}, ui.A{"aria-pressed", flag(r.Chosen)}, cells...)
	}
	return ui.E("li", ui.A{"aria-current", flag(r.Turn)}, row)
}

// state words all that is not as usual.
func (r RosterRow) state() string {
	l, who := r.Lang, r.Who.Get()
	text := words.Join(weaponText(l, who), ui.If(who.Hidden, l.T("caché", "hidden")), ui.If(r.Leader != "", l.T("suit {}", "follows {}", r.Leader)))
	for _, field := range r.Book.Fight.Stances {
		if option := field.Of(who.Stats.Values()); option > 0 {
			text = words.Join(text, r.Book.Fight.Stance(l, field, option))
		}
	}
	for _, e := range who.Stats.Effects() {
		text = words.Join(text, ui.If(e.On(r.Round), effectText(l, e)))
	}
	return text
}

// A Figure shows where a combatant has been hit.
type Figure struct {
	Creature string // empty for a humanoid
	Tally    fight.Tally
	Spoken   string
}

func figureOf(l words.Lang, f *fight.Fight, who *fight.Combatant, tally fight.Tally) Figure {
	figure := Figure{Tally: tally}
	if kind := f.Book.Fight.Creature; kind != nil && kind(who.Stats.Values()) != nil {
		figure.Creature = kind(who.Stats.Values()).Name
	}
	for part, n := range tally {
		if n > 0 {
			where := ui.If(body.Part(part) != body.None, " "+l.In(body.Part(part)))
			figure.Spoken = words.Join(figure.Spoken, woundCount(l, n)+where)
		}
	}
	return figure
}

func (f Figure) draw() ui.Node {
	use := func(id string, wounds int) ui.Node {
		return ui.SVG("use", ui.A{"href", "#" + rosterPrefix + id, "data-wounds", strconv.Itoa(min(wounds, 2))})
	}
	shapes, radius := []ui.Node{use(figureID, f.Tally[body.None])}, body.Radius
	for _, part := range body.Parts() {
		if n := f.Tally[part]; n > 0 {
			shapes = append(shapes, use(figureID+"-"+part.String(), n))
		}
	}
	if f.Creature != "" {
		shapes, radius = []ui.Node{use(f.Creature, f.Tally.Total())}, picture.CreatureRadius
	}
	corner, side := strconv.Itoa(-radius), strconv.Itoa(2*radius)
	attrs := ui.A{"viewBox", corner + " " + corner + " " + side + " " + side, "aria-hidden", "true"}
	total := f.Tally.Total()
	return ui.Box("span.figure",
		ui.SVG("svg", attrs, shapes...),
		ui.E("span", ui.A{"aria-hidden", "true"}, ui.If(total > 0, ui.T(words.Int(total)))),
		ui.Text("span.unseen", f.Spoken))
}
