package fight

import (
	"slices"

	"github.com/mouche/mouche/app/action"
	"github.com/mouche/mouche/app/words"
)

// The turn order is the game master's own, and changes no odds.

// Shooters returns those who have a shot in this round's log.
func (f *Fight) Shooters() map[ID]bool {
	shooters := map[ID]bool{}
	for _, e := range slices.Backward(f.Log) {
		if e.Round < f.Round {
			break
		}
		if e.Round == f.Round && !e.Struck {
			shooters[e.Shooter] = true
		}
	}
	return shooters
}

// Acted returns those who have shot or passed this round.
func (f *Fight) Acted() map[ID]bool {
	acted := f.Shooters()
	for _, c := range f.Combatants {
		if c.Passed == f.Round {
			acted[c.ID] = true
		}
	}
	return acted
}

// Turn returns the first in the order who has yet to act, or nil. A neutral
// without a weapon has no turn.
func (f *Fight) Turn() *Combatant {
	acted := f.Acted()
	for _, c := range f.Combatants {
		if c.Standing() && !acted[c.ID] && (c.Side != Neutrals || c.Armed()) {
			return c
		}
	}
	return nil
}

// Pass marks a combatant as having acted this round without a shot, or not.
type Pass struct {
	Who    ID
	Passed bool
}

// Reorder puts a combatant at a rank of the turn order, counted from 0.
type Reorder struct {
	Who  ID
	Rank int
}

func (Pass) Verb() string    { return "pass" }
func (Reorder) Verb() string { return "reorder" }

// Repeats implements action.Repeater.
func (c Reorder) Repeats(previous action.Action) bool {
	last, ok := previous.(Reorder)
	return ok && last.Who == c.Who
}

func (c Pass) plan(f *Fight) (Change, error) {
	return f.editCombatant(c.Who, func(who *Combatant) (words.Message, error) {
		who.Passed = 0
		if !c.Passed {
			return words.New("tour rendu", "turn given back"), nil
		}
		who.Passed = f.Round
		return words.New("fin de tour", "end of turn"), nil
	})
}

func (c Reorder) plan(f *Fight) (Change, error) {
	roster := f.Roster()
	from := slices.Index(roster, f.Find(c.Who))
	if from < 0 {
		return Change{}, errNoCombatant
	}
	order := slices.Delete(slices.Clone(roster), from, from+1)
	order = slices.Insert(order, min(max(c.Rank, 0), len(order)), roster[from])

	// The places stay the same, and only change hands. A file may have given
	// several the same one.
	change := Change{Name: words.Compose(func(l words.Lang) string {
		return l.T("ordre du tour ({})", "turn order ({})", l.Called(roster[from].Name))
	})}
	place := -1
	for i, who := range order {
		place = max(place+1, roster[i].Place)
		moved := *who
		moved.Place = place
		change.Combatants = append(change.Combatants, Swap[Combatant]{who, &moved})
	}
	return change, nil
}
