package state

import (
	"strings"

	"github.com/mouche/mouche/app/fight"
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
)

// Send sends a parcel.
func Send(p Parcel) link.Action { return link.Do("send", string(p)) }

// Parcel returns a parcel's text, or "" if the page has no such thing to send.
func (m *Model) Parcel(p Parcel) string {
	l, c := m.Lang, &m.Combat
	d, shot := m.Draft()
	inFight := m.View == FightView && c.Fight != nil
	switch {
	case p == LogParcel && inFight:
		return logText(l, c.Game, c.Fight)
	case p == SheetParcel, p == LinkParcel && !shot && !inFight:
		if shot || inFight {
			return m.Parcel(LinkParcel)
		}
		return m.Root + m.Address()
	case p == LinkParcel && !shot:
		if address := m.Root + m.Href(ViewQuery(FightView)) + "#" + c.Fight.Fragment(); len(address) <= fight.MaxLink {
			return address
		}
	case p == LinkParcel:
		return m.Root + m.Href(d.Link())
	case !shot || d.Shot == nil:
	case p == MessageParcel:
		return chatMessage(l, d, m.Parcel(LinkParcel))
	case p == PreparedParcel && d.Possible() && (!inFight || c.Screen == AimScreen):
		d = d.Without(link.Roll)
		return heading(l, inert(d), l.T("À vous de tirer", "Your shot")) + "\n" + m.Root + m.Href(d.Link())
	case p == PlayersParcel && d.Settled():
		return playersMessage(l, d)
	}
	return ""
}

func (m *Model) send(p Parcel) {
	kind := Copy
	if p == SheetParcel {
		kind = Share
	}
	m.ask(kind, "", m.Parcel(p))
}

// paste opens the link in a pasted text, whichever site it points at, and files it if it is a player's rolled shot.
func (m *Model) paste(text string) {
	address := ""
	for word := range strings.FieldsSeq(text) {
		if _, after, ok := strings.Cut(word, "?"); ok && strings.Contains(after, "=") {
			address = strings.TrimRight(after, ">)]\"'».,;!")
		}
	}
	query, _, _ := strings.Cut(address, "#")
	if form := link.ParseQuery(query); !m.Games.Concern(form) && !form.Has(viewKey) {
		m.refuse(fight.Faulty(words.Both("Ce texte ne contient aucun lien de Mouche.", "This text holds no Mouche link.")))
		return
	}
	if m.Open(address); m.View == ShotView {
		m.file()
	}
}
