// Package fight holds a whole fight: who is in it, the shots that they make of
// each other, its log, and how it travels as a file or a link.
package fight

import (
	"encoding/hex"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/mouche/mouche/app/link"
)

// The limits of a fight.
const (
	MaxCombatants = 60
	MaxWeapons    = 8
	MaxLog        = 5000
	MaxRound      = 9999
	MaxFile       = 5 << 20 // bytes
	MaxLink       = 2000    // characters
)

// A Fight is stored and exported as these fields, so their JSON names are fixed.
// Scores are queries in the syntax of a shot's link.
type Fight struct {
	Header
	Combatants []Combatant `json:"combatants"` // by Place
	Log        []Entry     `json:"log"`        // by ID
}

// A Header is what belongs to no one combatant.
type Header struct {
	ID        string            `json:"id"`
	Name      string            `json:"name"`
	Rules     string            `json:"rules"`
	Round     int               `json:"round"`
	Scene     string            `json:"scene,omitempty"`     // readings, unit and lasting modifiers
	Distances map[string]string `json:"distances,omitempty"` // by Pair
}

// A Combatant is one of those who fight.
type Combatant struct {
	ID      string   `json:"id"`
	Place   int      `json:"place"`
	Name    string   `json:"name"`
	Side    int      `json:"side"` // 0 or 1
	Out     bool     `json:"out,omitempty"`
	Stats   string   `json:"stats,omitempty"`
	Weapons []Weapon `json:"weapons"`        // at least one
	Held    int      `json:"held,omitempty"` // index of the weapon in hand
}

// A Weapon holds its own numbers and the scores that it is used with.
type Weapon struct {
	Name  string `json:"name,omitempty"`
	Stats string `json:"stats,omitempty"`
}

// An Entry is one shot in the log. Its link holds all of it, so nothing that changes later alters it.
type Entry struct {
	ID      string `json:"-"`
	Round   int    `json:"round"`
	Shooter string `json:"shooter"`
	Foe     string `json:"foe"`
	Shot    string `json:"shot"`
	Dice    Source `json:"dice"`
	Was     string `json:"was,omitempty"` // the shot as first logged, once corrected
}

// A Source is where a shot's dice came from.
type Source string

// The sources.
const (
	App      Source = "app"
	Physical Source = "physical"
	Mixed    Source = "mixed"
	Player   Source = "link" // rolled on another device
)

// Valid reports whether s is one of the sources.
func (s Source) Valid() bool { return s == App || s == Physical || s == Mixed || s == Player }

// And returns the source of dice that come from s, if any, and from other.
func (s Source) And(other Source) Source {
	if s == "" || s == other {
		return other
	}
	return Mixed
}

// NewID returns a random name for a fight, a combatant or a ticket.
func NewID(random io.Reader) string {
	var id [4]byte
	if _, err := io.ReadFull(random, id[:]); err != nil {
		panic(err) // crypto/rand's Reader does not fail
	}
	return hex.EncodeToString(id[:])
}

// entryID sorts by n. Its random tail keeps apart the shots that two tabs log at once.
func entryID(n int, random io.Reader) string {
	return strconv.Itoa(1_000_000 + n)[1:] + NewID(random)[:6]
}

// NextEntryID returns an ID that sorts after all those in the log.
func (f *Fight) NextEntryID(random io.Reader) string {
	n := 0
	if len(f.Log) > 0 {
		last := f.Log[len(f.Log)-1].ID
		n, _ = strconv.Atoi(last[:min(6, len(last))])
	}
	return entryID(n+1, random)
}

// Find returns the combatant of an ID, or nil.
func (f *Fight) Find(id string) *Combatant {
	for i := range f.Combatants {
		if f.Combatants[i].ID == id {
			return &f.Combatants[i]
		}
	}
	return nil
}

// Entry returns where an entry is in the log, or would go, and whether it is there.
func (f *Fight) Entry(id string) (int, bool) {
	return slices.BinarySearchFunc(f.Log, id, func(e Entry, id string) int { return strings.Compare(e.ID, id) })
}

// Opponents returns those still standing against a side.
func (f *Fight) Opponents(side int) (foes []*Combatant) {
	for i := range f.Combatants {
		if c := &f.Combatants[i]; c.Side != side && !c.Out {
			foes = append(foes, c)
		}
	}
	return foes
}

// LastFoes returns whom each combatant last shot at. It looks back a few rounds' worth, however long the log.
func (f *Fight) LastFoes() map[string]string {
	foes := map[string]string{}
	for _, e := range f.Log[max(0, len(f.Log)-3*MaxCombatants):] {
		foes[e.Shooter] = e.Foe
	}
	return foes
}

// Pair names two combatants, in either order.
func Pair(a, b string) string { return min(a, b) + "." + max(a, b) }

// Weapon returns the weapon in hand.
func (c *Combatant) Weapon() *Weapon { return &c.Weapons[c.Held] }

// Join returns a copy of a combatant, ready to be added: last in place, standing, and with a name of its own.
func (f *Fight) Join(c Combatant, random io.Reader) Combatant {
	c.ID, c.Out, c.Place, c.Weapons = NewID(random), false, 0, slices.Clone(c.Weapons)
	if n := len(f.Combatants); n > 0 {
		c.Place = f.Combatants[n-1].Place + 1
	}
	c.Name = Numbered(c.Name, func(name string) bool {
		return slices.ContainsFunc(f.Combatants, func(o Combatant) bool { return o.Name == name })
	})
	return c
}

// Numbered returns a name that is not taken, so that "Bandit" gives "Bandit 2".
func Numbered(name string, taken func(string) bool) string {
	stem := name
	if cut := strings.TrimRight(stem, "0123456789"); strings.HasSuffix(cut, " ") {
		stem = strings.TrimSpace(cut)
	}
	letters := []rune(stem)
	stem = strings.TrimSpace(string(letters[:min(len(letters), link.MaxName-4)]))
	for n := 2; taken(name); n++ {
		name = strings.TrimSpace(stem + " " + strconv.Itoa(n))
	}
	return name
}
