package state

import (
	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/words"
)

// Undo takes back the last step of the fight or page on screen.
type Undo struct{}

// Redo takes back the last Undo.
type Redo struct{}

func (Undo) Verb() string { return "undo" }
func (Redo) Verb() string { return "redo" }

// Undoable returns the names of what Undo and Redo would do. Each is empty
// if there is nothing to.
func (m *Model) Undoable() (undo, redo string) {
	last := func(steps []step) string {
		if len(steps) == 0 {
			return ""
		}
		return steps[len(steps)-1].name[m.Lang]
	}
	return last(m.history().done), last(m.history().undone)
}

func (Undo) play(m *Model) error {
	h := m.history()
	s, err := m.reverse(&h.done, func(s *step) (from, to *moment) { return &s.after, &s.before })
	if err != nil {
		return err
	}
	h.undone = append(h.undone, s)
	m.tell(m.Lang.T("Défait : {}.", "Undone: {}.", s.name[m.Lang]), Redo{})
	return nil
}

func (Redo) play(m *Model) error {
	h := m.history()
	s, err := m.reverse(&h.undone, func(s *step) (from, to *moment) { return &s.before, &s.after })
	if err != nil {
		return err
	}
	h.done = append(h.done, s)
	m.tell(m.Lang.T("Refait : {}.", "Redone: {}.", s.name[m.Lang]), Undo{})
	return nil
}

// reverse pops a step and takes its change back. It returns the step with
// the change that this has made, ready to be reversed in turn. A step that
// is refused is dropped, or it would stand in the way of all before it.
func (m *Model) reverse(stack *[]step, way func(*step) (from, to *moment)) (step, error) {
	if len(*stack) == 0 {
		return step{}, ErrUnhandled
	}
	s := (*stack)[len(*stack)-1]
	*stack = (*stack)[:len(*stack)-1]
	if !s.change.Empty() {
		var err error
		if s.change, err = m.library.Apply(s.fight, fight.Revert{Change: s.change}); err != nil {
			return s, words.Compose(func(l words.Lang) string {
				return l.T("Impossible de revenir sur : {}. {}", "Cannot go back on: {}. {}", s.name[l], words.Cause(err)[l])
			})
		}
	}
	from, to := way(&s)
	here := m.moment()
	if s.before.screen != nil && from.screen.identity() == here.screen.identity() {
		m.restore(*to)
	} else {
		s.shot = false // it is being reversed from elsewhere, and stays there
	}
	// The way back leads to this very screen, even if the step was taken on
	// another, or this one has just lost its subject.
	m.refresh()
	*from, *to = here, m.moment()
	return s, nil
}

// command applies a command to the fight on screen, as a step of its own.
func (m *Model) command(c fight.Command) error {
	return m.commandThen(c, step{}, func(fight.Change) {})
}

// commandThen is command, with a change of screen that is part of the step.
func (m *Model) commandThen(c fight.Command, s step, then func(fight.Change)) error {
	return m.commandOn(m.subject(), c, s, then)
}

// commandOn is commandThen, on any fight or cast.
func (m *Model) commandOn(f *fight.Fight, c fight.Command, s step, then func(fight.Change)) error {
	if f == nil {
		return ErrUnhandled
	}
	s.fight = f.ID
	s.before = m.moment()
	var err error
	if s.change, err = m.library.Apply(f.ID, c); err != nil {
		return err
	}
	then(s.change)
	m.record(s)
	m.tellOfDroppedDistances(c, s.change)
	return nil
}

// tellOfDroppedDistances says so if a move has ended a typed distance, since the odds may jump.
func (m *Model) tellOfDroppedDistances(c fight.Command, change fight.Change) {
	switch c.(type) {
	case fight.Move, fight.Advance, fight.Follow:
		if h := change.Header; h.After != nil && len(h.After.Distances) < len(h.Before.Distances) {
			m.tell(m.Lang.T("Ce déplacement remplace la distance saisie par celle du plan.", "This move replaces the typed distance with the map's."), Undo{})
		}
	}
}
