package store

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/mouche/mouche/app/fight"
)

// Prefix starts the key of every record, whatever its version.
const Prefix = "mouche."

// A slot names one record within a fight: its kind, then a dot and an ID
// if there can be several.
type slot string

// The slots.
const (
	headerSlot    slot = "h"
	combatantKind slot = "c."
	entryKind     slot = "s."

	// archiveSlot holds all the records that a fight arrived with.
	archiveSlot slot = "a"
	// batchSlot holds the records of a change until each is in its own slot.
	batchSlot slot = "b"
	// revisionSlot changes with every change, so that one read tells a tab
	// whether it has missed any.
	revisionSlot slot = "r"
	// receiptKind, before a character's ID, holds the answers that its player has had.
	receiptKind slot = "q."
	// cutSlot stands for the records that a pack has lost with its end.
	cutSlot slot = "cut"
	// originKind, before another slot, holds the version 1 record that this
	// slot has taken over from.
	originKind slot = "o."
	// damagedKind, before another slot, holds the damaged text that a change
	// has replaced there.
	damagedKind slot = "x."
)

func combatantSlot(id fight.ID) slot  { return combatantKind + slot(id) }
func entrySlot(id fight.EntryID) slot { return entryKind + slot(id) }

// id returns what follows a kind, and whether the slot is of that kind.
func (s slot) id(kind slot) (string, bool) { return strings.CutPrefix(string(s), string(kind)) }

// A place is a key of the storage, taken apart.
type place struct {
	version int
	fight   fight.ID
	slot    slot
}

func (p place) key() string {
	return Prefix + strconv.Itoa(p.version) + "." + string(p.fight) + "." + string(p.slot)
}

// placeOf takes a key apart, and reports whether it is one of a fight's in
// a version that this release reads.
func placeOf(key string) (place, bool) {
	parts := strings.SplitN(strings.TrimPrefix(key, Prefix), ".", 3)
	version, _ := strconv.Atoi(parts[0]) // anything else counts as version 0
	if len(parts) < 3 {
		return place{version: version}, false
	}
	p := place{version, fight.ID(parts[1]), slot(parts[2])}
	return p, p.known() && (p.fight.Valid() || p.fight.IsCast()) && p.key() == key
}

func (p place) known() bool { return p.version >= 1 && p.version <= fight.Version }

// records holds the text of some slots. The empty text erases one.
type records map[slot]string

// endOfPack is a pack's last line, without which a cut between two records
// would go unseen.
const endOfPack = "end\n"

// pack writes several records as one, a line each, so that damage to one
// spares the others.
func (r records) pack() string {
	var out strings.Builder
	for _, s := range slices.Sorted(maps.Keys(r)) {
		out.WriteString(string(s))
		out.WriteByte('\t')
		// In JSON a line break is only ever white space.
		out.WriteString(strings.ReplaceAll(r[s], "\n", " "))
		out.WriteByte('\n')
	}
	return out.String() + endOfPack
}

func unpack(text string) records {
	r := records{}
	text, whole := strings.CutSuffix(text, endOfPack)
	if text != "" && !whole {
		r[cutSlot] = "cut short"
	}
	for line := range strings.Lines(text) {
		s, record, tabbed := strings.Cut(strings.TrimSuffix(line, "\n"), "\t")
		if !tabbed {
			record = s // damaged, which is not erased
		}
		r[slot(s)] = record
	}
	return r
}
