package state

import (
	"maps"
	"slices"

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
	case link.Edit, game.Roll, Commit, Detach, Dismiss, Fold, Go, Travel, PlayGame, SwitchLang:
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
type deeds struct{ switchLang, move bool }

func (m *Model) playServed(journal Journal) deeds {
	var did deeds
	for _, text := range journal {
		a, err := Actions.Decode(text)
		if err != nil || !served(a) {
			continue
		}
		page := m.Page()
		// The control may be one that an earlier action has hidden, before the page could show it.
		if _, err := m.Update(a); err != nil {
			continue
		}
		switch a.(type) {
		case SwitchLang:
			did.switchLang = true
			m.Forced = true // nothing else keeps it through a reload
		case Go, PlayGame:
			did.move = did.move || m.Page() != page
		}
	}
	return did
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
	if did.switchLang {
		steps = append(steps, SwitchLang{m.Lang})
	}

	journal := make(Journal, len(steps))
	for i, step := range steps {
		journal[i] = action.Encode(step)
	}
	return journal
}

// Inherit opens the page that a journal leads to, with the fragment that the
// server never saw. The journal is played away from the device: what was typed
// belongs to the shot that was on screen, never to the user's character.
func (m *Model) Inherit(journal Journal, fragment string) []Effect {
	early := New(m.Games, m.Lang, nil, m.random)
	early.Open("", "")
	early.playServed(journal[:1])
	opened := maps.Clone(early.shots)
	did := early.playServed(journal[1:])

	m.effects = nil
	m.Unfolded = early.Unfolded
	for _, g := range m.Games {
		shot, visited := early.shots[g]
		if visited && !shot.alike(opened[g]) && !shot.alike(early.ownShot(g)) {
			m.inheritShot(shot)
		}
	}
	m.Game = early.Game
	kept := early.Kept()
	if shot, ok := m.shots[m.Game]; ok && early.View() == ShotView {
		kept = shot.kept() // which says whose it now is
	}
	m.Open(early.Address()+fragment, kept)
	m.Input = early.Input
	if did.switchLang {
		_ = SwitchLang{early.Lang}.play(m) // it never fails
	}
	m.refresh()
	return m.effects
}

// inheritShot takes a game's page that the user has changed, as if they had done so in the app.
func (m *Model) inheritShot(shot ShotScreen) {
	m.Screen = shot
	m.adoptGuest()
	m.refresh()
	m.noteRoll(true)
	m.remember()
}
