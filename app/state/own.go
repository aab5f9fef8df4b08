package state

import (
	"cmp"
	"slices"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
)

// The user's own shot of a game follows their table's readings, and the scores
// of the character in hand. A shot that came by link is a guest: it is as the
// link says, and changes nothing that is saved.

// ownMark marks the user's own shot in what is kept of it. It holds the
// character's ID, or nobody.
const (
	ownMark = "mine"
	nobody  = "-"
)

// ownShot returns the user's shot of a game, or its worked example.
func (m *Model) ownShot(g *game.Game) ShotScreen {
	saved := link.ParseQuery(cmp.Or(m.recall(shotKey(g)), g.Example))
	shot := ShotScreen{Draft: g.Draft(formOf(g, saved))}
	if m.Device == nil {
		return shot
	}
	return shot.owned(saved).inStep(m)
}

func (s ShotScreen) owned(kept link.Form) ShotScreen {
	s.Own = true
	s.Who = ""
	if who := fight.ID(kept.Get(ownMark)); who.Valid() {
		s.Who = who
	}
	return s
}

// arriving returns the page of a link. It is the user's own if this tab had
// kept it as such, or if it is the very shot that they left.
func (m *Model) arriving(g *game.Game, form, kept link.Form) ShotScreen {
	shot := linkedShot(g, form, kept)
	if m.Device == nil {
		return shot
	}
	shot.Draft = m.firstRoll(shot.Draft)
	if kept.Has(ownMark) {
		return shot.owned(kept)
	}
	if own := m.ownShot(g); own.Draft.Link() == shot.Draft.Link() && (len(kept) == 0 || own.unlinked() == shot.unlinked()) {
		return own
	}
	return shot
}

// Visiting reports whether the Shot page holds a guest, while the user has a
// shot of their own to go back to.
func (m *Model) Visiting() bool {
	shot, ok := m.Screen.(ShotScreen)
	return ok && !shot.Own && m.recall(shotKey(shot.Draft.Game)) != ""
}

// adoptGuest makes a link the user's own shot as they start to change it,
// where that replaces nothing.
func (m *Model) adoptGuest() {
	shot, ok := m.Screen.(ShotScreen)
	if !ok || shot.Own || m.Device == nil || m.Visiting() || game.Ticket.Given(shot.Draft.Values) {
		return
	}
	shot.Own = true
	if shot.inStep(m).Draft == shot.Draft {
		m.Screen = shot
	}
}

// inStep returns the user's own shot as their table and their character are
// stored now.
func (s ShotScreen) inStep(m *Model) ShotScreen {
	d := s.Draft
	cast := m.Cast(d.Game)
	stored, fields := cast.Readings(), d.Game.FieldsOf(link.Reading)
	if who := cast.Find(s.Who); who != nil {
		stored, fields = stored.Merge(cast.Book.ScoresOf(who)), append(fields, cast.Book.Carried()...)
	} else {
		s.Who = ""
	}

	patch := link.Form{}
	for _, f := range fields {
		if texts, stale := freshTexts(d.Sheet, f, stored); stale {
			patch[f.Key] = texts
		}
	}
	if len(patch) == 0 {
		return s
	}
	s.Draft = d.Game.Draft(d.Form.Merge(patch))
	if s.Draft.Link() != d.Link() {
		s.Draft = s.Draft.Without(link.Roll) // they were rolled for another shot
	}
	return s
}

// freshTexts returns what a field should hold, if that is not what it does.
// Text in error stays.
func freshTexts(sheet link.Sheet, f *link.Field, stored link.Form) (texts []string, stale bool) {
	if f.Kind != link.Rows {
		now, sound := sheet.Form.Scores(f)[f.Key]
		return stored[f.Key], sound && !slices.Equal(now, stored.Scores(f)[f.Key])
	}
	same := func(a, b string) bool { return f.Line(a).Text() == f.Line(b).Text() }
	return stored[f.Key], !sheet.Bad(f.Key) && !slices.EqualFunc(sheet.Lines(f), stored[f.Key], same)
}

