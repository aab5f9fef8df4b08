package store

import (
	"maps"

	"github.com/mouche/mouche/app/fight"
)

// A shelf holds the records of one fight. They lie in layers, and a slot
// reads as the topmost that has it:
//
//	unsaved   in memory: what the storage has refused
//	batch     a change of several records, not yet spread over their slots
//	own       the slots of this version
//	archive   the fight as it was imported or created
//	legacy    the slots of version 1
//
// Version 1 is thus read where it lies and never rewritten. There is no
// migration to interrupt, none needs room, and a shot that a tab of that
// release logs later simply appears. Its map is worked out as it is read.
type shelf struct {
	id                                   fight.ID
	unsaved, batch, own, archive, legacy records

	assembled *assembly       // nil when a record has changed
	parsed    map[slot]parsed // by the last assembly
}

func newShelf(id fight.ID) *shelf {
	return &shelf{id: id, unsaved: records{}, own: records{}, legacy: records{}}
}

// hold takes in the text of one of the storage's keys.
func (s *shelf) hold(p place, text string) {
	layer := s.own
	if p.version < fight.Version {
		layer = s.legacy
	}
	if layer[p.slot] == text {
		return
	}
	layer[p.slot] = text
	if text == "" {
		delete(layer, p.slot)
	}
	switch p {
	case s.place(archiveSlot):
		s.archive = unpack(text)
	case s.place(batchSlot):
		s.batch = unpack(text)
	case s.place(revisionSlot):
		return // it is no part of the fight
	}
	s.assembled = nil
}

func (s *shelf) place(in slot) place       { return place{fight.Version, s.id, in} }
func (s *shelf) legacyPlace(in slot) place { return place{1, s.id, in} }

// places lists the keys that the shelf has in the storage.
func (s *shelf) places() []place {
	var places []place
	for in := range s.legacy {
		places = append(places, s.legacyPlace(in))
	}
	for in := range s.own {
		places = append(places, s.place(in))
	}
	return places
}

func (s *shelf) empty() bool { return len(s.own)+len(s.legacy)+len(s.unsaved) == 0 }

// current returns the text of every slot, through the layers.
func (s *shelf) current() records {
	all := make(records, len(s.legacy)+len(s.archive)+len(s.own))
	for _, layer := range []records{s.legacy, s.archive, s.own, s.batch, s.unsaved} {
		maps.Copy(all, layer)
	}
	delete(all, archiveSlot)
	delete(all, batchSlot)
	delete(all, revisionSlot)
	maps.DeleteFunc(all, func(_ slot, text string) bool { return text == "" })
	return all
}

// text returns the text of one slot, through the layers.
func (s *shelf) text(in slot) string {
	for _, layer := range []records{s.unsaved, s.batch, s.own, s.archive, s.legacy} {
		if text, there := layer[in]; there {
			return text
		}
	}
	return ""
}
