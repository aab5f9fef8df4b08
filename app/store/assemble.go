package store

import (
	"cmp"
	"maps"
	"slices"

	"github.com/mouche/mouche/app/fight"
)

// An assembly is a shelf once read.
type assembly struct {
	fight *fight.Fight // nil if the records make none
	// salvaged are the slots of which only a part could be read, and lost
	// those of which nothing could.
	salvaged, lost []slot
	// layout puts on the map those whom the records do not. It is stored with
	// the first change that could alter it.
	layout records
}

// A parsed is one slot once read, kept until its text changes.
type parsed struct {
	source    source
	header    *fight.Header
	combatant *fight.Combatant
	entry     *fight.Entry
	whole     bool
}

// A source is all that a slot's record depends on.
type source struct {
	book *fight.Rulebook
	text string
	old  bool // the text is version 1's
	// Once this version has taken a slot over, a tab of version 1 may still
	// edit its own copy. These are that copy then and now, if it has.
	origin, legacy string
}

func (s *shelf) assemble(books fight.Rulebooks) *assembly {
	if s.assembled != nil {
		return s.assembled
	}
	s.assembled = &assembly{}
	all := s.current()
	book := books.OfCast(s.id)
	if book == nil {
		book = rulebookOf(books, all)
	} else if all[headerSlot] == "" {
		all[headerSlot] = textOf(book.CastHeader()) // a cast is there before anything is stored
	}
	if book == nil {
		s.assembled.lost = slices.Sorted(maps.Keys(all))
		return s.assembled
	}
	if _, there := all[headerSlot]; !there {
		all[headerSlot] = "" // to be salvaged from nothing
	}

	var header *fight.Header
	var combatants []*fight.Combatant
	var log []*fight.Entry
	earlier := s.parsed
	s.parsed = make(map[slot]parsed, len(all))
	for in, text := range all {
		if isAside(in) {
			continue
		}
		p := earlier[in]
		if src := s.source(book, in, text, all); p.source != src {
			p = s.parse(in, src)
		}
		s.parsed[in] = p
		switch {
		case p.header != nil:
			header = p.header
		case p.combatant != nil:
			combatants = append(combatants, p.combatant)
		case p.entry != nil:
			log = append(log, p.entry)
		default:
			s.assembled.lost = append(s.assembled.lost, in)
			continue
		}
		if !p.whole {
			s.assembled.salvaged = append(s.assembled.salvaged, in)
		}
	}
	slices.Sort(s.assembled.salvaged)
	settled, layout := fight.Assemble(book, header, combatants, log).Settled()
	s.assembled.fight, s.assembled.layout = settled, recordsOf(layout)
	return s.assembled
}

// isAside reports whether a slot is no part of the fight: an earlier text of another, or receipts.
func isAside(in slot) bool {
	_, origin := in.id(originKind)
	_, damaged := in.id(damagedKind)
	_, receipts := in.id(receiptKind)
	return origin || damaged || receipts
}

// rulebookOf returns the game of some records, or nil if they make no fight.
func rulebookOf(books fight.Rulebooks, all records) *fight.Rulebook {
	if key := fight.RulesOf(all[headerSlot]); books.Find(key) != nil {
		return books.Find(key)
	}
	var combatants, entries []string
	for _, in := range slices.Sorted(maps.Keys(all)) {
		if _, ok := in.id(combatantKind); ok {
			combatants = append(combatants, all[in])
		}
		if _, ok := in.id(entryKind); ok {
			entries = append(entries, all[in])
		}
	}
	if combatants == nil && entries == nil {
		return nil
	}
	return books.Guess(combatants, entries)
}

func (s *shelf) source(book *fight.Rulebook, in slot, text string, all records) source {
	src := source{book: book, text: text, old: s.legacy[in] == text}
	if legacy := s.legacy[in]; legacy != "" && legacy != text {
		if origin := all[originKind+in]; origin != "" && origin != legacy {
			src.origin, src.legacy = origin, legacy
		}
	}
	return src
}

func (s *shelf) parse(in slot, src source) parsed {
	p := parsed{source: src}
	if in == headerSlot {
		p.header, p.whole = read(src, fight.MergeHeader, func(text string) (*fight.Header, bool) {
			return src.book.SalvageHeader(s.id, text)
		})
	}
	if id, ok := in.id(combatantKind); ok && fight.ID(id).Valid() {
		p.combatant, p.whole = read(src, fight.MergeCombatant, func(text string) (*fight.Combatant, bool) {
			c, whole := src.book.SalvageCombatant(fight.ID(id), text)
			if src.old || text != src.text { // any other is the copy in version 1
				src.book.FromVersion1(c)
			}
			return c, whole
		})
	}
	if id, ok := in.id(entryKind); ok {
		p.entry, p.whole = read(src, fight.MergeEntry, func(text string) (*fight.Entry, bool) {
			return fight.SalvageEntry(fight.EntryID(id), text)
		})
	}
	return p
}

// read returns a slot's record, with what a tab of version 1 has since
// changed in its own copy.
func read[T fight.Record](src source, merge func(now, from, to *T) *T, salvage func(string) (*T, bool)) (*T, bool) {
	record, whole := salvage(src.text)
	if record == nil || src.legacy == "" {
		return record, whole
	}
	from, _ := salvage(src.origin)
	to, sound := salvage(src.legacy)
	if !sound {
		return record, whole
	}
	return merge(record, cmp.Or(from, record), to), whole
}
