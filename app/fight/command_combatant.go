package fight

import (
	"cmp"
	"slices"

	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
)

// The commands on combatants.

// Recruit adds a combatant, last in place and under a name of its own.
type Recruit struct {
	ID   ID
	Like Combatant // its name, side and sheet, and its position if it has one

}

// RenameCombatant gives a combatant a name.
type RenameCombatant struct {
	Who  ID
	Name string
}

// SetSide moves a combatant to a side.
type SetSide struct {
	Who  ID
	Side Side
}

// SetScores changes some of a combatant's stats.
type SetScores struct {
	Who    ID
	Scores link.Form
}

// SetOut takes a combatant out of the fight, or brings it back.
type SetOut struct {
	Who ID
	Out bool
}

// SetHidden hides a combatant from the players, or shows it.
type SetHidden struct {
	Who    ID
	Hidden bool
}

// SetNote replaces the game master's note on a combatant.
type SetNote struct {
	Who  ID
	Note string
}

// Remove puts a combatant in the bin, with its distances. Its shots stay
// in the log.
type Remove struct{ Who ID }

// Restore takes a combatant out of the bin.
type Restore struct{ Who ID }

// EmptyBin erases the combatants in the bin, for good.
type EmptyBin struct{}

func (SetOut) Verb() string    { return "out" }
func (SetHidden) Verb() string { return "hide" }
func (Restore) Verb() string   { return "restore-combatant" }

var errNoCombatant = words.New("Ce combattant n'est plus dans le combat.", "This combatant is no longer in the fight.")

// editCombatant plans a change of one combatant, made on a copy of it. edit
// returns what has changed, which the combatant's name then completes.
func (f *Fight) editCombatant(id ID, edit func(*Combatant) (words.Message, error)) (Change, error) {
	before := f.Find(id)
	if before == nil {
		return Change{}, errNoCombatant
	}
	after := *before
	after.Weapons = slices.Clone(before.Weapons)
	what, err := edit(&after)
	name := words.Compose(func(l words.Lang) string { return what[l] + " (" + l.Called(before.Name) + ")" })
	return Change{Name: name, Combatants: []Swap[Combatant]{{before, &after}}}, err
}

func (c Recruit) plan(f *Fight) (Change, error) {
	if f.Anyone(c.ID) != nil {
		return Change{}, usedTwice(c.ID)
	}
	like := c.Like
	recruit := Combatant{ID: c.ID, Side: like.Side, Stats: like.Stats, Held: like.Held, Note: like.Note, Hidden: like.Hidden}
	recruit.Weapons = slices.Clone(like.Weapons)
	f.Book.readCombatant(&recruit)
	if err := recruit.shape(); err != nil {
		return Change{}, err
	}
	if !f.ID.IsCast() {
		recruit.Position = cmp.Or(like.Position, new(Position(ground(f.Combatants).freeSpot(like.Side))))
	}
	if n := len(f.Combatants); n > 0 {
		recruit.Place = f.Combatants[n-1].Place + 1
	}
	recruit.Name = nextName(c.Like.Name, func(name string) bool {
		return slices.ContainsFunc(f.Combatants, func(other *Combatant) bool { return other.Name == name })
	})
	name := words.Compose(func(l words.Lang) string {
		return l.T("ajout de « {} »", "adding “{}”", l.Called(recruit.Name))
	})
	return Change{Name: name, Combatants: []Swap[Combatant]{{After: &recruit}}}, nil
}

// Twin returns a combatant for Recruit to copy within its own fight.
func (c *Combatant) Twin() Combatant {
	twin := *c
	twin.Position = nil
	return twin
}

// Abroad returns a combatant for Recruit to copy into another fight, or a cast.
func (c *Combatant) Abroad() Combatant {
	twin := c.Twin()
	twin.Hidden = false
	twin.Stats = twin.Stats.timeless()
	return twin
}

func usedTwice(id ID) error {
	return words.New("l'identifiant « {} » sert deux fois.", "the id “{}” is used twice.", words.Excerpt(string(id)))
}

func (c RenameCombatant) plan(f *Fight) (Change, error) {
	return f.editCombatant(c.Who, func(who *Combatant) (words.Message, error) {
		who.Name = c.Name
		return words.New("nom", "name"), nil
	})
}

func (c SetSide) plan(f *Fight) (Change, error) {
	return f.editCombatant(c.Who, func(who *Combatant) (words.Message, error) {
		who.Side = c.Side
		return words.New("camp", "side"), nil
	})
}

func (c SetScores) plan(f *Fight) (Change, error) {
	return f.editCombatant(c.Who, func(who *Combatant) (words.Message, error) {
		counters := who.Counters()
		who.Stats = who.Stats.edited(c.Scores, f.Round)
		who.keepAmmo(counters)
		return words.Compose(func(l words.Lang) string { return labelOf(l, f.Book.Stats, c.Scores, who.Stats) }), nil
	})
}

func (c SetOut) plan(f *Fight) (Change, error) {
	return f.editCombatant(c.Who, func(who *Combatant) (words.Message, error) {
		who.Out = c.Out
		if c.Out {
			return words.New("mise hors de combat", "taking out"), nil
		}
		return words.New("retour en jeu", "bringing back"), nil
	})
}

func (c SetHidden) plan(f *Fight) (Change, error) {
	return f.editCombatant(c.Who, func(who *Combatant) (words.Message, error) {
		who.Hidden = c.Hidden
		if c.Hidden {
			return words.New("dissimulation", "hiding"), nil
		}
		return words.New("révélation", "revealing"), nil
	})
}

func (c SetNote) plan(f *Fight) (Change, error) {
	return f.editCombatant(c.Who, func(who *Combatant) (words.Message, error) {
		who.Note = c.Note
		return words.New("note", "note"), nil
	})
}

func (c Remove) plan(f *Fight) (Change, error)  { return f.bin(c.Who, true) }
func (c Restore) plan(f *Fight) (Change, error) { return f.bin(c.Who, false) }

func (f *Fight) bin(id ID, binned bool) (Change, error) {
	before := f.Anyone(id)
	if before == nil {
		return Change{}, errNoCombatant
	}
	after := *before
	after.Binned = binned
	return Change{Name: binning(binned, before.Name), Combatants: []Swap[Combatant]{{before, &after}}}, nil
}

func (EmptyBin) plan(f *Fight) (Change, error) {
	change, err := f.editHeader(words.New("vidage de la corbeille", "emptying the bin"), func(h *Header) {
		for pair := range f.Distances {
			if a, b := pair.Members(); f.Find(a) == nil || f.Find(b) == nil {
				h.setDistance(pair, NoDistance)
			}
		}
	})
	for _, c := range f.Bin() {
		change.Combatants = append(change.Combatants, Swap[Combatant]{Before: c})
	}
	return change, err
}

// Edit returns the command that stores one field of a combatant's sheet.
func Edit(arm Arm, f *link.Field, scores link.Form) Command {
	switch text := scores.Get(f.Key); {
	case f == NameField:
		return RenameCombatant{arm.Who, text}
	case f == NoteField:
		return SetNote{arm.Who, text}
	case f == WeaponNameField:
		return RenameWeapon{arm, text}
	case f.Role == link.Weapon:
		return SetWeapon{arm, scores}
	}
	return SetScores{arm.Who, scores}
}
