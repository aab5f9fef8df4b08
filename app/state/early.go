package state

import (
	"maps"
	"slices"
	"strings"

	"github.com/mouche/mouche/app/action"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
)

// Early play is what the user does in a served page while the app is on its
// way. The page's script notes each action in a journal, which the server
// plays for every new page, and the app when it takes over. A journal starts
// with a Travel to the address that was opened.

// A Journal lists actions, as action.Encode writes them.
type Journal []string

// served reports whether a page without the app offers an action.
func served(a action.Action) bool {
	switch a.(type) {
	case link.Edit, game.Roll, Commit, Detach, Dismiss, Fold, Go, Travel, PlayGame, SwitchLang, RolledEarly:
		return true
	}
	return false
}

// PlayEarly plays a journal on a new model without a device. It returns a
// short one that leads to the same pages and rolls nothing again, and whether
// a link or a tab has led to another page.
func (m *Model) PlayEarly(journal Journal) (short Journal, moved bool) {
	// The next key replaces the last, and is played on the form as it was before the first.
	var typing Journal
	if last, _ := Actions.Decode(journal[len(journal)-1]); isTyping(last) {
		journal, typing = journal[:len(journal)-1], journal[len(journal)-1:]
	}
	m.Open("", "")
	did := m.playServed(journal)
	short = slices.Concat(journal[:min(len(journal), 1)], m.retraced(did), typing)
	m.playServed(typing)
	m.Notice.Offer = nil // the next request starts without a history
	return short, did.move
}

func isTyping(a action.Action) bool {
	_, ok := a.(link.Type)
	return ok
}

// deeds says what some actions have done that the screen does not tell.
type deeds struct {
	switchLang, move bool
	rolls            []string // the links of the last few, the latest last
}

// mostEarlyRolls keeps a journal short.
const mostEarlyRolls = 8

// RolledEarly stands in a short journal for the rolls that were made, as links parted by spaces.
type RolledEarly struct{ Links string }

func (RolledEarly) Verb() string      { return "rolled" }
func (RolledEarly) play(*Model) error { return nil } // playServed reads it

func (m *Model) playServed(journal Journal) deeds {
	var did deeds
	for _, text := range journal {
		a, err := Actions.Decode(text)
		if err != nil || !served(a) {
			continue
		}
		page := m.Page()
		before, _ := m.Draft()
		// The control may be one that an earlier action has hidden, before the page could show it.
		if _, err := m.Update(a); err != nil {
			continue
		}
		switch a := a.(type) {
		case SwitchLang:
			did.switchLang = true
			m.Forced = true // nothing else keeps it through a reload
		case Go, PlayGame:
			did.move = did.move || m.Page() != page
		case RolledEarly:
			did.rolls = strings.Fields(a.Links)
		case game.Roll, link.Type:
			after, _ := m.Draft()
			did.noteRoll(a, before, after)
		}
	}
	return did
}

// noteRoll lists a roll that an action has settled. One that it has only amended takes the place of what it was.
func (did *deeds) noteRoll(a action.Action, before, after *game.Draft) {
	_, byHand := a.(game.Begin)
	begun := byHand || a == game.Fire{}
	if after == nil || !after.Settled() || !begun && sameDice(after, before) {
		return
	}
	if !begun {
		did.rolls = slices.DeleteFunc(did.rolls, func(roll string) bool { return roll == before.Link() })
	}
	did.rolls = append(did.rolls, after.Link())
	did.rolls = did.rolls[max(0, len(did.rolls)-mostEarlyRolls):]
}

// retraced returns the actions that bring a new model to where this one is.
func (m *Model) retraced(did deeds) Journal {
	var steps []action.Action
	for _, g := range m.Games {
		if shot, visited := m.shots[g]; visited && g != m.Game {
			steps = append(steps, Travel{shot.query(), shot.kept()})
		}
	}
	if _, onShot := m.Screen.(ShotScreen); !onShot {
		left := m.shotOf(m.Game)
		steps = append(steps, Travel{left.query(), left.kept()})
	}
	steps = append(steps, Travel{m.Address(), m.Kept()})
	for _, name := range slices.Sorted(maps.Keys(m.Unfolded)) {
		steps = append(steps, Fold{name, m.Unfolded[name]})
	}
	if did.rolls != nil {
		steps = append(steps, RolledEarly{strings.Join(did.rolls, " ")})
	}
	if did.switchLang {
		steps = append(steps, SwitchLang{m.Lang})
	}

	journal := make(Journal, len(steps))
	for i, step := range steps {
		journal[i] = action.Encode(step)
	}
	return journal
}
