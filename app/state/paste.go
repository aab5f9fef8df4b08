package state

import (
	"strings"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/words"
)

// OpenPasted opens the link in the dialog, whichever site it points at, and
// files it if it is a player's rolled shot.
type OpenPasted struct{}

// FileShot puts the Shot page's shot in the log of the fight that it was
// prepared in, once.
type FileShot struct{}

func (OpenPasted) Verb() string { return "open-pasted" }
func (FileShot) Verb() string   { return "file" }

func (OpenPasted) play(m *Model) error {
	address := ""
	for word := range strings.FieldsSeq(m.Typed) {
		if _, after, ok := strings.Cut(word, "?"); ok && strings.ContainsAny(after, "=%") {
			address = strings.TrimRight(after, ">)]\"'».,;!")
		}
	}
	form := ParseAddress(address).Query
	if !m.Games.Concern(form) && !form.Has(viewKey) {
		return words.New("Ce texte ne contient aucun lien de Mouche.", "This text holds no Mouche link.")
	}

	// A reply goes straight to its fight, and leaves the Shot page as it is.
	if g := m.Games.Of(form); g != nil && !form.Has(viewKey) {
		reply := g.Draft(form)
		if f, _ := m.Claim(reply); f != nil && reply.Settled() {
			m.Dialog = NoDialog
			return m.file(reply)
		}
	}
	if err := (Go{address}).play(m); err != nil {
		return err
	}
	if m.Answering() {
		m.tell(m.Lang.T("Le combat de ce tir n'est pas sur cet appareil.", "This shot's fight is not on this device."), nil)
	}
	return nil
}

func ticketOf(d *game.Draft) (fight.Ticket, bool) {
	return fight.ParseTicket(game.Ticket.In(d.Values).Text)
}

// Claim returns the fight that a shot was prepared in, if it is on this
// device, and the shot's entry, if it is in the log.
func (m *Model) Claim(d *game.Draft) (*fight.Fight, *fight.Entry) {
	ticket, ok := ticketOf(d)
	if !ok || m.Device == nil {
		return nil, nil
	}
	m.Library().CatchUp(ticket.Fight)
	f := m.library.Fight(ticket.Fight)
	if f == nil || f.Book.Game != d.Game {
		return nil, nil
	}
	return f, f.Filed(ticket)
}

// Answering reports whether the Shot page holds a player's roll of a shot
// prepared on another device.
func (m *Model) Answering() bool {
	shot, ok := m.Screen.(ShotScreen)
	if !ok || m.Device == nil || !game.Ticket.Given(shot.Draft.Values) || !shot.Draft.Settled() {
		return false
	}
	f, _ := m.Claim(shot.Draft)
	return f == nil
}

func (FileShot) play(m *Model) error {
	shot, err := on[ShotScreen](m)
	if err != nil {
		return err
	}
	return m.file(shot.Draft)
}

func (m *Model) file(reply *game.Draft) error {
	// Leaving may log typed dice under this very ticket, so it comes first.
	m.leave()
	f, filed := m.Claim(reply)
	switch {
	case f == nil || !reply.Settled():
		return ErrUnhandled
	case m.openFight(f.ID) == nil:
		return nil
	case filed != nil:
		m.Screen = EntryScreen{Fight: f, Entry: filed}
		m.tell(fight.ErrAlreadyLogged[m.Lang], nil)
		m.tellUnlogged(reply, f.Book.Replay(filed.Shot))
		return nil
	}

	m.Screen = m.board(f)
	m.refresh()
	ticket, _ := ticketOf(reply)
	shot := fight.Shot{Ticket: ticket, Link: reply.Link(), Dice: fight.Player}
	err := m.log([]fight.Shot{shot}, func(f *fight.Fight, e *fight.Entry) { m.Screen = EntryScreen{Fight: f, Entry: e} })
	if err == nil {
		m.tell(m.Lang.T("Tir ajouté au journal.", "Shot added to the log."), Undo{})
	}
	return err
}
