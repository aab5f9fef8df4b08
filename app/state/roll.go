package state

import (
	"slices"
	"strings"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
)

// roll plays an action on the dice of the shot on screen.
func (m *Model) roll(r game.Roll) error {
	screen, err := on[draftScreen](m)
	if err != nil {
		return err
	}
	before := screen.draft()
	_, alone := screen.(ShotScreen)
	prepared := alone && game.Ticket.Given(before.Values)
	if _, begins := r.(game.Begin); prepared && before.Rolled() && (begins || r == game.Fire{} || r == game.ClearDice{}) {
		return errRolled
	}
	after, err := before.Roll(r, m.random)
	if err != nil {
		return err
	}
	if r == (game.Fire{}) {
		m.Throws++
	}
	m.noteHand(r)

	switch screen := screen.(type) {
	case AimScreen:
		return m.rollAimed(screen, r, after)
	case EntryScreen:
		return m.rollLogged(screen, r, after)
	}
	s := step{name: rollName(r), before: m.moment()}
	shot, _ := screen.(ShotScreen)
	m.Screen = shot.with(after)
	m.record(s)
	if prepared && sourceOf(r) == fight.App { // taking the app's dice back would be a second try
		*m.history() = history{}
	}
	_, byHand := r.(game.Begin)
	m.noteRoll(byHand || r == game.Fire{})
	return nil
}

func rollName(r game.Roll) words.Message {
	switch r.(type) {
	case game.ClearDice:
		return words.New("effacement des dés", "clearing the dice")
	case game.Fire, game.Begin:
		return words.New("jet", "roll")
	}
	return words.New("dernier dé", "last die")
}

// sourceOf says where the dice come from that an action adds.
func sourceOf(r game.Roll) fight.Source {
	switch r.(type) {
	case game.Fire, game.Finish:
		return fight.App
	}
	return fight.Physical
}

// rollAimed logs a shot as soon as it has a die. A die on the table is a
// fact, which must not depend on the user staying for the next one.
func (m *Model) rollAimed(aim AimScreen, r game.Roll, after *game.Draft) error {
	if r == (game.ClearDice{}) {
		s := step{name: rollName(r), before: m.moment()}
		m.Screen = aim.holding(after.Sheet)
		m.record(s)
		return nil
	}
	if err := m.mustBeRight(); err != nil {
		return err
	}
	switch {
	case !aim.Draft.Bar.Empty():
		return aim.Draft.Bar
	case !after.Rolled():
		return errImpossible
	}
	source := sourceOf(r)
	if r == (game.Finish{}) && aim.Draft.HasDice() {
		source = source.And(fight.Physical) // those that were typed
	}
	return m.shoot(aim, after, source)
}

var errImpossible = words.New("Ce tir n'est plus possible.", "This shot is no longer possible.")

// rollLogged gives a logged shot a die that it lacks. Those that it has stay.
func (m *Model) rollLogged(entry EntryScreen, r game.Roll, after *game.Draft) error {
	switch r.(type) {
	case game.Fire, game.Begin, game.ClearDice:
		return ErrUnhandled
	}
	next, correct := entry.corrected(after.Sheet, sourceOf(r))
	if correct == nil {
		return nil
	}
	return m.commandThen(correct, step{die: true}, func(fight.Change) { m.Screen = next })
}

// Commit is Enter in a field. It logs a shot whose dice were typed: until
// then, a 1 may be the start of a 12.
type Commit struct{}

func (Commit) Verb() string { return "commit" }

func (Commit) play(m *Model) error {
	if aim, ok := m.Screen.(AimScreen); ok && aim.Draft.Rolled() {
		return m.shoot(aim, aim.Draft, fight.Physical)
	}
	return nil
}

