package state

import (
	"encoding/json"
	"slices"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/table"
	"github.com/mouche/mouche/app/wire"
	"github.com/mouche/mouche/app/words"
)

// A Reach is what the server has said of live tables.
type Reach int

// The answers.
const (
	Asking      Reach = iota
	Reachable         // it relays them
	NoRelay           // it is a static site, or has them switched off
	Unreachable       // it did not answer
)

// The game master's actions on the table.
type (
	// Invite opens the table with the fight on screen, unless it is open, and shows its link.
	Invite struct{}
	// Probed is the server's answer to a Probe.
	Probed struct {
		Reached bool
		Body    string
	}
	// PutOnTable shows the players the fight on screen, in place of the last.
	PutOnTable struct{}
	// CloseTable ends the evening. The link and the seats are kept for the next.
	CloseTable struct{}
	// AllowRealDice lets players give their own dice, or not.
	AllowRealDice struct{ Allowed bool }
	// HideOdds keeps the odds and the working from the players, or not.
	HideOdds struct{ Hidden bool }
	// FreeSeat takes a character from its player.
	FreeSeat struct{ Name string }
	// AnswerOffer accepts or declines a character on offer.
	AnswerOffer struct {
		Name     string
		Accepted bool
	}
)

func (Invite) Verb() string        { return "invite" }
func (Probed) Verb() string        { return "probed" }
func (PutOnTable) Verb() string    { return "put-on-table" }
func (CloseTable) Verb() string    { return "close-table" }
func (AllowRealDice) Verb() string { return "real-dice" }
func (HideOdds) Verb() string      { return "hide-odds" }
func (FreeSeat) Verb() string      { return "free-seat" }
func (AnswerOffer) Verb() string   { return "answer-offer" }

func (Probed) report() {}

func (Invite) play(m *Model) error {
	if !m.OnBoard() {
		return ErrUnhandled
	}
	m.show(InviteDialog)
	m.Reach = Asking
	m.ask(Probe{wire.Path})
	return nil
}

func (a Probed) play(m *Model) error {
	var invitation wire.Invitation
	switch {
	case m.Dialog != InviteDialog || m.Fight() == nil:
		return nil // the game master has thought better of it
	case !a.Reached:
		m.Reach = Unreachable
		return nil
	case json.Unmarshal([]byte(a.Body), &invitation) != nil || invitation.Root == "":
		m.Reach = NoRelay
		return nil //nolint:nilerr // a static host answers with a page of its own
	}
	m.Reach = Reachable
	setup := m.Setup()
	setup.Invitation = invitation
	if setup.Secret == "" {
		setup.Secret = wire.NewSecret(m.random)
	}
	m.setUp(setup)
	m.ask(Persist{})
	m.host.resuming = true // in case the table is open on another fight
	if m.Tabled() == nil {
		return PutOnTable{}.play(m)
	}
	return nil
}

func (PutOnTable) play(m *Model) error {
	f, setup := m.Fight(), m.Setup()
	if f == nil || f.ID.IsCast() || setup.Secret == "" {
		return ErrUnhandled
	}
	// Two fights may use one ID for different characters, so the names decide.
	setup.Seats = slices.Clone(setup.Seats)
	for i, seat := range setup.Seats {
		if who := f.Find(seat.Who); who != nil && who.Name != seat.Name {
			setup.Seats[i].Who = ""
		}
	}
	setup.Fight = f.ID
	m.setUp(setup.Following(f))
	return nil
}

// changeSetup changes the setup of a table that exists.
func (m *Model) changeSetup(change func(table.Setup) table.Setup) error {
	if m.Setup().Secret == "" {
		return ErrUnhandled
	}
	m.setUp(change(m.Setup()))
	return nil
}

func (CloseTable) play(m *Model) error {
	m.Dialog = NoDialog
	m.tell(m.Lang.T("La table est fermée. Son lien resservira.", "The table is closed. Its link will serve again."), nil)
	err := m.changeSetup(func(s table.Setup) table.Setup {
		s.Fight = ""
		return s
	})
	m.publish() // before the line goes, or the players would take this for an outage
	return err
}

func (a AllowRealDice) play(m *Model) error {
	return m.changeSetup(func(s table.Setup) table.Setup {
		s.RealDice = a.Allowed
		return s
	})
}

func (a HideOdds) play(m *Model) error {
	return m.changeSetup(func(s table.Setup) table.Setup {
		s.HideOdds = a.Hidden
		return s
	})
}

func (a FreeSeat) play(m *Model) error {
	return m.changeSetup(func(s table.Setup) table.Setup {
		return s.Without(func(seat table.Seat) bool { return seat.Name == a.Name })
	})
}

// changeLink shuts out everyone who had the link.
func (m *Model) changeLink() error {
	m.Dialog = InviteDialog
	m.host.offers = nil
	return m.changeSetup(func(s table.Setup) table.Setup {
		s.Secret, s.Seats = wire.NewSecret(m.random), nil
		return s
	})
}

func (a AnswerOffer) play(m *Model) error {
	f := m.Tabled()
	i := slices.IndexFunc(m.host.offers, func(o Offered) bool { return o.Character.Name == a.Name })
	if i < 0 {
		return ErrUnhandled
	}
	offer := m.host.offers[i]
	m.withdrawOffer(offer.token)
	if !a.Accepted {
		return nil
	}
	if f == nil || f.Book != offer.Book {
		return words.New("Ce personnage est d'un autre jeu que le combat sur la table.", "This character is of another game than the fight on the table.")
	}
	change, err := m.library.Apply(f.ID, fight.Recruit{ID: fight.NewID(m.random), Like: offer.Character})
	if err != nil {
		return err
	}
	m.witness(f.ID, change)
	return m.seat(offer.token, change.Combatants[0].After)
}

// Invitation returns the table's link, for players or for a television.
func (m *Model) Invitation(watch bool) string {
	setup := m.Setup()
	query := TableScreen{m.host.id, watch}.query()
	return setup.Invitation.Root + "?" + link.Join(m.chatLang(), query)
}

// InvitationText says what an invitation is, in a chat's preview.
func InvitationText(l words.Lang) string {
	return l.T("Prenez votre personnage, voyez le plan, et tirez. Sans compte, et rien à installer.",
		"Take your character, see the map, and shoot. No account, and nothing to install.")
}

// Deeds returns what the players have changed in a fight.
func (m *Model) Deeds(f *fight.Fight) []table.Deed {
	var deeds []table.Deed
	for _, c := range f.Combatants {
		text := m.library.Receipts(f.ID, c.ID)
		if text == "" {
			continue
		}
		if m.host.deeds == nil {
			m.host.deeds = map[fight.ID]readDeeds{}
		}
		if m.host.deeds[c.ID].text != text {
			m.host.deeds[c.ID] = readDeeds{text, table.ReadReceipts(text).Deeds}
		}
		deeds = append(deeds, m.host.deeds[c.ID].deeds...)
	}
	return deeds
}

// readDeeds spare reading a player's receipts for each drawing of the log.
type readDeeds struct {
	text  string
	deeds []table.Deed
}
