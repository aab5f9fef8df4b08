package state

import (
	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/words"
)

// Go opens an address.
type Go struct{ Address string }

// Travel reports that the browser has gone back or forward to an address.
type Travel struct{ Address, Kept string }

// PlayGame switches to the Shot page of a game, as it was left. From
// a link's shot of that game, it goes back to the user's own.
type PlayGame struct{ Key string }

// Done goes back to the board, unless that would drop a value in error.
type Done struct{}

// Resume goes back to the screen that was last left with something unkept.
type Resume struct{}

func (Go) Verb() string       { return "go" }
func (Travel) Verb() string   { return "travel" }
func (PlayGame) Verb() string { return "game" }
func (Done) Verb() string     { return "done" }
func (Resume) Verb() string   { return "resume" }

func (a Go) play(m *Model) error {
	if m.visit(a.Address, "") {
		m.ask(Checkpoint{})
	}
	return nil
}

func (a Travel) play(m *Model) error {
	if m.Dialog != NoDialog {
		// On a phone, Back is the way to close a dialog. The page stays.
		m.Dialog = NoDialog
		m.ask(Checkpoint{})
		return nil
	}
	m.visit(a.Address, a.Kept)
	return nil
}

// visit leaves the screen for an address. If that replaces what a game's
// Shot page held, Undo can bring it back, and visit returns true.
func (m *Model) visit(address, kept string) bool {
	m.leave()
	m.lastRoll = ""
	left := map[string]ShotScreen{}
	for _, shot := range m.shots {
		left[shot.identity()] = shot
	}
	m.Open(address, kept)

	now, isShot := m.Screen.(ShotScreen)
	before, replaced := left[m.Screen.identity()]
	if !isShot || !replaced || before.alike(now) {
		return false
	}
	if !m.history().travel(now) {
		m.record(step{name: words.New("ouverture d'un autre tir", "opening another shot"), before: moment{screen: before}})
	}
	return true
}

func (a PlayGame) play(m *Model) error {
	g := m.Games.Find(a.Key)
	if g == nil {
		return ErrUnhandled
	}
	if shot, ok := m.Screen.(ShotScreen); ok && shot.Draft.Game == g && m.Visiting() {
		return Go{m.Href(m.ownShot(g).query())}.play(m)
	}
	m.goTo(m.shotOf(g))
	return nil
}

func (Done) play(m *Model) error {
	screen, err := on[fightScreen](m)
	if err != nil {
		return err
	}
	if err := m.mustBeRight(); err != nil {
		return err
	}
	m.goTo(m.board(screen.fight()))
	return nil
}

func (Resume) play(m *Model) error {
	back := m.abandoned
	if back.screen == nil {
		return ErrUnhandled
	}
	m.leave()
	m.restore(back)
	return nil
}

// goTo leaves the screen for another.
func (m *Model) goTo(screen Screen) {
	m.leave()
	m.Screen = screen
}

// leave settles the screen before the user goes elsewhere. Dice that were
// typed have been rolled, so they are logged. Anything else that cannot be
// stored is set aside, and the user is told.
func (m *Model) leave() {
	l := m.Lang
	if aim, ok := m.Screen.(AimScreen); ok && aim.Draft.Rolled() {
		if err := m.shoot(aim, aim.Draft, fight.Physical); err != nil {
			m.warn(err)
		} else {
			m.tell(l.T("Le tir {} est noté au journal, avec les dés saisis.",
				"The shot {} is in the log, with the dice that you typed.", fight.Duel(l, aim.Draft)), nil)
		}
	}

	aim, aiming := m.Screen.(AimScreen)
	switch fault := m.refusal(); {
	case !fault.Empty():
		m.abandoned = m.moment()
		m.tell(l.T("Une valeur n'a pas été gardée. {}", "A value was not kept. {}", fault[l]), Resume{})
	case unsent(m.Screen):
		m.abandoned = m.moment()
		m.tell(l.T("Vos changements n'ont pas été envoyés.", "Your changes were not sent."), Resume{})
	case aiming && aim.prepared():
		m.abandoned = m.moment()
		m.tell(l.T("Le tir {} n'a pas été joué.", "The shot {} was not made.", fight.Duel(l, aim.Draft)), Resume{})
	}
	if aiming {
		m.tellUnlogged(aim.Draft, nil)
	}
	m.forget()
}

// forget drops what only made sense on the screen that is going.
func (m *Model) forget() {
	m.Input = Input{}
	if m.Fight() != nil {
		m.history().leave()
	}
}
