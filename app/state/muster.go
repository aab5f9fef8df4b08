package state

import (
	"slices"

	"github.com/mouche/mouche/app/action"
	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/words"
)

// A Candidate is someone who could be copied into a fight: one of the user's
// characters, or a survivor of the last fight.
type Candidate struct{ From, Who fight.ID }

// The actions of the EnlistDialog.
type (
	// SetCopies says how many copies of a candidate will join.
	SetCopies struct {
		Candidate
		Copies int
	}
	// TickParty ticks all the characters still standing in a fight or a cast.
	TickParty struct{ From fight.ID }
	// Enlist adds the copies to the fight on screen.
	Enlist struct{}
)

func (SetCopies) Verb() string { return "copies" }
func (TickParty) Verb() string { return "tick-party" }
func (Enlist) Verb() string    { return "enlist" }

// Repeats implements action.Repeater. Going back the other way is the tail of
// a double tap on the tick.
func (a SetCopies) Repeats(previous action.Action) bool {
	last, ok := previous.(SetCopies)
	return ok && last.Candidate == a.Candidate && last.Copies > 0 && a.Copies > 0
}

// playedKey holds the fight of a game in which a shot was last made.
func playedKey(g *game.Game) string { return "played." + g.Key }

// Sources returns where a fight can take combatants from: the user's
// characters, then the last other fight of its game, if there is one.
func (m *Model) Sources(f *fight.Fight) []*fight.Fight {
	sources := []*fight.Fight{m.Cast(f.Book.Game)}
	others := slices.DeleteFunc(m.Library().Fights(), func(other *fight.Fight) bool {
		return other.ID == f.ID || other.Book != f.Book || !begun(other)
	})
	if len(others) == 0 {
		return sources
	}
	played := fight.ID(m.recall(playedKey(f.Book.Game)))
	last := slices.IndexFunc(others, func(other *fight.Fight) bool { return other.ID == played })
	return append(sources, others[max(last, 0)])
}

// begun reports whether a fight has been played, and not only prepared.
func begun(f *fight.Fight) bool {
	return len(f.Log) > 0 || f.Round > 1 || slices.ContainsFunc(f.Combatants, func(c *fight.Combatant) bool { return c.Out })
}

// hasQuestions reports whether a new fight has anything to ask the user.
func (m *Model) hasQuestions(f *fight.Fight) bool {
	return f.Book.Fight.Asks != nil || slices.ContainsFunc(m.Sources(f), func(source *fight.Fight) bool {
		return slices.ContainsFunc(source.Combatants, (*fight.Combatant).Standing)
	})
}

func (a SetCopies) play(m *Model) error {
	if m.Dialog != EnlistDialog {
		return ErrUnhandled
	}
	m.Muster[a.Candidate] = min(max(a.Copies, 0), fight.MaxCombatants)
	return nil
}

func (a TickParty) play(m *Model) error {
	if m.Dialog != EnlistDialog || m.Library().Fight(a.From) == nil {
		return ErrUnhandled
	}
	for _, who := range (Gather{Side: fight.Characters}).Among(m.library.Fight(a.From)) {
		m.Muster[Candidate{a.From, who}] = 1
	}
	return nil
}

// ticked reports whether anyone is about to join.
func (m *Model) ticked() bool {
	for _, copies := range m.Muster {
		if copies > 0 {
			return true
		}
	}
	return false
}

func (Enlist) play(m *Model) error {
	board, err := m.bareBoard()
	if err != nil || m.Dialog != EnlistDialog {
		return ErrUnhandled
	}
	var recruits []fight.Command
	for _, source := range m.Sources(board.Fight) {
		for _, who := range source.Roster() {
			copies := m.Muster[Candidate{source.ID, who.ID}]
			for n := range copies {
				like := who.Abroad()
				if copies > 1 {
					like.Name = fight.Numbered(who.Kin(), n+1)
				}
				recruits = append(recruits, fight.Recruit{ID: fight.NewID(m.random), Like: like})
			}
		}
	}
	name := words.New("ajout de {} combattants", "adding {} combatants", words.Int(len(recruits)))
	if err := m.command(fight.Several{Name: name, Commands: recruits}); err != nil {
		return err
	}
	m.Dialog = NoDialog
	return nil
}
