package fight

import (
	"slices"

	"github.com/mouche/mouche/app/words"
)

// A Command is one thing to do to a fight, as plain data. Nothing else
// changes a fight.
type Command interface {
	plan(f *Fight) (Change, error)
}

// A Change is what a command did, record by record: all that is needed to
// store it, or to take it back.
type Change struct {
	Name       words.Message // for Undo
	Header     Swap[Header]  // zero if it is untouched
	Combatants []Swap[Combatant]
	Entries    []Swap[Entry]
}

// A Swap replaces a record. Before is nil for a new one, and After for one
// that is gone.
type Swap[T Record] struct{ Before, After *T }

// Record returns the record swapped: as it is now, unless it is gone.
func (s Swap[T]) Record() *T {
	if s.After != nil {
		return s.After
	}
	return s.Before
}

func (s Swap[T]) idle() bool { return same(s.Before, s.After) }

func same[T Record](a, b *T) bool {
	return a == b || a != nil && b != nil && Marshal(a) == Marshal(b)
}

// Empty reports whether the change leaves the fight as it was.
func (c Change) Empty() bool {
	return c.Header.After == nil && len(c.Combatants) == 0 && len(c.Entries) == 0
}

func (c Change) withoutIdleSwaps() Change {
	if c.Header.idle() {
		c.Header = Swap[Header]{}
	}
	c.Combatants = slices.DeleteFunc(c.Combatants, Swap[Combatant].idle)
	c.Entries = slices.DeleteFunc(c.Entries, Swap[Entry].idle)
	return c
}

var errBinned = words.New("Ce combat est à la corbeille.", "This fight is in the bin.")

// Apply returns the fight after a command, and what has changed. If it
// returns an error, nothing has.
func (f *Fight) Apply(command Command) (*Fight, Change, error) {
	change, err := command.plan(f)
	if err != nil {
		return f, Change{}, err
	}
	change = change.withoutIdleSwaps()
	if change.Empty() {
		return f, change, nil
	}
	next := f.after(change)
	if f.Binned && next.Binned {
		return f, Change{}, errBinned
	}
	if err := f.admit(change, next); err != nil {
		return f, Change{}, err
	}
	return next, change, nil
}

func (f *Fight) after(change Change) *Fight {
	next := *f
	if change.Header.After != nil {
		next.Header = change.Header.After
	}
	if len(change.Combatants) > 0 {
		next.Combatants = swapped(f.Combatants, change.Combatants)
		slices.SortFunc(next.Combatants, byPlace)
	}
	if len(change.Entries) > 0 {
		next.Log = slices.Clone(f.Log)
	}
	for _, swap := range change.Entries {
		at, there := next.Position(swap.Record().ID)
		if there {
			next.Log = slices.Delete(next.Log, at, at+1)
		}
		if swap.After != nil {
			next.Log = slices.Insert(next.Log, at, swap.After)
		}
	}
	return &next
}

func swapped(combatants []*Combatant, swaps []Swap[Combatant]) []*Combatant {
	combatants = slices.Clone(combatants)
	for _, swap := range swaps {
		combatants = slices.DeleteFunc(combatants, func(c *Combatant) bool { return c.ID == swap.Record().ID })
		if swap.After != nil {
			combatants = append(combatants, swap.After)
		}
	}
	return combatants
}

// Then returns one change that does both c and next, under c's name. It
// returns false if something else has touched their records in between.
func (c Change) Then(next Change) (Change, bool) {
	header, ok1 := chain(c.headers(), next.headers(), func(h *Header) ID { return h.ID })
	combatants, ok2 := chain(c.Combatants, next.Combatants, (*Combatant).id)
	entries, ok3 := chain(c.Entries, next.Entries, func(e *Entry) EntryID { return e.ID })
	both := Change{Name: c.Name, Combatants: combatants, Entries: entries}
	if len(header) > 0 {
		both.Header = header[0]
	}
	return both.withoutIdleSwaps(), ok1 && ok2 && ok3
}

func (c *Combatant) id() ID { return c.ID }

func (c Change) headers() []Swap[Header] {
	if c.Header.After == nil {
		return nil
	}
	return []Swap[Header]{c.Header}
}

func chain[T Record, K comparable](first, second []Swap[T], id func(*T) K) ([]Swap[T], bool) {
	both := slices.Clone(first)
	for _, swap := range second {
		i := slices.IndexFunc(first, func(s Swap[T]) bool { return id(s.Record()) == id(swap.Record()) })
		switch {
		case i < 0:
			both = append(both, swap)
		case same(first[i].After, swap.Before):
			both[i].After = swap.After
		default:
			return nil, false
		}
	}
	return both, true
}
