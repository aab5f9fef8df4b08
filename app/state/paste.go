package state

import (
	"strings"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/wire"
	"github.com/mouche/mouche/app/words"
)

// OpenPasted is Paste, for the text in the dialog.
type OpenPasted struct{}

// Paste files every reply in a text. If it holds one other link instead, that
// opens, whichever site it points at.
type Paste struct{ Text string }

func (OpenPasted) Verb() string { return "open-pasted" }
func (Paste) Verb() string      { return "paste" }

// The limits of a paste: a long evening's chat, and more links than it would hold.
const (
	maxPaste   = 256 << 10
	maxReplies = 100
)

func (OpenPasted) play(m *Model) error { return Paste{m.Typed}.play(m) }

func (a Paste) play(m *Model) error {
	if len(a.Text) > maxPaste {
		return words.New("Ce texte est trop long : collez-le en plusieurs fois.", "This text is too long, so paste it in parts.")
	}
	addresses := link.FindAddresses(a.Text, m.judge)
	switch {
	case len(addresses) == 0:
		return words.New("Ce texte ne contient aucun lien de Mouche.", "This text holds no Mouche link.")
	case len(addresses) > maxReplies:
		return words.New("Ce texte contient plus de {} liens : collez-le en plusieurs fois.",
			"This text holds more than {} links, so paste it in parts.", words.Int(maxReplies))
	case len(addresses) == 1:
		return m.openPasted(addresses[0])
	}
	// Leaving may log typed dice under one of these very tickets, so it comes first.
	m.leaveShot()
	m.show(RepliesDialog)
	for _, address := range addresses {
		m.Replies = append(m.Replies, m.receive(address))
	}
	return nil
}

// judge tells the links of Mouche from any other.
func (m *Model) judge(address string) link.Verdict {
	a := ParseAddress(address)
	view := View(strings.ToLower(a.Query.Get(viewKey)))
	switch {
	case a.Fragment.Has(fight.LinkKey):
		if a.Fragment.Has(fight.VersionKey) {
			return link.Whole
		}
	case a.Query.Has(tableIDKey):
		if wire.Valid(a.Query.Get(tableIDKey)) {
			return link.Whole
		}
	case m.Games.Of(a.Query) != nil, view == FightView && !strings.Contains(address, "#"), view == RulesView, view == ShotView:
		return link.Whole
	case !m.Games.Concern(a.Query) && view != FightView:
		return link.Foreign
	}
	return link.Partial
}

// replyAt returns the shot of an address, or nil if it is none's.
func (m *Model) replyAt(address string) *game.Draft {
	a := ParseAddress(address)
	if g := m.Games.Of(a.Query); g != nil && !a.Query.Has(viewKey) && !a.Damaged {
		return g.Draft(a.Query)
	}
	return nil
}

func (m *Model) openPasted(address string) error {
	// A reply goes straight to its fight, and leaves the Shot page as it is.
	if reply := m.replyAt(address); reply != nil && reply.Settled() {
		if f, _ := m.Claim(reply); f != nil {
			m.Dialog = NoDialog
			return m.file(reply)
		}
	}
	if err := (Go{address}).play(m); err != nil {
		return err
	}
	if d, _ := m.Draft(); m.Answering() {
		if f, _ := m.Claim(d); f == nil {
			m.tell(errElsewhere[m.Lang], nil)
		}
	}
	return nil
}
