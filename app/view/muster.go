package view

import (
	"github.com/mouche/mouche/app/action"
	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/ui"
	"github.com/mouche/mouche/app/words"
)

// Muster is the dialog that fills a fight.
type Muster struct {
	Voice    state.Voice
	Question string // about a reading, in an empty fight
	Answers  []Tag
	Sources  []Source
	Total    int
}

// A Source is a cast or a fight that combatants can be copied from.
type Source struct {
	Title string
	Tick  state.TickParty
	Rows  []Copies
}

// Copies say how many of one candidate will join.
type Copies struct {
	Lang         words.Lang
	Name, Detail string
	state.SetCopies
}

func musterOf(m *state.Model, f *fight.Fight) Muster {
	l := m.Lang
	v := Muster{Voice: m.Voice()}
	if asked := f.Book.Fight.Asks; asked != nil && len(f.Combatants) == 0 {
		v.Question = l.Say(f.Book.Fight.Question)
		for i, o := range asked.Options {
			pick := link.Pick{Control: asked.Control(), Text: o.Key}
			v.Answers = append(v.Answers, Tag{Label: l.Say(o.Label), Look: chosenIf(asked.Of(f.Scene.Values()) == i), Do: pick})
		}
	}
	for _, from := range m.Sources(f) {
		source := Source{Title: l.T("Mes personnages", "My characters"), Tick: state.TickParty{From: from.ID}}
		if !from.ID.IsCast() {
			source.Title = l.T("Survivants de « {} »", "Survivors of “{}”", l.Called(from.Name))
		}
		for _, who := range from.Combatants {
			if candidate := (state.Candidate{From: from.ID, Who: who.ID}); who.Standing() {
				copies := state.SetCopies{Candidate: candidate, Copies: m.Muster[candidate]}
				source.Rows = append(source.Rows, Copies{l, l.Called(who.Name), words.Join(sideName(l, who.Side), who.Weapon().Name), copies})
				v.Total += copies.Copies
			}
		}
		if source.Rows != nil {
			v.Sources = append(v.Sources, source)
		}
	}
	return v
}

func (v Muster) node() ui.Node { return ui.Component(v) }

// Render implements ui.Props.
func (v Muster) Render() ui.Node {
	l := v.Voice.Lang
	sources := ui.Each(v.Sources, func(_ int, s Source) ui.Node {
		return ui.Box("div",
			ui.Box("div.bar", ui.Text("h3", s.Title), press("quiet", s.Tick, l.T("Cocher le groupe", "Tick the party"))),
			ui.Box("ul.list", ui.Each(s.Rows, func(_ int, c Copies) ui.Node { return ui.Component(c) })...))
	})
	done := Trigger{ID: "enlist", Label: l.T("Terminé", "Done"), Do: state.Show{}, Primary: true}
	if v.Total > 0 {
		count := l.Count(v.Total, words.Both("combattant", "combatant"), words.Both("combattants", "combatants"))
		done.Label, done.Do = l.T("Ajouter {}", "Add {}", count), state.Enlist{}
	}
	create := func(side fight.Side, label string) Tag {
		return Tag{Label: label, Do: state.Recruit{Side: side}}
	}
	return ui.Box("div.offers muster",
		ui.Text("p", v.Question),
		ui.Box("div.answers", tags(v.Answers)...),
		ui.Box("div.offers", sources...),
		ui.Text("h3", l.T("Nouvelle fiche", "A new sheet")),
		ui.Box("div.tags", tags([]Tag{
			create(fight.Characters, l.T("+ Personnage", "+ Character")),
			create(fight.Opponents, l.T("+ Adversaire", "+ Opponent")),
			create(fight.Neutrals, l.T("+ Neutre", "+ Neutral")),
		})...),
		done.draw())
}

// Render implements ui.Props.
func (c Copies) Render() ui.Node {
	l := c.Lang
	to := func(copies int) state.SetCopies { return state.SetCopies{Candidate: c.Candidate, Copies: copies} }
	return ui.Box("li",
		button("tick", to(1-min(c.Copies, 1)), ui.A{"aria-pressed", flag(c.Copies > 0)},
			ui.Box("span.about", ui.Text("b", c.Name), ui.Text("small", c.Detail))),
		ui.Box("span.dial",
			sign(when(c.Copies > 0, to(c.Copies-1)), "−", l.T("{}, un de moins", "{}, one fewer", c.Name)),
			ui.Text("b", words.Int(c.Copies)),
			sign(to(c.Copies+1), "+", l.T("{}, un de plus", "{}, one more", c.Name))))
}

// Drafting is the dialog that makes a lasting modifier.
type Drafting struct {
	Lang  words.Lang
	Label string
	Draft state.DraftEffect
	Round int
}

func (v Drafting) node() ui.Node { return ui.Component(v) }

// Render implements ui.Props.
func (v Drafting) Render() ui.Node {
	l, d := v.Lang, v.Draft
	with := func(change func(*state.DraftEffect)) state.DraftEffect {
		next := d
		change(&next)
		return next
	}
	value := func(by int) action.Action {
		n := d.Value + by
		return when(n >= game.ModifierValue.Min && n <= game.ModifierValue.Max, with(func(d *state.DraftEffect) { d.Value = n }))
	}
	rounds := func(by int) action.Action {
		return when(d.Rounds+by >= 0, with(func(d *state.DraftEffect) { d.Rounds += by }))
	}
	lasts, ends := "∞", l.T("sans fin", "with no end")
	if d.Rounds > 0 {
		lasts, ends = words.Int(d.Rounds), l.T("jusqu'au tour {} compris", "through round {}", words.Int(v.Round+d.Rounds-1))
	}
	var lists []Tag
	for _, field := range []*link.Field{fight.Shoots, fight.ShotAt} {
		if list := fight.List(field.Key); d.List != fight.OnScene {
			lists = append(lists, Tag{Label: l.Say(field.Label), Look: chosenIf(d.List == list), Do: with(func(d *state.DraftEffect) { d.List = list })})
		}
	}
	add := Trigger{Label: l.T("Ajouter", "Add"), Do: state.AddEffect{}, Primary: true}
	return ui.Box("div.offers",
		Stepper{l, l.T("Valeur", "Value"), l.Say(fight.Shoots.Hint), words.Signed(d.Value), value(-1), value(+1)}.draw(),
		Stepper{l, l.T("Durée en tours", "Rounds"), ends, lasts, rounds(-1), rounds(+1)}.draw(),
		ui.Box("div.tags", tags(lists)...),
		Asking{v.Label, l.T("Motif (Nuit, Blessé…)", "Label (Night, Wounded…)"), add}.node())
}
