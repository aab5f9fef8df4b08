package state

import (
	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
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
	InviteParcel   Parcel = "invite"
	WatchParcel    Parcel = "watch" // the table's link for a television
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
	if aim, aiming := m.Screen.(AimScreen); aiming && a.Parcel == PreparedParcel {
		if err := m.await(aim); err != nil {
			return err
		}
	}
	m.copy(text)
	return nil
}

func (m *Model) copy(text string) {
	m.Uncopied = text
	m.ask(Copy{text})
}

// chatLang returns the key that gives a link's preview the language of the
// message round it. Without one, a chat gets the French.
func (m *Model) chatLang() string {
	if m.Lang == words.FR && !m.Forced {
		return ""
	}
	return LangKey + "=" + m.Lang.String()
}

// Parcel returns the text of a parcel that is copied, or "" if the page has
// no such thing to send.
func (m *Model) Parcel(p Parcel) string {
	if (p == InviteParcel || p == WatchParcel) && m.Setup().Secret != "" {
		return m.Invitation(p == WatchParcel)
	}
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
	inChat := func(d *game.Draft) string { return m.Root + "?" + link.Join(m.chatLang(), d.Link()) }
	switch {
	case p == LinkParcel:
		return m.Root + m.Href(d.Link())
	case p == MessageParcel && d.Shot != nil:
		return chatMessage(l, d, inChat(d))
	case p == PreparedParcel && d.Possible() && !logged:
		d = d.Without(link.Roll)
		return heading(l, inert(d), l.T("À vous de tirer", "Your shot")) + "\n" + inChat(d)
	case p == PlayersParcel && d.Settled():
		return playersMessage(l, d)
	}
	return ""
}
