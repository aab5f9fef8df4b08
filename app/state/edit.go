package state

import (
	"errors"
	"slices"
	"strings"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
)

// A topic groups the edits that Undo takes back as one: the keys typed in a
// control, the taps on a stepper, the moves of a drag.
type topic struct {
	verb    string
	control link.Control
}

func (m *Model) topicOf(e link.Edit) topic {
	switch e.(type) {
	case link.Type, link.Step:
	default:
		if !m.Held.Active() {
			return topic{}
		}
	}
	return topic{e.Verb(), e.Where()}
}

// edit plays an edit on the form on screen.
func (m *Model) edit(e link.Edit) error {
	if m.shotOnMap() { // which has no form, so the edit is of the scene's
		_, _ = m.bareBoard()
	}
	screen, err := on[formScreen](m)
	if err != nil {
		return err
	}
	f := screen.sheet().Field(e.Key())
	if f == nil {
		return link.ErrNoControl
	}
	if aim, ok := screen.(AimScreen); ok && aim.locks(e) {
		return ErrUnhandled
	}
	s := step{name: words.Compose(func(l words.Lang) string { return l.Say(f.Label) }), topic: m.topicOf(e), before: m.moment()}

	// Each key is played on the form as it was before the first, so that
	// nothing is lost to a value that only passes by: the 4 of a 45, or a
	// blank on the way to another score.
	start := screen.sheet()
	burst := m.history().open(s.topic)
	if _, steps := e.(link.Step); steps {
		burst = nil // each tap counts
	}
	if burst != nil {
		start = rewound(screen, burst.before, f)
	}
	edited, err := editSheet(screen, start, e)
	if err != nil {
		return err
	}

	s.change, err = m.keep(screen, edited, f)
	switch {
	case burst == nil:
	case err != nil:
		m.Screen = burst.before.screen
		s.change = m.abandon(burst)
	case edited.Bad(f.Key): // the Shot page holds the text, and its character none of it
		s.change = m.abandon(burst)
	}
	if errors.Is(err, errBlank) {
		err = nil // the stored value shows again when the field is left
	}
	m.noteTyping(e, edited, f, err)
	m.record(s)
	m.remark(e, start, edited, f)
	if d, ok := m.Draft(); ok && f.Role == link.Roll {
		m.noteRoll(s.before.input.Control != e.Where() && link.Find(d.Game.Opening(d.Values), f.Key) != nil)
	}
	return nil
}

// rewound returns the sheet on screen, with a field and the dice as they were
// at an earlier moment.
func rewound(screen formScreen, earlier moment, f *link.Field) link.Sheet {
	fields := []*link.Field{f}
	if shot, ok := screen.(draftScreen); ok {
		fields = append(fields, shot.draft().Game.FieldsOf(link.Roll)...)
	}
	now, then := screen.sheet(), earlier.sheet()
	return now.Reread(now.Form.Merge(then.Form.Pick(fields...)))
}

func editSheet(screen formScreen, sheet link.Sheet, e link.Edit) (link.Sheet, error) {
	if shot, ok := screen.(draftScreen); ok {
		return shot.draft().Game.Edit(sheet, e)
	}
	return sheet.Edit(e)
}

// errInError refuses a text whose own field says what is wrong with it.
var errInError = words.Message{}

// errBlank sets aside a blank that would wipe a stored score.
var errBlank = errors.New("blank score")

// wipes reports whether an edit would put a stored number back to its
// default, by leaving it blank. That is a user who meant to type another, and
// was called away.
func wipes(screen formScreen, edited link.Sheet, f *link.Field) bool {
	if _, aiming := screen.(AimScreen); aiming && (f.Role == link.Once || f.Role == link.Distance) {
		return false // the first is stored nowhere, and the second becomes the map's
	}
	if shot, alone := screen.(ShotScreen); alone && !shot.carries(f) {
		return false
	}
	isScore := (f.Kind == link.Integer || f.Kind == link.Decimal) && f.Default != ""
	_, problem := f.Read(screen.held().Get(f.Key))
	return isScore && !edited.Form.Has(f.Key) && problem == link.Fine
}

