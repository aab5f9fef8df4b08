// Package store keeps fights on the device. Each header, combatant and log
// entry is a record of its own, so that a change writes little however long the
// log, and two tabs that change different things never touch the same record.
package store

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game/all"
)

// Prefix starts the key of every record, whatever its version.
const Prefix = "mouche."

// A Storage is the browser's localStorage. The empty text is no record.
type Storage interface {
	All(prefix string) (map[string]string, error)
	Get(key string) (string, error)
	Set(key, text string) error
}

// A Library is the fights of a Storage, kept in step with it.
type Library struct {
	Blocked  bool // the storage cannot even be read
	Revision int  // changes with any record

	games   all.Games
	storage Storage
	records map[string]string
	unread  map[string]bool // keys of records that could not be understood, which are never written
	unsaved map[string]bool // keys whose record the storage has refused
	fights  map[string]*shelf
	steps   []step
	undone  step
}

// A shelf holds the records of one fight, which exists once its header does.
type shelf struct {
	fight.Fight
	size int
}

// Open reads a storage.
func Open(games all.Games, storage Storage) *Library {
	lib := &Library{
		games: games, storage: storage,
		records: map[string]string{}, unread: map[string]bool{}, unsaved: map[string]bool{}, fights: map[string]*shelf{},
	}
	lib.Reload()
	return lib
}

// Reload catches up with the whole storage.
func (lib *Library) Reload() {
	records, err := lib.storage.All(Prefix)
	if lib.Blocked = err != nil; lib.Blocked {
		return
	}
	keys := slices.AppendSeq(slices.Collect(maps.Keys(records)), maps.Keys(lib.records))
	slices.Sort(keys)
	for _, key := range keys {
		if !lib.unsaved[key] {
			lib.hold(key, records[key])
		}
	}
}

// Refresh catches up with one record, which another tab may have changed.
func (lib *Library) Refresh(key string) {
	if text, err := lib.storage.Get(key); err == nil && !lib.unsaved[key] && strings.HasPrefix(key, Prefix) {
		lib.hold(key, text)
	}
}

// Fight returns a fight, or nil. It changes only through the library.
func (lib *Library) Fight(id string) *fight.Fight {
	if s := lib.fights[id]; s != nil && s.ID != "" {
		return &s.Fight
	}
	return nil
}

// Fights lists the fights by name.
func (lib *Library) Fights() (fights []*fight.Fight) {
	for id := range lib.fights {
		if f := lib.Fight(id); f != nil {
			fights = append(fights, f)
		}
	}
	slices.SortFunc(fights, func(a, b *fight.Fight) int { return strings.Compare(a.Name+" "+a.ID, b.Name+" "+b.ID) })
	return fights
}

// Unsaved lists the fights that hold changes which the storage has refused.
func (lib *Library) Unsaved() []*fight.Fight {
	if len(lib.unsaved) == 0 {
		return nil
	}
	ids := map[string]bool{}
	for key := range lib.unsaved {
		id, _, _ := split(key)
		ids[id] = true
	}
	return slices.DeleteFunc(lib.Fights(), func(f *fight.Fight) bool { return !ids[f.ID] })
}

// Strays returns the records that belong to no fight that can be opened: damaged, newer, or left without a header.
func (lib *Library) Strays() map[string]string {
	strays := map[string]string{}
	for key, text := range lib.records {
		if id, _, _ := split(key); lib.unread[key] || lib.Fight(id) == nil {
			strays[key] = text
		}
	}
	return strays
}

// HasStrays reports whether Strays would return any, without looking at each record.
func (lib *Library) HasStrays() bool {
	for _, s := range lib.fights {
		if s.ID == "" && s.size > 0 {
			return true
		}
	}
	return len(lib.unread) > 0
}

// The kinds of record.
const (
	headerKind    = "h"
	combatantKind = "c"
	entryKind     = "s"
)

func recordKey(fightID, kind, id string) string {
	return strings.TrimSuffix(Prefix+strconv.Itoa(fight.Version)+"."+fightID+"."+kind+"."+id, ".")
}

// split takes a key of this version apart.
func split(key string) (fightID, kind, id string) {
	rest, ok := strings.CutPrefix(key, Prefix+strconv.Itoa(fight.Version)+".")
	if !ok {
		return "", "", ""
	}
	fightID, rest, _ = strings.Cut(rest, ".")
	kind, id, _ = strings.Cut(rest, ".")
	return fightID, kind, id
}

// hold takes a record into memory, or out of it.
func (lib *Library) hold(key, text string) {
	if lib.records[key] == text {
		return
	}
	lib.Revision++
	fightID, kind, id := split(key)
	s := lib.fights[fightID]
	if s == nil {
		s = &shelf{}
		lib.fights[fightID] = s
	}
	s.size += len(text) - len(lib.records[key])
	lib.records[key] = text
	understood := false
	switch kind {
	case headerKind:
		understood = id == "" && s.holdHeader(lib.games, fightID, text)
	case combatantKind:
		understood = s.holdCombatant(id, text)
	case entryKind:
		understood = s.holdEntry(id, text)
	}
	delete(lib.unread, key)
	if text == "" {
		delete(lib.records, key)
	} else if !understood {
		lib.unread[key] = true
	}
}

func (s *shelf) holdHeader(games all.Games, id, text string) bool {
	h, err := fight.Unmarshal[fight.Header](text)
	ok := err == nil && h.ID == id && h.Check(games) == nil
	if s.Header = (fight.Header{}); ok {
		s.Header = h
	}
	return ok
}

func (s *shelf) holdCombatant(id, text string) bool {
	c, err := fight.Unmarshal[fight.Combatant](text)
	ok := err == nil && c.ID == id && c.Check() == nil
	// A new slice, so that pointers into the old one keep meaning the same combatant.
	s.Combatants = slices.DeleteFunc(slices.Clone(s.Combatants), func(c fight.Combatant) bool { return c.ID == id })
	if ok {
		s.Combatants = append(s.Combatants, c)
		slices.SortFunc(s.Combatants, fight.ByPlace)
	}
	return ok
}

func (s *shelf) holdEntry(id, text string) bool {
	e, err := fight.Unmarshal[fight.Entry](text)
	ok := err == nil && e.Check() == nil
	at, found := s.Entry(id)
	if found {
		s.Log = slices.Delete(s.Log, at, at+1)
	}
	if e.ID = id; ok {
		s.Log = slices.Insert(s.Log, at, e)
	}
	return ok
}
