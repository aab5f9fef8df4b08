package state

import (
	"slices"

	"github.com/mouche/mouche/app/action"
	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
)

// A Group is some combatants that move, or change, together.
type Group struct {
	Open    bool // taps on tokens add to it
	Members []fight.ID
	Goal    fight.Goal
	Stride  fight.Distance // the last that was typed, or 0
}

func (g *Group) toggle(who fight.ID) {
	if i := slices.Index(g.Members, who); i >= 0 {
		g.Members = slices.Delete(slices.Clone(g.Members), i, i+1)
	} else {
		g.Members = append(slices.Clone(g.Members), who)
	}
}

// The actions on the group.
type (
	// OpenGroup starts choosing a group, or stops.
	OpenGroup struct{ Open bool }
	// Gather makes the group a whole side, or those of it who share a name.
	Gather struct {
		Side fight.Side
		Kin  string
	}
	// SetGoal chooses the side that it advances towards.
	SetGoal struct{ Side fight.Side }
	// March advances it, or backs it away.
	March struct{ Distance fight.Distance }
	// MarchTyped is March, by the distance in the dialog.
	MarchTyped struct{}
)

func (OpenGroup) Verb() string  { return "group" }
func (Gather) Verb() string     { return "gather" }
func (SetGoal) Verb() string    { return "goal" }
func (March) Verb() string      { return "march" }
func (MarchTyped) Verb() string { return "march-typed" }

// Among returns the combatants that the action gathers.
func (a Gather) Among(f *fight.Fight) []fight.ID {
	var members []fight.ID
	for _, c := range f.Combatants {
		if c.Standing() && c.Side == a.Side && (a.Kin == "" || c.Kin() == a.Kin) {
			members = append(members, c.ID)
		}
	}
	return members
}

func (a OpenGroup) play(m *Model) error {
	board, err := m.bareBoard()
	if err != nil {
		return err
	}
	f, s := board.Fight, m.Sitting(board.Fight.ID)
	selected := f.Find(s.Selected)
	s.Group.Open = a.Open
	s.Selected, s.Picking = "", PickingNothing
	switch {
	case !a.Open:
	case selected != nil && selected.Standing():
		return Gather{selected.Side, selected.Kin()}.play(m)
	case len(s.Group.Members) == 0:
		return Gather{Side: fight.Opponents}.play(m)
	}
	return nil
}

func (a Gather) play(m *Model) error {
	f, s, err := m.sitting()
	if err != nil {
		return err
	}
	s.Group.Members = a.Among(f)
	s.Group.Goal = fight.Goal{Side: fight.Characters}
	if a.Side == fight.Characters {
		s.Group.Goal.Side = fight.Opponents
	}
	return nil
}

func (a SetGoal) play(m *Model) error {
	_, s, err := m.sitting()
	if err == nil {
		s.Group.Goal = fight.Goal{Side: a.Side}
		s.Picking = PickingNothing
	}
	return err
}

func (a March) play(m *Model) error {
	_, s, err := m.sitting()
	if err != nil || len(s.Group.Members) == 0 {
		return ErrUnhandled
	}
	advance := fight.Advance{Who: s.Group.Members, Goal: s.Group.Goal, Distance: a.Distance}
	return m.commandThen(advance, step{}, func(change fight.Change) {
		if change.Empty() {
			m.tell(m.Lang.T("Le groupe est déjà au contact : personne n'a bougé.", "The group is there already, so nobody has moved."), nil)
			return
		}
		s.Group.Open = false
	})
}

func (MarchTyped) play(m *Model) error {
	f, s, err := m.sitting()
	if err != nil || m.Dialog != MarchDialog {
		return ErrUnhandled
	}
	field := f.DistanceField().Variant(func(f *link.Field) { f.Min = -f.Max })
	value, problem := field.Read(m.Typed)
	if problem != link.Fine {
		return words.New("Il faut une distance, comme 12 ou −5, et entière en cases.", "Give a distance, such as 12 or −5, and a whole one in squares.")
	}
	m.Dialog = NoDialog
	s.Group.Stride = fight.Distance(value.N)
	return March{s.Group.Stride}.play(m)
}

