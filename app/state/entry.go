package state

import (
	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
)

// An EntryScreen is a shot in the log. Each change of it is stored at once,
// as a correction, so there is nothing to lose by leaving.
type EntryScreen struct {
	Fight *fight.Fight
	Entry *fight.Entry
	Draft *game.Draft
	OnMap bool // it shows on the board, without its forms

	// form is the shot with what its link leaves out, such as a modifier
	// switched off. It holds for as long as the entry's link is formOf.
	form   link.Form
	formOf string
}

// Number returns the entry's place in the log, from 1.
func (s EntryScreen) Number() int {
	at, _ := s.Fight.Position(s.Entry.ID)
	return at + 1
}

func (s EntryScreen) query() string {
	return Place{Fight: s.Fight.ID, Entry: s.Entry.ID, OnMap: s.OnMap}.Query()
}
func (s EntryScreen) identity() string            { return s.query() }
func (s EntryScreen) subject(l words.Lang) string { return shotSubject(l, s.Draft) }
func (s EntryScreen) fight() *fight.Fight         { return s.Fight }
func (s EntryScreen) draft() *game.Draft          { return s.Draft }
func (s EntryScreen) fields() []*link.Field       { return s.Fight.Book.Fields }
func (s EntryScreen) sheet() link.Sheet           { return s.Draft.Sheet }

func (s EntryScreen) refreshed(m *Model) Screen {
	f := m.openFight(s.Fight.ID)
	if f == nil {
		return ListScreen{}
	}
	s.Fight, s.Entry = f, f.Entry(s.Entry.ID)
	if s.Entry == nil {
		return m.board(f)
	}
	if s.formOf != s.Entry.Shot {
		s.form = link.ParseQuery(s.Entry.Shot).WithoutBlanks()
		s.formOf = s.Entry.Shot
	}
	return s
}

func (s EntryScreen) held() link.Form { return s.form }

func (s EntryScreen) showing(sheet link.Sheet) Screen {
	s.Draft = redraft(s.Draft, s.Fight.Book.Game, sheet, s.Fight.Book.Bar(s.form))
	return s
}

func (s EntryScreen) keep(edited link.Sheet, f *link.Field) (Screen, fight.Command) {
	if f.Role == link.Aside { // a zoom is no correction
		s.form = s.form.Merge(edited.Form.Pick(f))
		return s, nil
	}
	return s.corrected(edited, "")
}

// corrected returns the screen that holds a sheet, and the command that
// stores it, or nil if the entry says the same already.
func (s EntryScreen) corrected(sheet link.Sheet, dice fight.Source) (Screen, fight.Command) {
	book := s.Fight.Book
	logged := book.Replay(s.Entry.Shot)
	s.form = link.Form{}.Merge(sheet.Form.Pick(book.Fields...))
	// The names and the zoom stay as they were logged.
	shot := book.Draft(s.form.Merge(logged.Form.Pick(book.FieldsOf(link.Aside)...))).Link()
	if shot == logged.Link() && logged.Bar.Empty() {
		return s, nil
	}
	s.formOf = shot
	return s, fight.Correct{Entry: s.Entry.ID, Link: shot, Dice: dice}
}
