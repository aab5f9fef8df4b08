package state

import (
	"maps"
	"slices"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
)

// Inherit opens the page that a journal leads to, with the fragment that the
// server never saw. The journal is played away from the device: what was typed
// belongs to the shot that was on screen, never to the user's character.
func (m *Model) Inherit(journal Journal, fragment string) []Effect {
	early := New(m.Games, m.Lang, nil, m.random)
	early.Open("", "")
	early.playServed(journal[:1])
	opened, firstPage := maps.Clone(early.shots), early.Page()
	did := early.playServed(journal[1:])

	// First what the app would have opened, had the user done nothing.
	first, _ := Actions.Decode(journal[0])
	arrival, _ := first.(Travel)
	m.Open(arrival.Address+fragment, arrival.Kept)
	m.effects = nil
	m.Unfolded = early.Unfolded
	screen := m.Screen

	changed := map[*game.Game]bool{}
	for _, g := range m.Games {
		shown, visited := opened[g]
		if !visited {
			shown = early.ownShot(g)
		}
		if shot, visited := early.shots[g]; visited && !shot.alike(shown) {
			changed[g] = true
			m.inheritShot(shot, shown.Draft)
		}
	}
	m.inheritRolls(did.rolls)

	switch onShot := early.View() == ShotView; {
	case onShot && changed[early.Game]:
		m.Screen, m.Input = m.shots[early.Game], early.Input
	case early.Page() == firstPage:
		m.Screen = screen
	case onShot: // the example of another game's tab stood for the user's shot
		m.Screen = m.shotOf(early.Game)
	default:
		m.Open(early.Address(), "")
	}
	if did.switchLang {
		_ = SwitchLang{early.Lang}.play(m) // it is a language
	}
	m.refresh()
	return m.effects
}

// inheritShot takes a game's page that the user has changed from what was shown, as if they had done so in the app.
func (m *Model) inheritShot(shot ShotScreen, shown *game.Draft) {
	d := shot.Draft
	if first := m.firstRoll(d.Without(link.Roll)); first.HasDice() && d.HasDice() {
		shot.Draft = first // the server could not know
		m.warn(errRolled)
	}
	// It stays the user's own if that is what was shown, and their character is as stored.
	if was := m.shots[d.Game]; was.Own && was.Draft.Link() == shown.Link() {
		if was = was.with(shot.Draft); was.inStep(m).Draft == shot.Draft {
			shot = was
		}
	}
	m.Screen = shot
	if !shot.Own && !m.Visiting() {
		m.inheritReadings(d, shown)
	}
	m.adoptGuest()
	m.refresh()
	m.remember()
}

// inheritReadings makes the table's those that the user has switched.
func (m *Model) inheritReadings(d, shown *game.Draft) {
	for _, f := range d.Game.FieldsOf(link.Reading) {
		if d.Form.Get(f.Key) == shown.Form.Get(f.Key) {
			continue
		}
		if _, err := m.casts().Apply(fight.CastID(d.Game.Key), fight.SetScene{Scores: d.Form.Scores(f)}); err != nil {
			m.warn(err)
		}
	}
}

// inheritRolls remembers some rolls, given the latest last, but for a prepared shot's second.
func (m *Model) inheritRolls(rolls []string) {
	for _, roll := range rolls {
		form := link.ParseQuery(roll)
		if g := m.Games.Of(form); g != nil && !m.firstRoll(g.Draft(form).Without(link.Roll)).HasDice() {
			m.keepRolls(slices.Insert(m.Rolls(), 0, roll))
		}
	}
}