// A Subject is whom a change is for: a combatant, the group, or else the scene.
type Subject struct {
	Who   fight.ID
	Group bool
}

// each applies a command to each of a subject, as one step.
func (m *Model) each(subject Subject, command func(who fight.ID) fight.Command) error {
	f := m.Fight()
	if f == nil {
		return ErrUnhandled
	}
	members := []fight.ID{subject.Who}
	if subject.Group {
		members = m.Sitting(f.ID).Group.Members
	}
	all := fight.Several{Name: words.New("changement pour le groupe", "change to the group")}
	for _, who := range members {
		if c := command(who); c != nil {
			all.Commands = append(all.Commands, c)
		}
	}
	return m.command(all)
}

// The changes of state that take one tap.
type (
	// Stance chooses a cover or a movement.
	Stance struct {
		Subject
		Key, Option string
	}
	// Wield puts the weapon of some name in the hands of those who have one.
	Wield struct {
		Subject
		Name string
	}
	// Affect gives a modifier its last round, which switches it on or off.
	Affect struct {
		Subject
		fight.Effect
	}
	// DraftEffect shows the dialog that makes a new modifier, as it now stands.
	DraftEffect struct {
		Subject
		List   fight.List
		Value  int
		Rounds int // 0 if it has no end
	}
	// AddEffect adds that modifier.
	AddEffect struct{}
)

func (Stance) Verb() string      { return "stance" }
func (Wield) Verb() string       { return "wield" }
func (Affect) Verb() string      { return "affect" }
func (DraftEffect) Verb() string { return "draft-effect" }
func (AddEffect) Verb() string   { return "add-effect" }

// Repeats implements action.Repeater, for the dialog's steppers.
func (a DraftEffect) Repeats(previous action.Action) bool {
	last, ok := previous.(DraftEffect)
	return ok && last.List == a.List && last != a
}

func (a Stance) play(m *Model) error {
	return m.each(a.Subject, func(who fight.ID) fight.Command {
		return fight.SetScores{Who: who, Scores: link.Form{a.Key: {a.Option}}}
	})
}

func (a Wield) play(m *Model) error {
	return m.each(a.Subject, func(id fight.ID) fight.Command {
		if who := m.Fight().Find(id); who != nil {
			if i := slices.IndexFunc(who.Weapons, func(w fight.Weapon) bool { return w.Name == a.Name }); i >= 0 {
				return fight.Hold{Who: id, Weapon: i}
			}
		}
		return nil
	})
}

func (a Affect) play(m *Model) error {
	return m.each(a.Subject, func(who fight.ID) fight.Command { return fight.SetEffect{Who: who, Effect: a.Effect} })
}

func (a DraftEffect) play(m *Model) error {
	if m.Fight() == nil {
		return ErrUnhandled
	}
	if m.Dialog != EffectDialog {
		m.show(EffectDialog)
	}
	m.Effect = a
	return nil
}

func (AddEffect) play(m *Model) error {
	f, draft := m.Fight(), m.Effect
	if f == nil || m.Dialog != EffectDialog {
		return ErrUnhandled
	}
	label, problem := game.ModifierLabel.Read(m.Typed)
	if problem != link.Fine {
		return words.Compose(link.Error{Field: game.ModifierLabel, Problem: problem}.Message)
	}
	effect := fight.Effect{List: draft.List, Value: draft.Value, Label: label.Text, Until: fight.Forever}
	if draft.Rounds > 0 {
		effect.Until = min(f.Round+draft.Rounds-1, fight.MaxRound)
	}
	if err := (Affect{draft.Subject, effect}).play(m); err != nil {
		return err
	}
	m.Dialog = NoDialog
	return nil
}
