package state

import (
	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/words"
)

// A CastScreen lists the user's characters of one game.
type CastScreen struct{ Cast *fight.Fight }

// CastQuery returns the query of a game's CastScreen.
func CastQuery(rules string) string { return Place{Fight: fight.CastID(rules)}.Query() }

func (s CastScreen) query() string             { return Place{Fight: s.Cast.ID}.Query() }
func (s CastScreen) identity() string          { return s.query() }
func (s CastScreen) fight() *fight.Fight       { return s.Cast }
func (s CastScreen) refreshed(m *Model) Screen { return CastScreen{m.Cast(s.Cast.Book.Game)} }

func (s CastScreen) subject(l words.Lang) string { return NameOf(l, s.Cast) }

// NameOf names a fight or a cast.
func NameOf(l words.Lang, f *fight.Fight) string {
	if f.ID.IsCast() {
		return l.T("Mes personnages ({})", "My characters ({})", f.Book.Short)
	}
	return l.Called(f.Name)
}

// adopt adds the characters of another cast to the user's.
func (m *Model) adopt(other *fight.Fight) (fight.Change, error) {
	newID := func() fight.ID { return fight.NewID(m.random) }
	return m.Library().Apply(other.ID, fight.Adopt{Characters: other.Combatants, NewID: newID})
}

// welcome is adopt, for characters that the user then sees.
func (m *Model) welcome(other *fight.Fight) error {
	l := m.Lang
	change, err := m.adopt(other)
	if err != nil {
		return err
	}
	m.goTo(CastScreen{m.Cast(other.Book.Game)})
	if change.Empty() {
		m.tell(l.T("Rien de nouveau : tout est déjà dans vos personnages.", "Nothing new: it is all among your characters already."), nil)
		return nil
	}
	m.record(step{change: change})
	m.tell(l.T("Personnages ajoutés : {}.", "Characters added: {}.", words.Int(len(change.Combatants))), Undo{})
	m.ask(Persist{})
	return nil
}