// shoot logs the shot being aimed, and shows it.
func (m *Model) shoot(aim AimScreen, d *game.Draft, source fight.Source) error {
	shot := fight.Shot{Ticket: aim.ticket, Link: d.Link(), Dice: source}
	// Undo leads back to this screen. With the dice still in it, leaving would
	// log the shot again.
	m.Screen = aim.holding(aim.Draft.Without(link.Roll).Sheet)
	err := m.log([]fight.Shot{shot}, func(f *fight.Fight, e *fight.Entry) {
		m.Screen = EntryScreen{Fight: f, Entry: e, OnMap: aim.OnMap, form: d.Form, formOf: e.Shot}
		m.Input = Input{}
	})
	if err != nil {
		m.Screen = aim
	}
	return err
}

// diceOf quotes the dice that a form holds, or is empty.
func diceOf(l words.Lang, d *game.Draft) string {
	var dice []string
	for _, f := range d.Fields {
		if f.Role == link.Roll && !f.Derived && d.Form.Has(f.Key) {
			dice = append(dice, l.Say(f.Label)+" "+words.Excerpt(d.Form.Get(f.Key)))
		}
	}
	return strings.Join(dice, ", ")
}

// tellUnlogged quotes the dice of a shot that is going, if they are not those
// of a shot in the log, which may be nil.
func (m *Model) tellUnlogged(d, logged *game.Draft) {
	if d == nil {
		return
	}
	l := m.Lang
	if dice := diceOf(l, d); dice != "" && (logged == nil || !sameDice(d, logged)) {
		m.tell(l.T("Ces dés ne sont pas au journal : {}.", "These dice are not in the log: {}.", dice), nil)
	}
}

// sameDice reports whether every die of a shot is also another's.
func sameDice(d, other *game.Draft) bool {
	return !slices.ContainsFunc(d.Game.FieldsOf(link.Roll), func(f *link.Field) bool {
		return f.Given(d.Values) && f.In(d.Values).Text != f.In(other.Values).Text
	})
}

// log adds shots to the fight on screen. show is given the first.
func (m *Model) log(shots []fight.Shot, show func(*fight.Fight, *fight.Entry)) error {
	_, fromShot := m.Draft()
	id := m.Fight().ID
	return m.commandThen(fight.Shoot{Shots: shots}, step{shot: fromShot}, func(change fight.Change) {
		sitting := m.Sitting(id)
		sitting.Selected, sitting.Picking, sitting.Latest = "", PickingNothing, nil
		m.memory.Set(playedKey(m.Fight().Book.Game), string(id))
		for _, swap := range change.Entries {
			sitting.Latest = append(sitting.Latest, swap.After.ID)
		}
		show(m.library.Fight(id), change.Entries[0].After)
	})
}

// rolled returns the shot of one combatant at another, rolled by the app.
func (m *Model) rolled(f *fight.Fight, who, foe fight.ID) (fight.Shot, error) {
	if err := fight.MayShoot(f.Find(who), f.Find(foe)); err != nil {
		return fight.Shot{}, err
	}
	d, err := f.Book.Draft(f.Form(f.Find(who), f.Find(foe))).Roll(game.Fire{}, m.random)
	if err != nil || !d.Settled() {
		return fight.Shot{}, errImpossible
	}
	return fight.Shot{Ticket: m.newTicket(f, who, foe), Link: d.Link(), Dice: fight.App}, nil
}

// Repeat rolls and logs a shot at once.
type Repeat struct{ Who, Foe fight.ID }

func (Repeat) Verb() string { return "repeat" }

func (a Repeat) play(m *Model) error {
	screen, err := on[fightScreen](m)
	if err != nil {
		return err
	}
	if err := m.mustBeRight(); err != nil {
		return err // the shot would not use what is on screen
	}
	shot, err := m.rolled(screen.fight(), a.Who, a.Foe)
	if err != nil {
		return err
	}
	m.Throws++
	return m.log([]fight.Shot{shot}, func(f *fight.Fight, e *fight.Entry) {
		if last, onEntry := screen.(EntryScreen); onEntry {
			m.Screen = EntryScreen{Fight: f, Entry: e, OnMap: last.OnMap}
			m.Input = Input{}
		}
	})
}
