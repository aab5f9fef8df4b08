package state

import (
	"slices"

	"github.com/mouche/mouche/app/action"
	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/table"
	"github.com/mouche/mouche/app/words"
)

// What a player does at someone else's table.
type (
	// Adjust sets one of the own fields of the shot being aimed.
	Adjust struct{ Key, Text string }
	// OfferCharacter offers one of the player's saved characters.
	OfferCharacter struct{ Who fight.ID }
	// SendSheet sends the changes to the player's sheet.
	SendSheet struct{}
)

func (Adjust) Verb() string         { return "adjust" }
func (OfferCharacter) Verb() string { return "offer-character" }
func (SendSheet) Verb() string      { return "send-sheet" }

// Repeats implements action.Repeater, for a number. A choice is tapped once.
func (a Adjust) Repeats(previous action.Action) bool {
	last, ok := previous.(Adjust)
	return ok && last.Key == a.Key && last.Text != a.Text
}

// playAsGuest plays the actions that mean something else at a table. It
// reports false for any other.
func (m *Model) playAsGuest(a action.Action) (bool, error) {
	g := m.Guest
	switch a := a.(type) {
	case Touch:
		g.aimAt(a.Who)
	case Select:
		g.aimAt(a.Who)
	case game.Fire:
		return true, m.fire(nil)
	case game.Begin:
		return true, m.fire(link.Form{a.Die: {words.Int(a.Face)}})
	default:
		if table.Requests[a.Verb()] == nil {
			return false, nil
		}
		return true, m.request(a)
	}
	return true, nil
}

func (g *Guest) aimAt(foe fight.ID) {
	if _, firing := g.Asked().(table.Fire); firing {
		return
	}
	g.Foe, g.Own = "", nil
	if g.Fight != nil && fight.MayShoot(g.Who(), g.Fight.Find(foe)) == nil {
		g.Foe, g.Latest = foe, nil
	}
}

// Aim returns the shot that the player is aiming, or nil. Without the odds, it
// lacks the numbers that the game master keeps.
func (g *Guest) Aim() *game.Draft {
	if g.Foe == "" {
		return nil
	}
	return table.Aim(g.Fight, g.Who(), g.Fight.Find(g.Foe), g.Own)
}

func (m *Model) fire(dice link.Form) error {
	g := m.Guest
	d := g.Aim()
	if d == nil || !d.Possible() {
		return errImpossible
	}
	return m.request(table.Fire{Who: g.Place.Who, Foe: g.Foe, Own: g.Own.Merge(dice).Encode(), Situation: d.Link()})
}

func (a Adjust) play(m *Model) error {
	if m.Guest == nil || m.Guest.Foe == "" {
		return ErrUnhandled
	}
	m.Guest.Own = m.Guest.Own.With(a.Key, a.Text).WithoutBlanks()
	return nil
}

func (a OfferCharacter) play(m *Model) error {
	if m.Guest == nil || m.Guest.Fight == nil {
		return ErrUnhandled
	}
	cast := m.Cast(m.Guest.Fight.Book.Game)
	if cast.Find(a.Who) == nil {
		return ErrUnhandled
	}
	character := cast.Find(a.Who).Twin()
	character.Note = "" // the player's own
	return m.request(table.Offer{Fragment: cast.Book.Alone(&character).Fragment()})
}

// A SheetScreen is a player's own sheet. It holds their changes until they are
// sent, over what the game master has now.
type SheetScreen struct {
	Table   string
	Changes link.Form
	Sheet   link.Sheet // it has no field until the view has come

	base link.Sheet
}

// SheetQuery returns the query of the player's sheet at a table.
func SheetQuery(id string) string { return SheetScreen{Table: id}.query() }

func (s SheetScreen) query() string {
	return link.Join(link.Form{sheetKey: {s.Changes.Encode()}}.Encode(), TableScreen{Table: s.Table}.query())
}
func (s SheetScreen) identity() string          { return SheetQuery(s.Table) }
func (SheetScreen) subject(l words.Lang) string { return l.T("Ma fiche", "My sheet") }
func (s SheetScreen) fields() []*link.Field     { return s.base.Declared() }
func (s SheetScreen) held() link.Form           { return s.base.Form.Merge(s.Changes) }
func (s SheetScreen) sheet() link.Sheet         { return s.Sheet }

func (s SheetScreen) refreshed(m *Model) Screen {
	if g := m.Guest; g != nil && g.Who() != nil {
		s.base = table.SheetOf(g.Fight.Book, g.Who())
	} else if g != nil && g.Synced {
		return TableScreen{Table: s.Table} // the seat has been freed
	}
	return s
}

func (s SheetScreen) showing(sheet link.Sheet) Screen {
	s.Sheet = sheet
	return s
}

func (s SheetScreen) keep(edited link.Sheet, _ *link.Field) (Screen, fight.Command) {
	s.Changes = link.Form{}
	for _, f := range s.fields() {
		switch texts := edited.Form[f.Key]; {
		case slices.Equal(texts, s.base.Form[f.Key]):
		case len(texts) == 0:
			s.Changes[f.Key] = []string{""} // which, unlike no text, travels
		default:
			s.Changes[f.Key] = texts
		}
	}
	return s, nil
}

func (SendSheet) play(m *Model) error {
	s, err := on[SheetScreen](m)
	switch {
	case err != nil:
		return err
	case len(s.Changes) == 0:
		m.goTo(TableScreen{Table: s.Table})
		return nil
	case len(s.Sheet.Errors) > 0:
		m.ask(ShowError{})
		return words.Compose(s.Sheet.Errors[0].Message)
	case m.Guest == nil || m.Guest.Who() == nil:
		return ErrUnhandled
	}
	return m.request(table.Revise{Arm: m.Guest.Who().InHand(), Changes: s.Changes.Encode()})
}

func unsent(screen Screen) bool {
	sheet, ok := screen.(SheetScreen)
	return ok && len(sheet.Changes) > 0
}
