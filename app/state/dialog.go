package state

import (
	"slices"

	"github.com/mouche/mouche/app/fight"
)

// A Dialog is a window over the page.
type Dialog string

// The dialogs.
const (
	NoDialog    Dialog = ""
	ShareDialog Dialog = "share"
	PasteDialog Dialog = "paste"
	// EnlistDialog offers the user's characters to a fight.
	EnlistDialog Dialog = "enlist"

	// RepliesDialog says what became of pasted links.
	RepliesDialog Dialog = "replies"
	// CopyLogDialog offers the log in parts, and UncopiedDialog a text that could not be copied.
	CopyLogDialog  Dialog = "copy-log"
	UncopiedDialog Dialog = "uncopied"
	// InviteDialog runs the live table, and ChangeLinkDialog asks before everyone is shut out of it.
	InviteDialog     Dialog = "invite"
	ChangeLinkDialog Dialog = "change-link"
	// AdjustDialog holds what a player may choose of a shot.
	AdjustDialog Dialog = "adjust"
	// EffectDialog makes a lasting modifier, and MarchDialog asks how far a group goes.
	EffectDialog Dialog = "effect"
	MarchDialog  Dialog = "march"
	// These ask for a name.
	SaveCharacterDialog Dialog = "save-character"
	SaveWeaponDialog    Dialog = "save-weapon"

	// These ask before something is erased for good: the fights in the bin,
	// the combatants in a fight's, and damaged records.
	EmptyFightsDialog     Dialog = "empty-fights"
	EmptyCombatantsDialog Dialog = "empty-combatants"
	EraseDamagedDialog    Dialog = "erase-damaged"
	// DropWeaponDialog asks too, since a weapon has no bin.
	DropWeaponDialog Dialog = "drop-weapon"
)

// Show opens a dialog, or closes the one that is open.
type Show struct{ Dialog Dialog }

// TypeInDialog is the text of the dialog's field.
type TypeInDialog struct{ Text string }

// Confirm does what the open dialog asks about.
type Confirm struct{}

func (Show) Verb() string         { return "dialog" }
func (TypeInDialog) Verb() string { return "typed" }
func (Confirm) Verb() string      { return "confirm" }

func (a Show) play(m *Model) error {
	m.show(a.Dialog)
	return nil
}

func (m *Model) show(dialog Dialog) {
	m.Dialog = dialog
	m.Typed = ""
	m.Replies = nil
	m.Muster = map[Candidate]int{}
}

func (a TypeInDialog) play(m *Model) error {
	m.Typed = a.Text
	return nil
}

func (Confirm) play(m *Model) error {
	l, asked := m.Lang, m.Dialog
	m.Dialog = NoDialog
	switch asked {
	case EmptyFightsDialog:
		m.Library().EmptyBin()
		m.history().drop(func(s step) bool { return m.library.Fight(s.fight) == nil })
	case EmptyCombatantsDialog:
		if err := m.emptyCombatants(); err != nil {
			return err
		}
	case EraseDamagedDialog:
		m.Library().EraseDamaged()
		m.tell(l.T("Les données abîmées sont effacées.", "The damaged data is erased."), nil)
		return nil
	case ChangeLinkDialog:
		return m.changeLink()
	case DropWeaponDialog:
		editor, err := on[EditorScreen](m)
		if err != nil {
			return err
		}
		return m.command(fight.DropWeapon{Arm: editor.Who.InHand()})
	default:
		return ErrUnhandled
	}
	m.tell(l.T("La corbeille est vide.", "The bin is empty."), nil)
	return nil
}

func (m *Model) emptyCombatants() error {
	screen, err := on[fightScreen](m)
	if err != nil {
		return err
	}
	change, err := m.library.Apply(screen.fight().ID, fight.EmptyBin{})
	if err != nil {
		return err
	}
	erased := func(swap fight.Swap[fight.Combatant]) bool {
		return slices.ContainsFunc(change.Combatants, func(gone fight.Swap[fight.Combatant]) bool {
			return gone.Before.ID == swap.Record().ID
		})
	}
	for _, h := range m.histories { // a character also has steps on the Shot page
		h.drop(func(s step) bool {
			return s.fight == screen.fight().ID && slices.ContainsFunc(s.change.Combatants, erased)
		})
	}
	return nil
}
