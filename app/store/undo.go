package store

import (
	"slices"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/words"
)

// A step is one action of the user's, as the writes that Undo takes back.
type step struct {
	topic  string
	writes []write
}

type write struct{ key, before, after string }

const maxSteps = 500

// Begin starts a step. Successive steps on one topic, such as the keys typed in one field, are undone as one.
func (lib *Library) Begin(topic string) {
	if n := len(lib.steps); n > 0 && topic != "" && lib.steps[n-1].topic == topic {
		return
	}
	lib.trim()
	lib.steps = append(lib.steps[max(0, len(lib.steps)-maxSteps):], step{topic: topic})
}

// Seal ends the current step, whatever the topic of the next.
func (lib *Library) Seal() {
	if n := len(lib.steps); n > 0 {
		lib.steps[n-1].topic = ""
	}
}

// Abandon takes back what the current step has written.
func (lib *Library) Abandon() {
	current := &lib.steps[len(lib.steps)-1]
	_, _ = lib.reverse(*current) // what another tab has written since may stand
	current.writes = nil
}

func (lib *Library) trim() {
	for len(lib.steps) > 0 && len(lib.steps[len(lib.steps)-1].writes) == 0 {
		lib.steps = lib.steps[:len(lib.steps)-1]
	}
}

// CanUndo reports whether there is a step to undo.
func (lib *Library) CanUndo() bool {
	return slices.ContainsFunc(lib.steps, func(s step) bool { return len(s.writes) > 0 })
}

// Undo takes back the last step, unless another tab has since built on it.
func (lib *Library) Undo() fight.Fault {
	if lib.trim(); len(lib.steps) == 0 {
		return nil
	}
	last := lib.steps[len(lib.steps)-1]
	lib.steps = lib.steps[:len(lib.steps)-1]
	var fault fight.Fault
	lib.undone, fault = lib.reverse(last)
	return fault
}

// Redo takes back the last Undo, on the same terms.
func (lib *Library) Redo() fight.Fault {
	again, fault := lib.reverse(lib.undone)
	lib.steps, lib.undone = append(lib.steps, again), step{}
	return fault
}

// reverse takes a step back, and returns the step that this makes.
func (lib *Library) reverse(s step) (reversed step, fault fight.Fault) {
	after, before := map[string]string{}, map[string]string{}
	for _, w := range s.writes {
		if _, seen := before[w.key]; !seen {
			before[w.key] = w.before
		}
		after[w.key] = w.after
	}
	for key, text := range after {
		lib.Refresh(key)
		id, kind, _ := split(key)
		orphans := kind == headerKind && before[key] == "" && len(lib.keys(id)) > len(after)
		if lib.records[key] != text || orphans {
			return step{}, fight.Faulty(words.Both("Un autre onglet a modifié cela depuis : rien n'a changé.", "Another tab has changed this since, so nothing was changed."))
		}
	}
	for _, w := range slices.Backward(s.writes) {
		reversed.writes = append(reversed.writes, write{w.key, w.after, w.before})
		lib.save(w.key, w.before)
	}
	lib.retry()
	return reversed, nil
}
