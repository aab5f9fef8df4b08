package game

import (
	"io"
	"slices"
	"strconv"

	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/rules/dice"
)

// RulesKey names the game. It comes last in a link, so that a link cut short has lost it.
const RulesKey = "rules"

// A Draft is a game's form as it stands, valid or not. It is immutable.
type Draft struct {
	link.Sheet
	Game *Game
	Shot Shot // nil while a field is in error
}

// Draft reads a form.
func (g *Game) Draft(form link.Form) Draft {
	d := Draft{Sheet: link.Read(g.Fields, form), Game: g}
	if len(d.Errors) == 0 {
		d.Shot = g.Read(d.Values)
	}
	return d
}

// Link returns the draft's query.
func (d Draft) Link() string { return link.Join(d.Query(), RulesKey+"="+d.Game.Key) }

// Hit returns the chance to hit, and false if there is no shot or a field is in error.
func (d Draft) Hit() (dice.Chance, bool) {
	if d.Shot == nil {
		return dice.Chance{}, false
	}
	return d.Shot.Hit()
}

// Possible reports whether the shot can be rolled.
func (d Draft) Possible() bool {
	_, ok := d.Hit()
	return ok
}

// Rolled reports whether the shot is possible and has dice.
func (d Draft) Rolled() bool {
	return slices.ContainsFunc(d.Fields, func(f *link.Field) bool { return f.Role == link.Roll && d.Form.Has(f.Key) }) && d.Possible()
}

// Settled reports whether the shot has all the dice that it needs.
func (d Draft) Settled() bool { return d.Rolled() && d.Shot.Needs().Name == "" }

// Without returns the draft with the fields of some roles blank.
func (d Draft) Without(roles ...link.Role) Draft {
	patch := link.Form{}
	for _, f := range d.Game.Fields {
		if slices.Contains(roles, f.Role) {
			patch[f.Key] = nil
		}
	}
	return d.Game.Draft(d.Form.Merge(patch))
}

// The actions on dice.
const (
	Fire   link.Action = "fire"   // roll afresh
	Finish link.Action = "finish" // roll the dice missing
	Clear  link.Action = "clear"  // put the dice away
)

// Detach drops the names and the ticket of a shot that came from a fight.
const Detach link.Action = "detach"

// Begin enters the first die of a new physical roll.
func Begin(die string, face int) link.Action { return link.Do("begin", die, strconv.Itoa(face)) }

// Enter enters a further die.
func Enter(die string, face int) link.Action { return link.Do("enter", die, strconv.Itoa(face)) }

// Play returns the draft after an action. An unknown action changes nothing.
func (d Draft) Play(a link.Action, random io.Reader) Draft {
	switch a.Verb() {
	case Fire.Verb():
		if d = d.Without(link.Roll); !d.Possible() {
			return d
		}
		for _, die := range d.Game.Always {
			d = d.enter(die.Name, die.Roll(random))
		}
		return d.Play(Finish, random)
	case Finish.Verb():
		for d.Possible() && d.Shot.Needs().Name != "" {
			die := d.Shot.Needs()
			faces := die.Roll(random)
			if die.Summed && d.Field(die.Name).Kind != link.TwoDice {
				faces = []int{dice.Total(faces)}
			}
			d = d.enter(die.Name, faces)
		}
		return d
	case Clear.Verb():
		return d.Without(link.Roll)
	case Detach.Verb():
		return d.Without(link.Aside)
	case "begin":
		return d.Without(link.Roll).enter(a.Arg(0), []int{a.Int(1)})
	case "enter":
		return d.enter(a.Arg(0), []int{a.Int(1)})
	}
	form, ok := d.Edit(a)
	if !ok {
		return d
	}
	next := d.Game.Draft(form)
	for _, f := range next.Fields {
		if was := d.Field(f.Key); was != nil && next.outgrew(was, f) {
			next = d.Game.Draft(next.Form.With(f.Key))
		}
	}
	return next
}

// outgrew reports whether an edit has made a die another die, to be asked for again.
// A count of successes stands as long as it was a real one and the new pool could give it.
func (d Draft) outgrew(was, now *link.Field) bool {
	if now.Role != link.Roll || was.Max == now.Max || !d.Form.Has(now.Key) {
		return false
	}
	return now.Excludes == "" || was.Max == 0 || d.Bad(now.Key)
}

func (d Draft) enter(name string, faces []int) Draft {
	f := d.Field(name)
	if f == nil || f.Role != link.Roll {
		return d
	}
	if f.Kind == link.Faces {
		faces = append(slices.Clone(d.Values.Get(name).Faces), faces...)
	}
	form, _ := d.Edit(link.Set(name, words.Faces(faces)))
	return d.Game.Draft(form)
}
