package state

import (
	"slices"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
)

// A moment is the screen as it once was.
type moment struct {
	screen Screen
	input  Input
}

func (m *Model) moment() moment { return moment{m.Screen, m.Input} }

func (t moment) sheet() link.Sheet {
	if screen, ok := t.screen.(formScreen); ok {
		return screen.sheet()
	}
	return link.Sheet{}
}

func (m *Model) restore(t moment) {
	m.Screen = t.screen
	m.Input = t.input.idle()
}

// A step is one thing that the user did, as Undo takes it back: a change of
// a fight, of the screen, or of both.
type step struct {
	name   words.Message
	fight  fight.ID
	change fight.Change
	// The screens are zero once the user has left them, unless the step made
	// a shot: taking that back leads to the shot again.
	before, after moment
	shot          bool

	topic topic
	// die marks a further die of a logged shot. It is a step of its own only
	// while that shot is on screen.
	die bool
}

func (s step) idle() bool {
	if !s.change.Empty() {
		return false
	}
	if s.before.screen == nil {
		return true
	}
	if before, ok := s.before.screen.(BoardScreen); ok {
		after, _ := s.after.screen.(BoardScreen)
		if !before.Volley.equal(after.Volley) {
			return false
		}
	}
	if before, ok := s.before.screen.(ShotScreen); ok {
		after, _ := s.after.screen.(ShotScreen)
		return before.alike(after)
	}
	return looksAlike(s.before.sheet(), s.after.sheet())
}

// A scope is what one history covers: a fight, the list of fights, or the
// Shot page of a game. Undo never reaches beyond the one on screen.
type scope string

// A history holds what can be undone and redone, the latest last.
type history struct {
	done, undone []step
}

const maxSteps = 500

func (m *Model) history() *history {
	s := scope(m.Screen.identity())
	if f := m.Fight(); f != nil {
		s = scope(Place{Fight: f.ID}.Query())
	}
	return m.historyOf(s)
}

func (m *Model) historyOf(s scope) *history {
	if m.histories[s] == nil {
		m.histories[s] = &history{}
	}
	return m.histories[s]
}

// record adds a step that has led to the screen as it is now.
func (m *Model) record(s step) {
	m.refresh()
	s.after = m.moment()
	if !s.change.Empty() {
		s.name = s.change.Name
	}
	if f := m.subject(); f != nil && s.fight == "" {
		s.fight = f.ID
	}
	m.history().add(s)
}

func (h *history) add(s step) {
	if burst := h.open(s.topic); burst != nil {
		if both, ok := burst.then(s); ok {
			h.done = h.done[:len(h.done)-1]
			s = both
		}
	}
	if s.idle() {
		return
	}
	h.seal()
	h.done = append(h.done[max(0, len(h.done)-maxSteps+1):], s)
	h.undone = nil
}

// then returns one step that does both s and next, and false if there is none.
func (s step) then(next step) (step, bool) {
	change, ok := s.change.Then(next.change)
	if s.change.Empty() {
		s.name = next.name
	}
	s.change = change
	s.after = next.after
	return s, ok
}

// open returns the last step, if an edit on some topic would continue it.
func (h *history) open(t topic) *step {
	if n := len(h.done); n > 0 && t != (topic{}) && h.done[n-1].topic == t {
		return &h.done[n-1]
	}
	return nil
}

// seal ends the last step, whatever the topic of the next.
func (h *history) seal() {
	if n := len(h.done); n > 0 {
		h.done[n-1].topic = topic{}
	}
}

// leave forgets the screen that the user is leaving. Steps that changed only
// that screen go with it, and a shot's further dice join the shot.
func (h *history) leave() {
	h.seal()
	var done []step
	for _, s := range withoutScreens(h.done) {
		if n := len(done); n > 0 && s.die && sameEntry(done[n-1].change, s.change) {
			if both, ok := done[n-1].then(s); ok {
				both.after = done[n-1].after
				done[n-1] = both
				continue
			}
		}
		s.die = false
		done = append(done, s)
	}
	h.done = done
	h.undone = withoutScreens(h.undone)
}

func withoutScreens(steps []step) []step {
	for i := range steps {
		if !steps[i].shot {
			steps[i].before, steps[i].after = moment{}, moment{}
		}
	}
	return slices.DeleteFunc(steps, func(s step) bool { return s.change.Empty() })
}

func sameEntry(a, b fight.Change) bool {
	return len(a.Entries) == 1 && len(b.Entries) == 1 && a.Entries[0].Record().ID == b.Entries[0].Record().ID
}

// drop forgets the steps that can no longer be taken back.
func (h *history) drop(gone func(step) bool) {
	h.done = slices.DeleteFunc(h.done, gone)
	h.undone = slices.DeleteFunc(h.undone, gone)
}

// travel moves along the Shot page's steps to a shot that the browser has
// gone back or forward to, and reports whether they lead there.
func (h *history) travel(to ShotScreen) bool {
	at := func(t moment) bool {
		shot, ok := t.screen.(ShotScreen)
		return ok && shot.alike(to)
	}
	// It never crosses a step that stored something, which only Undo reverts.
	for i, s := range slices.Backward(h.done) {
		if !s.change.Empty() {
			break
		}
		if at(s.before) {
			h.undone, h.done = moved(h.undone, h.done[i:]), h.done[:i]
			return true
		}
	}
	for i, s := range slices.Backward(h.undone) {
		if !s.change.Empty() {
			break
		}
		if at(s.after) {
			h.done, h.undone = moved(h.done, h.undone[i:]), h.undone[:i]
			return true
		}
	}
	return false
}

// moved returns a stack with some steps pushed on it, the last first.
func moved(stack, steps []step) []step {
	for _, s := range slices.Backward(steps) {
		stack = append(stack, s)
	}
	return stack
}
