// Package fight holds a whole fight: who is in it, the shots that they
// make at each other, its log, and how it travels as a file or a link.
//
// A Fight never changes. Applying a Command gives the next one, which
// shares every record that the command left alone.
package fight

import (
	"cmp"
	"encoding/hex"
	"io"
	"slices"
	"strings"

	"github.com/mouche/mouche/app/words"
)

// A Fight is stored and exported as these fields, so their JSON names are
// fixed.
type Fight struct {
	*Header
	Combatants []*Combatant `json:"combatants"` // by Place, those in the bin too
	Log        []*Entry     `json:"log"`        // by ID

	Book *Rulebook `json:"-"`

	importFault words.Message
}

// A Header is what belongs to no one combatant.
type Header struct {
	ID        ID        `json:"id"`
	Name      string    `json:"name"`
	Rules     string    `json:"rules"`
	Round     int       `json:"round"`
	Scene     Stats     `json:"scene,omitzero"`      // readings, unit and lasting modifiers
	Distances Distances `json:"distances,omitempty"` // typed, in place of the map's
	Awaited   []string  `json:"awaited,omitempty"`   // the links of shots sent to players
	Binned    bool      `json:"binned,omitempty"`
}

// A Combatant is one of those who fight.
type Combatant struct {
	ID    ID     `json:"id"`
	Place int    `json:"place"` // in the turn order
	Name  string `json:"name"`
	Side  Side   `json:"side"`
	// Position is nil in a cast, and until the fight is Settled.
	*Position
	Follows ID       `json:"follows,omitempty"`
	Hidden  bool     `json:"hidden,omitempty"` // from the players
	Out     bool     `json:"out,omitempty"`
	Passed  int      `json:"passed,omitempty"` // the last round that it ended without a shot
	Stats   Stats    `json:"stats,omitzero"`
	Weapons []Weapon `json:"weapons,omitempty"`
	Held    int      `json:"held,omitempty"` // index of the weapon in hand
	Note    string   `json:"note,omitempty"`
	Binned  bool     `json:"binned,omitempty"`

	past *past // nil unless it was read from version 1
}

// Standing reports whether the combatant is still in the fight.
func (c *Combatant) Standing() bool { return !c.Out && !c.Binned }

// Armed reports whether the combatant has a weapon.
func (c *Combatant) Armed() bool { return len(c.Weapons) > 0 }

// A Side is one of the camps of a fight.
type Side int

// The sides.
const (
	Characters Side = iota
	Opponents
	Neutrals
	SideCount
)

// Opposes reports whether those of a side are the usual targets of another's.
// Nobody aims at a neutral but on purpose.
func (s Side) Opposes(target Side) bool { return s != target && target != Neutrals }

// A Weapon holds its own numbers and the scores that it is used with.
type Weapon struct {
	Name  string `json:"name,omitempty"`
	Stats Stats  `json:"stats,omitzero"`
	Ammo  int    `json:"ammo,omitempty"` // the counter that it draws on, from 1
}

// Weapon returns the weapon in hand, which is zero if there is none.
func (c *Combatant) Weapon() Weapon {
	if !c.Armed() {
		return Weapon{}
	}
	return c.Weapons[c.Held]
}

// An ID names a fight, a combatant or a ticket, in storage keys and links.
type ID string

// NewID returns a random ID.
func NewID(random io.Reader) ID {
	var id [4]byte
	if _, err := io.ReadFull(random, id[:]); err != nil {
		panic(err) // crypto/rand's Reader does not fail
	}
	return ID(hex.EncodeToString(id[:]))
}

// Valid reports whether the ID is 1 to 8 lower-case letters or digits.
func (id ID) Valid() bool {
	const alphabet = "0123456789abcdefghijklmnopqrstuvwxyz"
	return len(id) >= 1 && len(id) <= 8 && strings.Trim(string(id), alphabet) == ""
}

// Assemble returns the fight of some records, in any order. It has yet to be Settled.
func Assemble(book *Rulebook, h *Header, combatants []*Combatant, log []*Entry) *Fight {
	slices.SortFunc(combatants, byPlace)
	slices.SortFunc(log, func(a, b *Entry) int { return cmp.Compare(a.ID, b.ID) })
	return &Fight{Header: h, Combatants: combatants, Log: log, Book: book}
}

func byPlace(a, b *Combatant) int {
	return cmp.Or(cmp.Compare(a.Place, b.Place), cmp.Compare(a.ID, b.ID))
}

// Find returns the combatant of an ID, or nil if there is none outside the
// bin.
func (f *Fight) Find(id ID) *Combatant {
	if c := f.Anyone(id); c != nil && !c.Binned {
		return c
	}
	return nil
}

// Anyone is Find, with the bin.
func (f *Fight) Anyone(id ID) *Combatant {
	for _, c := range f.Combatants {
		if c.ID == id {
			return c
		}
	}
	return nil
}

func (f *Fight) those(keep func(*Combatant) bool) []*Combatant {
	var kept []*Combatant
	for _, c := range f.Combatants {
		if keep(c) {
			kept = append(kept, c)
		}
	}
	return kept
}

// Roster returns the combatants that are not in the bin.
func (f *Fight) Roster() []*Combatant {
	return f.those(func(c *Combatant) bool { return !c.Binned })
}

// Bin returns the combatants that were removed, and can be restored.
func (f *Fight) Bin() []*Combatant {
	return f.those(func(c *Combatant) bool { return c.Binned })
}

// Against returns the usual targets of a side that are still standing.
func (f *Fight) Against(side Side) []*Combatant {
	return f.those(func(c *Combatant) bool { return side.Opposes(c.Side) && c.Standing() })
}
