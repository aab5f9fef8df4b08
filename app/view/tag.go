package view

import (
	"slices"

	"github.com/mouche/mouche/app/action"
	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/ui"
	"github.com/mouche/mouche/app/words"
)

// A Tag is a small button that shows some state, and changes it in one tap.
type Tag struct {
	Label, Spoken string
	Look          Look
	Do            action.Action
}

// A Look is how a Tag is drawn.
type Look int

// The looks. Only the last three say whether they are pressed.
const (
	Tool Look = iota
	Go        // the action that the others lead up to
	Option
	Chosen
	Idle // a modifier that does not count
)

func chosenIf(chosen bool) Look {
	if chosen {
		return Chosen
	}
	return Option
}

func (t Tag) draw() ui.Node {
	class := [...]string{Tool: "tag tool", Go: "tag go", Option: "tag", Chosen: "tag", Idle: "tag idle"}[t.Look]
	return button(class, t.Do, ui.A{"aria-pressed", ui.If(t.Look >= Option, flag(t.Look == Chosen)), "aria-label", t.Spoken}, ui.T(t.Label))
}

func tags(all []Tag) []ui.Node { return ui.Each(all, func(_ int, t Tag) ui.Node { return t.draw() }) }

// Tags are a row of them.
type Tags struct{ All []Tag }

// Render implements ui.Props.
func (t Tags) Render() ui.Node { return ui.Box("div.tags", tags(t.All)...) }

// A subject is whom some tags are for: one combatant, or the group.
type subject struct {
	state.Subject
	lang    words.Lang
	fight   *fight.Fight
	members []*fight.Combatant
}

func alone(l words.Lang, f *fight.Fight, who *fight.Combatant) subject {
	return subject{state.Subject{Who: who.ID}, l, f, []*fight.Combatant{who}}
}

func together(l words.Lang, f *fight.Fight, ids []fight.ID) subject {
	s := subject{Group: true, lang: l, fight: f}
	for _, id := range ids {
		s.members = append(s.members, f.Find(id))
	}
	return s
}

func (s subject) all(holds func(*fight.Combatant) bool) bool {
	return !slices.ContainsFunc(s.members, func(c *fight.Combatant) bool { return !holds(c) })
}

// stances returns a row of tags for the cover, and one for the movement.
func (s subject) stances() [][]Tag {
	l := s.lang
	var rows [][]Tag
	for _, field := range s.fight.Book.Fight.Stances {
		var row []Tag
		for i, o := range field.Options {
			row = append(row, Tag{
				Label: s.fight.Book.Fight.Stance(l, field, i),
				Look:  chosenIf(s.all(func(c *fight.Combatant) bool { return field.Of(c.Stats.Values()) == i })),
				Do:    state.Stance{Subject: s.Subject, Key: field.Key, Option: o.Key},
			})
		}
		rows = append(rows, row)
	}
	return rows
}

// weapons returns a tag for each weapon, if there is any choice.
func (s subject) weapons() []Tag {
	var row []Tag
	if !s.Group {
		w := weaponsOf(s.lang, s.fight.Book, s.members[0])
		for i, name := range w.Names {
			row = append(row, Tag{Label: words.Excerpt(name), Look: chosenIf(i == w.Held), Do: fight.Hold{Arm: fight.Arm{Who: w.Who, Weapon: i}}})
		}
		return row
	}
	for _, c := range s.members {
		for _, w := range c.Weapons {
			do := state.Wield{Subject: s.Subject, Name: w.Name}
			if len(c.Weapons) > 1 && w.Name != "" && !slices.ContainsFunc(row, func(t Tag) bool { return t.Do == do }) {
				held := s.all(func(c *fight.Combatant) bool { return c.Weapon().Name == w.Name })
				row = append(row, Tag{Label: w.Name, Look: chosenIf(held), Do: do})
			}
		}
	}
	return row
}

// mostOffered is how many of the others' modifiers a combatant is offered.
const mostOffered = 4

