package fight

import (
	"slices"

	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/rules/body"
)

// A Mark is what a logged shot did. Its link says the same, but reading the
// links of a long log would take seconds. Version 1 left it empty.
type Mark string

// The marks, besides the name of each part.
const (
	Missed Mark = "miss"
	OnBody Mark = "body" // a hit on no part in particular
)

// Part returns the part that is hit, if the mark names one.
func (m Mark) Part() body.Part {
	for _, part := range body.Parts() {
		if string(m) == part.String() {
			return part
		}
	}
	return body.None
}

// outcomeOf returns what a logged shot's dice did, which is nothing if it is faulty.
func outcomeOf(d *game.Draft) game.Outcome {
	if !d.Rolled() {
		return game.Outcome{}
	}
	return d.Outcome(words.EN)
}

// markOf returns the mark of an outcome, given the combatant that its stray is tied to.
func markOf(o game.Outcome, stray ID) Mark {
	switch {
	case !o.Hit && stray == "":
		return Missed
	case o.Part == body.None:
		return OnBody
	}
	return Mark(o.Part.String())
}

// strayOf returns the combatant whom an entry's shot hits by mistake, if any.
// The entry is as it was before its link changed.
func (f *Fight) strayOf(e *Entry, o game.Outcome) ID {
	shooter, foe := f.Anyone(e.Shooter), f.Anyone(e.Foe)
	if o.Stray == nil || shooter == nil || foe == nil {
		return ""
	}
	row, name := o.Stray.Text(), f.Book.BystanderName(*o.Stray)
	if was := outcomeOf(f.Book.Replay(e.Shot)).Stray; e.Stray != "" && was != nil && f.Book.BystanderName(*was) == name {
		return e.Stray
	}
	crowd := f.Crowd(shooter, foe)
	for _, n := range slices.Concat(crowd.Near, crowd.LeftOut) {
		if n.Row == row {
			return n.Who.ID
		}
	}
	// Someone has moved since the shot, and only the name is left to go by.
	for _, entered := range f.Book.Crowd.In(foe.Stats.Values()).Rows {
		if f.Book.BystanderName(entered) == name {
			return ""
		}
	}
	for _, c := range f.Roster() {
		if c.Name == name && name != "" && c != shooter && c != foe {
			return c.ID
		}
	}
	return ""
}

// A Wound is a hit that a combatant has taken.
type Wound struct {
	Entry *Entry
	Part  body.Part
}

// A Tally counts the wounds that are not healed. body.None has those on no
// part in particular.
type Tally [body.Count]int

// Total adds them up.
func (t Tally) Total() int {
	total := 0
	for _, n := range t {
		total += n
	}
	return total
}

// Wounds follows a log. It remembers its last answer, and the marks that it
// had to work out.
type Wounds struct {
	// Given are the tallies of a fight whose log is on another device.
	Given map[ID]Tally

	log     []*Entry
	tallies map[ID]Tally
	marks   map[string]Mark // by link
}

func (w *Wounds) mark(book *Rulebook, e *Entry) Mark {
	if e.Mark != "" {
		return e.Mark
	}
	if w.marks == nil {
		w.marks = map[string]Mark{}
	}
	if w.marks[e.Shot] == "" {
		w.marks[e.Shot] = markOf(outcomeOf(book.Replay(e.Shot)), "")
	}
	return w.marks[e.Shot]
}

// Victim returns whom a logged shot has hit, or "".
func (w *Wounds) Victim(f *Fight, e *Entry) ID {
	switch {
	case e.Struck || w.mark(f.Book, e) == Missed:
		return ""
	case e.Stray != "":
		return e.Stray
	}
	return e.Foe
}

// Tallies returns the tally of each combatant who has any wound.
func (w *Wounds) Tallies(f *Fight) map[ID]Tally {
	if w.Given != nil {
		return w.Given
	}
	if slices.Equal(w.log, f.Log) {
		return w.tallies
	}
	w.log, w.tallies = f.Log, map[ID]Tally{}
	for _, e := range f.Log {
		if victim := w.Victim(f, e); victim != "" && !e.Healed {
			tally := w.tallies[victim]
			tally[w.mark(f.Book, e).Part()]++
			w.tallies[victim] = tally
		}
	}
	return w.tallies
}

// Of lists a combatant's wounds, healed or not, the latest first.
func (w *Wounds) Of(f *Fight, who ID) []Wound {
	var wounds []Wound
	for _, e := range slices.Backward(f.Log) {
		if (e.Foe == who || e.Stray == who) && w.Victim(f, e) == who {
			wounds = append(wounds, Wound{e, w.mark(f.Book, e).Part()})
		}
	}
	return wounds
}
