package state

import (
	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
)

// A Parcel is something that can be sent from the page.
type Parcel string

// The parcels. All are copied, but for Sheet, which goes to the system share sheet.
const (
	LinkParcel     Parcel = "link"
	MessageParcel  Parcel = "message"
	PreparedParcel Parcel = "prepared" // the shot without its dice, for a player to roll
	PlayersParcel  Parcel = "players"  // the verdict alone
	LogParcel      Parcel = "log"
	SheetParcel    Parcel = "sheet"
)

// Send sends a parcel.
type Send struct{ Parcel Parcel }

func (Send) Verb() string { return "send" }

func (a Send) play(m *Model) error {
	if a.Parcel == SheetParcel {
		m.ask(Share{m.Parcel(LinkParcel)})
		return nil
	}
	text := m.Parcel(a.Parcel)
	if text == "" {
		return ErrUnhandled
	}
	m.ask(Copy{text})
	return nil
}

// Parcel returns the text of a parcel that is copied, or "" if the page has
// no such thing to send.
func (m *Model) Parcel(p Parcel) string {
	if f := m.Fight(); f != nil && p == LogParcel {
		return logText(m.Lang, f)
	}
	if d, ok := m.Draft(); ok {
		return m.shotParcel(p, d)
	}
	if p != LinkParcel {
		return ""
	}
	f := m.Fight()
	if f == nil {
		return m.Root + m.Address()
	}
	if editor, ok := m.Screen.(EditorScreen); ok && f.ID.IsCast() {
		f = f.Book.Alone(editor.Who)
	}
	address := m.Root + m.Href(ViewQuery(FightView)) + "#" + f.Fragment()
	if len(address) > fight.MaxLink {
		return ""
	}
	return address
}

func (m *Model) shotParcel(p Parcel, d *game.Draft) string {
	l := m.Lang
	_, logged := m.Screen.(EntryScreen)
	switch {
	case p == LinkParcel:
		return m.Root + m.Href(d.Link())
	case p == MessageParcel && d.Shot != nil:
		return chatMessage(l, d, m.Root+m.Href(d.Link()))
	case p == PreparedParcel && d.Possible() && !logged:
		d = d.Without(link.Roll)
		return heading(l, inert(d), l.T("À vous de tirer", "Your shot")) + "\n" + m.Root + m.Href(d.Link())
	case p == PlayersParcel && d.Settled():
		return playersMessage(l, d)
	}
	return ""
}