// effects returns a tag for each lasting modifier, then for some that others
// have, then the one that makes a new one.
func (s subject) effects() []Tag {
	var known []fight.Modifier
	learn := func(from []*fight.Combatant, most int) {
		for _, c := range from {
			for _, e := range c.Stats.Effects() {
				if len(known) < most && !slices.Contains(known, e.Modifier) {
					known = append(known, e.Modifier)
				}
			}
		}
	}
	learn(s.members, 2*game.MaxModifiers)
	learn(s.fight.Roster(), len(known)+mostOffered)

	var row []Tag
	for _, m := range known {
		soonest := fight.Effect{Modifier: m, Until: fight.Forever}
		for _, c := range s.members {
			soonest.Until = min(soonest.Until, c.Stats.Until(m))
		}
		row = append(row, effectTag(s.lang, s.Subject, soonest, s.fight.Round))
	}
	return append(row, newEffectTag(s.lang, s.Subject, fight.OnShooter))
}

func sceneTags(l words.Lang, f *fight.Fight) Tags {
	var row []Tag
	for _, e := range f.Scene.Effects() {
		row = append(row, effectTag(l, state.Subject{}, e, f.Round))
	}
	add := newEffectTag(l, state.Subject{}, fight.OnScene)
	add.Label = l.T("± Scène", "± Scene")
	return Tags{append(row, add)}
}

func newEffectTag(l words.Lang, subject state.Subject, list fight.List) Tag {
	spoken := l.T("Ajouter un modificateur", "Add a modifier")
	if list == fight.OnScene {
		spoken = l.T("Ajouter un modificateur à la scène", "Add a modifier to the scene")
	}
	return Tag{Label: l.T("+ Modificateur", "+ Modifier"), Spoken: spoken, Do: state.DraftEffect{Subject: subject, List: list, Value: -1}}
}

func effectTag(l words.Lang, subject state.Subject, e fight.Effect, round int) Tag {
	switched := state.Affect{Subject: subject, Modifier: e.Modifier, Until: fight.Off}
	if e.On(round) {
		return Tag{Label: effectText(l, e), Look: Chosen, Do: switched}
	}
	switched.Until = fight.Forever
	return Tag{Label: effectText(l, switched.Effect), Look: Idle, Do: switched}
}

// effectText words a modifier, whose shots it bears on, and when it ends.
func effectText(l words.Lang, e fight.Effect) string {
	text := e.String()
	if e.List == fight.OnTarget {
		text = l.T("{} (comme cible)", "{} (as a target)", text)
	}
	if e.Until < fight.Forever {
		text = l.T("{} jusqu'au tour {} inclus", "{} through round {}", text, words.Int(e.Until))
	}
	return text
}

// A Dial is a counter between its − and + buttons.
type Dial struct {
	Who fight.ID
	N   int // which of the combatant's counters
	fight.Counter
}

func dialsOf(who *fight.Combatant) []Dial {
	var dials []Dial
	for i, c := range who.Counters() {
		dials = append(dials, Dial{who.ID, i, c})
	}
	return dials
}

func dials(l words.Lang, all []Dial) []ui.Node {
	return ui.Each(all, func(_ int, d Dial) ui.Node {
		step := func(by int, symbol, label string) ui.Node {
			return sign(fight.Count{Who: d.Who, Counter: d.N, By: by}, symbol, l.Called(d.Name)+", "+label)
		}
		return ui.Box("span.dial", step(-1, "−", l.T("moins", "less")), counter(l, d.Counter), step(+1, "+", l.T("plus", "more")))
	})
}

// counter shows a counter, and points out one that is empty.
func counter(l words.Lang, c fight.Counter) ui.Node {
	return ui.Box("span.counter"+ui.If(c.Empty(), " empty"),
		ui.Text("span", words.Excerpt(c.Name)), ui.T(" "), ui.Text("b", words.Int(c.Value)),
		ui.If(c.Empty(), ui.Text("span.unseen", l.T(", épuisé", ", empty"))))
}

// A Stepper is a labelled number in a dialog, between its − and + buttons.
type Stepper struct {
	Lang              words.Lang
	Label, Hint, Text string
	Less, More        action.Action
}

func (s Stepper) draw() ui.Node {
	l := s.Lang
	return ui.Box("div.field",
		ui.Box("span.label", ui.Text("span", s.Label), ui.Text("small", s.Hint)),
		ui.Box("span.dial",
			sign(s.Less, "−", s.Label+", "+l.T("moins", "less")),
			ui.Text("b", s.Text),
			sign(s.More, "+", s.Label+", "+l.T("plus", "more"))))
}
