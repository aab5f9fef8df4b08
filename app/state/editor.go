package state

import (
	"slices"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
)

// An EditorScreen is the sheet of one combatant, with its weapon in hand.
type EditorScreen struct {
	Fight *fight.Fight
	Who   *fight.Combatant
	Sheet link.Sheet
}

func (s EditorScreen) query() string    { return Place{Fight: s.Fight.ID, Who: s.Who.ID}.Query() }
func (s EditorScreen) identity() string { return s.query() }
func (s EditorScreen) subject(l words.Lang) string {
	return words.Join(l.Called(s.Who.Name), s.Fight.Name)
}
func (s EditorScreen) fight() *fight.Fight { return s.Fight }
func (s EditorScreen) sheet() link.Sheet   { return s.Sheet }

func (s EditorScreen) refreshed(m *Model) Screen {
	s.Fight = m.openFight(s.Fight.ID)
	if s.Fight == nil {
		return ListScreen{}
	}
	s.Who = s.Fight.Find(s.Who.ID)
	if s.Who == nil {
		return m.board(s.Fight)
	}
	return s
}

func (s EditorScreen) fields() []*link.Field {
	own := []*link.Field{fight.NameField, fight.SideField.Field, fight.NoteField}
	if s.Who.Armed() {
		own = slices.Concat(own, []*link.Field{fight.WeaponNameField}, s.Fight.Book.Weapon)
	}
	return slices.Concat(own, s.Fight.Book.Stats)
}

func (s EditorScreen) held() link.Form {
	weapon := s.Who.Weapon()
	return s.Who.Stats.Form().Merge(weapon.Stats.Form()).Merge(link.Form{
		fight.NameField.Key:       {s.Who.Name},
		fight.SideField.Key:       {fight.SideField.Option(s.Who.Side).Key},
		fight.NoteField.Key:       {s.Who.Note},
		fight.WeaponNameField.Key: {weapon.Name},
	})
}

func (s EditorScreen) showing(sheet link.Sheet) Screen {
	s.Sheet = sheet
	return s
}

func (s EditorScreen) keep(edited link.Sheet, f *link.Field) (Screen, fight.Command) {
	if f == fight.SideField.Field {
		return s, fight.SetSide{Who: s.Who.ID, Side: fight.SideField.Of(edited.Values)}
	}
	return s, fight.Edit(s.Who.InHand(), f, scores(edited, f))
}

// Duplicate copies the combatant on screen into a fight, its own or another.
type Duplicate struct{ Into fight.ID }

// RemoveCombatant puts the combatant on screen in the bin.
type RemoveCombatant struct{}

func (Duplicate) Verb() string       { return "duplicate" }
func (RemoveCombatant) Verb() string { return "bin-combatant" }

func (a Duplicate) play(m *Model) error {
	editor, err := on[EditorScreen](m)
	if err != nil {
		return err
	}
	if err := m.mustBeRight(); err != nil {
		return err // the copy would not be what is on screen
	}
	if a.Into == editor.Fight.ID {
		return m.recruit(editor.Who.Twin())
	}

	change, err := m.Library().Apply(a.Into, fight.Recruit{ID: fight.NewID(m.random), Like: editor.Who.Abroad()})
	if err != nil {
		return err
	}
	// It is the last thing seen here, so it is here that Undo takes it back.
	other := m.library.Fight(a.Into)
	change.Name = words.Compose(func(l words.Lang) string {
		return l.T("copie dans « {} »", "copy to “{}”", NameOf(l, other))
	})
	m.record(step{fight: other.ID, change: change})
	m.tell(m.Lang.T("Copie ajoutée à « {} ».", "Copied to “{}”.", NameOf(m.Lang, other)), Undo{})
	return nil
}

func (RemoveCombatant) play(m *Model) error {
	editor, err := on[EditorScreen](m)
	if err != nil {
		return err
	}
	m.goTo(m.board(editor.Fight))
	m.refresh()
	if err := m.command(fight.Remove{Who: editor.Who.ID}); err != nil {
		return err
	}
	m.tellBinned(editor.Who.Name)
	return nil
}

func (m *Model) tellBinned(name string) {
	m.tell(m.Lang.T("« {} » est à la corbeille.", "“{}” is in the bin.", m.Lang.Called(name)), Undo{})
}