// carries reports whether a field is stored with the character in hand.
func (s ShotScreen) carries(f *link.Field) bool {
	return s.Who != "" && (f.Role == link.Shooter || f.Role == link.Weapon || f.Key == s.Draft.Game.Modifiers.Key)
}

// The actions on the character in hand.
type (
	// Play takes a character in hand, or nobody, in the user's own shot.
	Play struct {
		Rules string
		Who   fight.ID
	}
	// SaveCharacter saves the shooter, under the name in the dialog.
	SaveCharacter struct{}
	// SaveWeapon gives the character one more weapon, named likewise.
	SaveWeapon struct{}
)

func (Play) Verb() string          { return "play" }
func (SaveCharacter) Verb() string { return "save-character" }
func (SaveWeapon) Verb() string    { return "save-weapon" }

func (a Play) play(m *Model) error {
	g := m.Games.Find(a.Rules)
	if g == nil {
		return ErrUnhandled
	}
	before, onPage := m.Screen.(ShotScreen)
	if !onPage || !before.Own || before.Draft.Game != g {
		own := m.ownShot(g)
		if onPage && before.Draft.Game == g {
			// The character takes the place of the link's shooter, against the same target.
			own = own.with(before.Draft.Without(link.Roll, link.Aside))
		}
		before = own
		m.goTo(before)
		m.ask(Checkpoint{})
	}
	s := step{name: words.New("changement de personnage", "change of character"), before: m.moment()}
	if before.Who != a.Who && before.Who != "" {
		m.Previous = before.Who
	}
	before.Who = a.Who
	m.Screen = before
	m.record(s)
	return nil
}

// nameTyped returns the name in the dialog.
func (m *Model) nameTyped() (string, error) {
	value, problem := fight.NameField.Read(m.Typed)
	switch {
	case problem != link.Fine:
		return "", words.Compose(link.Error{Field: fight.NameField, Problem: problem}.Message)
	case value.Text == "":
		return "", words.New("Donnez-lui un nom.", "Give it a name.")
	}
	return value.Text, nil
}

func (SaveCharacter) play(m *Model) error {
	shot, err := on[ShotScreen](m)
	if err != nil || m.Dialog != SaveCharacterDialog {
		return ErrUnhandled
	}
	name, err := m.nameTyped()
	if err != nil {
		return err
	}
	d := shot.Draft
	if len(d.Errors) > 0 {
		return words.Compose(d.Errors[0].Message)
	}
	cast := m.Cast(d.Game)
	recruit := fight.Recruit{ID: fight.NewID(m.random), Like: cast.Book.Character(name, d.Sheet)}
	return m.commandOn(cast, recruit, step{}, func(change fight.Change) {
		m.Previous = shot.Who
		m.Screen = ShotScreen{Draft: d.Without(link.Aside), Own: true, Who: recruit.ID}
		m.Dialog = NoDialog
		m.tell(m.Lang.T("« {} » a rejoint vos personnages. Vos modifications s'enregistrent sur sa fiche.",
			"“{}” is among your characters. Your changes are saved to the sheet.", change.Combatants[0].After.Name), nil)
		m.ask(Persist{})
		m.suggestBackup()
	})
}

func (SaveWeapon) play(m *Model) error {
	shot, err := on[ShotScreen](m)
	if err != nil || m.Dialog != SaveWeaponDialog || shot.Who == "" {
		return ErrUnhandled
	}
	name, err := m.nameTyped()
	if err != nil {
		return err
	}
	cast := m.Cast(shot.Draft.Game)
	return m.commandOn(cast, fight.AddNamedWeapon{Arm: cast.Find(shot.Who).InHand(), Name: name}, step{}, func(fight.Change) {
		m.Dialog = NoDialog
		m.tell(m.Lang.T("« {} » est en main : réglez ses scores.", "“{}” is in hand: set its scores.", name), nil)
	})
}