// keep holds an edited sheet, in the screen or in the fight. Only the Shot
// page holds text that is in error.
func (m *Model) keep(screen formScreen, edited link.Sheet, f *link.Field) (fight.Change, error) {
	if m.Fight() != nil && edited.Bad(f.Key) {
		return fight.Change{}, errInError
	}
	if wipes(screen, edited, f) {
		return fight.Change{}, errBlank
	}
	next, command := screen.keep(edited, edited.Field(f.Key))
	var change fight.Change
	if command != nil {
		var err error
		if change, err = m.library.Apply(m.subject().ID, command); err != nil {
			return change, err
		}
	}
	m.Screen = next
	return change, nil
}

// abandon takes back what a burst of keys has stored so far, and returns
// that change.
func (m *Model) abandon(burst *step) fight.Change {
	if burst.change.Empty() {
		return fight.Change{}
	}
	// What another tab has written since may stand.
	change, _ := m.library.Apply(burst.fight, fight.Revert{Change: burst.change})
	return change
}

// noteTyping remembers the text of an edit, as far as it is not what is now
// held.
func (m *Model) noteTyping(e link.Edit, edited link.Sheet, f *link.Field, refusal error) {
	screen, ok := m.Screen.refreshed(m).(formScreen)
	if !ok {
		return
	}
	o := overlay{texts: edited.Form[f.Key], over: screen.held()[f.Key], refused: refusal != nil}
	if refusal != nil {
		o.reason = words.Cause(refusal)
	}
	if refusal != nil && f.Role == link.Roll {
		o.derived = derivedIn(edited)
	}
	m.Input = m.Input.idle().without(f.Key)
	// The rows of a shot's crowd follow the map, so none may be kept in place.
	aim, aiming := screen.(AimScreen)
	keepsPlaces := f.Kind == link.Rows && (!aiming || !aim.isCrowd(f.Key))
	if m.Fight() != nil && (o.refused || keepsPlaces) {
		m.Input = m.Input.with(f.Key, o)
	}
	if typed, ok := e.(link.Type); ok {
		m.Input.Control, m.Input.Text, m.Input.gave = typed.Control, typed.Text, o.over
	}
}

// remark says what an edit has done beyond its own field, and lets Back undo
// a tap on the Shot page.
func (m *Model) remark(e link.Edit, before, after link.Sheet, f *link.Field) {
	l := m.Lang
	var dice []string
	for _, die := range game.SetAside(before, after, f.Key) {
		dice = append(dice, l.Say(die.Label)+" "+die.In(before.Values).Text)
	}
	if dice != nil && m.refusal().Empty() {
		m.tell(l.T("Ces dés ne valent plus, en tout ou en partie : {}.",
			"These dice no longer count, or not all of them: {}.", strings.Join(dice, ", ")), Undo{})
	}
	// What is stored with a character or the table is for Undo alone.
	shot, alone := m.Screen.(ShotScreen)
	stored := shot.Own && f.Role == link.Reading || shot.carries(f)
	if alone && !stored && f.Role != link.Aside && m.topicOf(e) == (topic{}) && !looksAlike(before, after) {
		m.ask(Checkpoint{})
	}
}

// looksAlike reports whether two sheets of one screen show the same.
func looksAlike(a, b link.Sheet) bool {
	if len(a.Errors) != len(b.Errors) {
		return false
	}
	for _, f := range a.Fields {
		if a.Differs(b, f) {
			return false
		}
		// Rows that count for nothing still show.
		if f.Kind == link.Rows && !slices.EqualFunc(a.Form[f.Key], b.Form[f.Key], func(x, y string) bool {
			return f.Line(x).Text() == f.Line(y).Text()
		}) {
			return false
		}
	}
	return len(a.Fields) == len(b.Fields)
}

// scores returns the patch that stores an edited field, and the spare scores
// that the edit has swapped.
func scores(edited link.Sheet, f *link.Field) link.Form {
	patch := link.Form{f.Key: edited.Texts(f)}
	if f.Role != link.Weapon || f.Kind != link.Choice {
		return patch
	}
	for _, other := range edited.Fields {
		if other.Spare == nil || other.Role != link.Weapon {
			continue
		}
		for _, score := range []*link.Field{other, other.Spare} {
			// Text in error is not stored, whichever score it is of.
			if value, problem := score.Read(edited.Form.Get(score.Key)); problem == link.Fine {
				patch[score.Key] = []string{value.Text}
			} else {
				patch[score.Key] = nil
			}
		}
	}
	return patch
}
