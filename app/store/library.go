// Package store keeps fights on the device. Each header, combatant and log
// entry is a record of its own, so that a change writes little however long
// the log, and two tabs that change different things never touch the same
// record.
package store

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/mouche/mouche/app/fight"
)

// A Storage is the browser's localStorage. The empty text is no record.
type Storage interface {
	All(prefix string) (map[string]string, error)
	Get(key string) (string, error)
	Set(key, text string) error
}

// A Library is the fights of a Storage, kept in step with it.
type Library struct {
	Books   fight.Rulebooks
	Blocked bool // the storage cannot even be read
	Changes int  // counts those made through this library

	storage Storage
	scope   string // starts the keys that have been read
	shelves map[fight.ID]*shelf
	strays  map[string]string // the records that are no fight's, by key
}

// Open reads the casts alone, however long the logs beside them.
func Open(books fight.Rulebooks, storage Storage) *Library {
	lib := newLibrary(books, storage)
	lib.scope = Prefix + strconv.Itoa(fight.Version) + "." + fight.CastPrefix
	lib.Reload()
	return lib
}

// ReadAll reads the fights too, unless that has been done.
func (lib *Library) ReadAll() {
	if lib.scope != Prefix {
		lib.scope = Prefix
		lib.Reload()
	}
}

func newLibrary(books fight.Rulebooks, storage Storage) *Library {
	return &Library{Books: books, storage: storage, shelves: map[fight.ID]*shelf{}, strays: map[string]string{}}
}

// Reload catches up with all that has been read of the storage.
func (lib *Library) Reload() {
	stored, err := lib.storage.All(lib.scope)
	lib.Blocked = err != nil
	if lib.Blocked {
		return
	}
	clear(lib.strays)
	for _, s := range lib.shelves {
		for _, p := range s.places() {
			if _, there := stored[p.key()]; !there {
				s.hold(p, "")
			}
		}
	}
	for key, text := range stored {
		lib.hold(key, text)
	}
}

// Refresh catches up with one key, which another tab has changed.
func (lib *Library) Refresh(key string) {
	if !strings.HasPrefix(key, lib.scope) {
		return
	}
	if text, err := lib.storage.Get(key); err == nil {
		lib.hold(key, text)
	}
}

// CatchUp makes sure of one fight, in case another tab has changed it and
// the news has yet to come.
func (lib *Library) CatchUp(id fight.ID) {
	s := lib.shelves[id]
	if s == nil {
		return
	}
	revision, err := lib.storage.Get(s.place(revisionSlot).key())
	if err == nil && revision != s.own[revisionSlot] {
		lib.Reload()
	}
}

func (lib *Library) hold(key, text string) {
	p, ok := placeOf(key)
	switch {
	case ok:
		lib.shelf(p.fight).hold(p, text)
	case text == "":
		delete(lib.strays, key)
	default:
		lib.strays[key] = text
	}
}

func (lib *Library) shelf(id fight.ID) *shelf {
	if lib.shelves[id] == nil {
		lib.shelves[id] = newShelf(id)
	}
	return lib.shelves[id]
}

// Fight returns a cast, or a fight, in the bin or not, or nil.
func (lib *Library) Fight(id fight.ID) *fight.Fight {
	if lib.Books.OfCast(id) != nil {
		return lib.shelf(id).assemble(lib.Books).fight
	}
	if s := lib.shelves[id]; s != nil {
		return s.assemble(lib.Books).fight
	}
	return nil
}

// Fights lists the fights that are not in the bin, by name.
func (lib *Library) Fights() []*fight.Fight {
	return lib.list(func(s *shelf) bool { return !s.id.IsCast() && !lib.Fight(s.id).Binned })
}

// Bin lists the fights in the bin, by name.
func (lib *Library) Bin() []*fight.Fight {
	return lib.list(func(s *shelf) bool { return lib.Fight(s.id).Binned })
}

// Unsaved lists the fights that hold changes which the storage has refused.
func (lib *Library) Unsaved() []*fight.Fight {
	// Asked at every action, so it must not read the fights that are saved.
	for _, s := range lib.shelves {
		if len(s.unsaved) > 0 {
			return lib.list(func(s *shelf) bool { return len(s.unsaved) > 0 })
		}
	}
	return nil
}

func (lib *Library) list(keep func(*shelf) bool) []*fight.Fight {
	var fights []*fight.Fight
	for s := range maps.Values(lib.shelves) {
		if f := lib.Fight(s.id); f != nil && keep(s) {
			fights = append(fights, f)
		}
	}
	slices.SortFunc(fights, func(a, b *fight.Fight) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.ID, b.ID))
	})
	return fights
}
