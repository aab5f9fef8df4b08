package store

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/words"
)

// Damage says what could not be read of a fight.
func (lib *Library) Damage(id fight.ID) []words.Message {
	f := lib.Fight(id)
	if f == nil {
		return nil
	}
	a := lib.shelves[id].assembled
	var damage []words.Message
	shots := 0
	for _, in := range a.salvaged {
		if in == headerSlot {
			damage = append(damage, words.New(
				"Le nom, le tour, la scène ou les distances de ce combat n'ont pas pu être lus en entier.",
				"This fight's name, round, scene or distances could not be read in full."))
		}
		if id, ok := in.id(combatantKind); ok && f.Find(fight.ID(id)) != nil {
			damage = append(damage, partlyRead(f.Find(fight.ID(id))))
		}
		if _, ok := in.id(entryKind); ok {
			shots++
		}
	}
	if shots > 0 {
		damage = append(damage, words.New("Lignes du journal lues en partie : {}.",
			"Lines of the log that were read in part: {}.", words.Int(shots)))
	}
	lost := len(a.lost)
	if slices.Contains(a.lost, cutSlot) {
		lost--
		damage = append(damage, words.New("La fin de ce combat est perdue : il peut manquer des combattants ou des tirs.",
			"The end of this fight is lost, so combatants or shots may be missing."))
	}
	if lost > 0 {
		damage = append(damage, words.New("Lignes illisibles, qui ne sont pas montrées : {}.",
			"Lines that could not be read, and are not shown: {}.", words.Int(lost)))
	}
	return damage
}

func partlyRead(c *fight.Combatant) words.Message {
	return words.Compose(func(l words.Lang) string {
		return l.T("La fiche de « {} » n'a pas pu être lue en entier : vérifiez ses scores.",
			"The sheet of “{}” could not be read in full: check its scores.", l.Called(words.Excerpt(c.Name)))
	})
}

func (lib *Library) damagedShelves() []*shelf {
	var damaged []*shelf
	for _, s := range lib.shelves {
		if a := s.assemble(lib.Books); len(a.salvaged)+len(a.lost) > 0 {
			damaged = append(damaged, s)
		}
	}
	return damaged
}

// Unreadable reports whether the storage holds records that are damaged,
// and whether it holds some of a newer version.
func (lib *Library) Unreadable() (damaged, newer bool) {
	damaged = len(lib.damagedShelves()) > 0
	for key := range lib.strays {
		if p, _ := placeOf(key); p.known() {
			damaged = true
		} else {
			newer = true
		}
	}
	return damaged, newer
}

// Rescue returns a file of the records that are unreadable, with all the
// others of their fights, by key.
func (lib *Library) Rescue() string {
	rescued := maps.Clone(lib.strays)
	for _, s := range lib.damagedShelves() {
		for in, text := range s.current() {
			p := s.place(in)
			if s.legacy[in] == text {
				p = s.legacyPlace(in)
			}
			rescued[p.key()] = text
		}
	}
	return fight.Marshal(&rescued)
}

// A Rescued is a fight read from a rescue file, and what was not readable.
type Rescued struct {
	*fight.Fight
	Damage []words.Message
}

// ReadRescue returns the fights that can be read in a file that Rescue
// wrote. It reports false if the text is no such file.
func ReadRescue(books fight.Rulebooks, text string) ([]Rescued, bool) {
	var stored map[string]string
	if json.Unmarshal([]byte(strings.TrimPrefix(text, fight.BOM)), &stored) != nil || len(stored) == 0 {
		return nil, false
	}
	lib := newLibrary(books, nil)
	for key, record := range stored {
		if !strings.HasPrefix(key, Prefix) {
			return nil, false
		}
		lib.hold(key, record)
	}
	var rescued []Rescued
	for _, f := range lib.list(func(*shelf) bool { return true }) {
		rescued = append(rescued, Rescued{f, lib.Damage(f.ID)})
	}
	return rescued, true
}

// EraseDamaged erases what is damaged, for good, and keeps what could be
// read of it. It leaves the records of a newer version alone.
func (lib *Library) EraseDamaged() {
	lib.Reload()
	for key := range lib.strays {
		if p, _ := placeOf(key); p.known() && lib.storage.Set(key, "") == nil {
			delete(lib.strays, key)
		}
	}
	for _, s := range lib.damagedShelves() {
		if s.assembled.fight == nil {
			lib.erase(s)
			continue
		}
		for _, in := range s.assembled.lost {
			s.unsaved[in] = ""
		}
		for _, in := range s.assembled.salvaged {
			p := s.parsed[in]
			s.unsaved[in] = textOf(p.header) + textOf(p.combatant) + textOf(p.entry) // it is one of them
		}
		s.stage(s.assembled.layout)
		s.assembled = nil
	}
	lib.flush()
}
