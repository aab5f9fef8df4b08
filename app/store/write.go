package store

import (
	"cmp"
	"io"
	"maps"
	"slices"
	"strconv"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/words"
)

// ErrNoFight is the error of a fight that has been erased.
var ErrNoFight = words.New("Ce combat n'est pas sur cet appareil.", "This fight is not on this device.")

var errFull = words.New(
	"Le stockage de cet appareil est plein : rien n'a été ajouté. Exportez un ancien combat, supprimez-le, puis videz la corbeille.",
	"This device's storage is full, so nothing was added. Export an old fight, delete it, then empty the bin.")

// Apply applies a command to a fight as it is stored now, and stores the
// change whole or not at all. A change that the storage refuses stands in
// memory, as Unsaved.
func (lib *Library) Apply(id fight.ID, command fight.Command) (fight.Change, error) {
	return lib.apply(id, command, nil)
}

// Serve is Apply for a player's request. It stores their receipts in the same
// write as the change, so that no reload can leave one without the other.
func (lib *Library) Serve(id fight.ID, command fight.Command, who fight.ID, receipts string) (fight.Change, error) {
	return lib.apply(id, command, records{receiptKind + slot(who): receipts})
}

// Receipts returns those of a character's player.
func (lib *Library) Receipts(id, who fight.ID) string {
	return lib.shelf(id).text(receiptKind + slot(who))
}

func (lib *Library) apply(id fight.ID, command fight.Command, aside records) (fight.Change, error) {
	lib.CatchUp(id)
	f := lib.Fight(id)
	if f == nil {
		return fight.Change{}, ErrNoFight
	}
	next, change, err := f.Apply(command)
	if err != nil || change.Empty() && aside == nil {
		return change, err
	}

	s := lib.shelves[id]
	before := *s.assembled
	written := recordsOf(change)
	if change.Header.After != nil || len(change.Combatants) > 0 {
		maps.Copy(before.layout, written)
		written, before.layout = before.layout, records{}
	}
	maps.Copy(written, aside)
	s.stage(written)
	lib.flush()
	lib.Changes++

	// Assembling the fight again would cost as much as its log is long.
	s.assembled = &assembly{fight: next, lost: before.lost, layout: before.layout}
	for _, in := range before.salvaged {
		if _, replaced := written[in]; !replaced {
			s.assembled.salvaged = append(s.assembled.salvaged, in)
		}
	}
	return change, nil
}

func recordsOf(change fight.Change) records {
	r := records{}
	if change.Header.After != nil {
		r[headerSlot] = textOf(change.Header.After)
	}
	for _, swap := range change.Combatants {
		r[combatantSlot(swap.Record().ID)] = textOf(swap.After)
	}
	for _, swap := range change.Entries {
		r[entrySlot(swap.Record().ID)] = textOf(swap.After)
	}
	return r
}

func textOf[T fight.Record](record *T) string {
	if record == nil {
		return ""
	}
	return fight.Marshal(record)
}

// stage adds some records to those waiting to be stored, with a copy of
// what they replace wherever that is still of use.
func (s *shelf) stage(written records) {
	for in, text := range written {
		legacy := s.legacy[in]
		switch {
		case text == "":
			s.eraseCopies(in)
		case legacy != "" && legacy != s.text(originKind+in):
			s.unsaved[originKind+in] = legacy
		case slices.Contains(s.assembled.salvaged, in) && s.text(in) != "":
			s.unsaved[damagedKind+in] = s.text(in)
		}
		s.unsaved[in] = text
	}
}

func (s *shelf) eraseCopies(in slot) {
	for _, kind := range []slot{originKind, damagedKind} {
		if s.text(kind+in) != "" {
			s.unsaved[kind+in] = ""
		}
	}
}

// flush offers the storage all that is unsaved, fight by fight.
func (lib *Library) flush() {
	for _, s := range lib.shelves {
		if len(s.unsaved) > 0 && lib.commit(s) == nil {
			s.unsaved = records{}
		}
	}
}

// commit stores a shelf's unsaved records, all or none. The storage only
// promises that of one key, so several records first go into one: once that
// is written, the change stands, whatever becomes of the tab.
func (lib *Library) commit(s *shelf) error {
	// A batch that is still there was left by a tab that was killed, or ran
	// out of room. It would hide any newer record, so it goes along.
	pending := records{}
	maps.Copy(pending, s.batch)
	maps.Copy(pending, s.unsaved)
	if len(pending) == 1 && len(s.batch) == 0 {
		if err := lib.spread(s, pending); err != nil {
			return err
		}
	} else {
		if err := lib.set(s.place(batchSlot), pending.pack()); err != nil {
			return err
		}
		// If there is no room to spread it, the batch stays and serves.
		if lib.spread(s, pending) == nil {
			_ = lib.set(s.place(batchSlot), "")
		}
	}
	lib.announce(s)
	return nil
}

// spread writes each record in its own slot.
func (lib *Library) spread(s *shelf, r records) error {
	for _, in := range slices.Sorted(maps.Keys(r)) {
		if r[in] == "" {
			if err := lib.eraseBeneath(s, in); err != nil {
				return err
			}
		}
		if err := lib.set(s.place(in), r[in]); err != nil {
			return err
		}
	}
	return nil
}

// eraseBeneath erases a slot from the layers that would show once it is
// empty.
func (lib *Library) eraseBeneath(s *shelf, in slot) error {
	if s.legacy[in] != "" {
		if err := lib.set(s.legacyPlace(in), ""); err != nil {
			return err
		}
	}
	if _, archived := s.archive[in]; !archived {
		return nil
	}
	archive := maps.Clone(s.archive)
	delete(archive, in)
	return lib.set(s.place(archiveSlot), archive.pack())
}

// announce moves a fight's revision on.
func (lib *Library) announce(s *shelf) {
	// Always as long, so that a full storage still takes it.
	const first, count = 100_000, 900_000
	last, _ := strconv.Atoi(s.own[revisionSlot])
	// Without it, other tabs still hear of the records themselves.
	_ = lib.set(s.place(revisionSlot), strconv.Itoa(first+(last-first+1+count)%count))
}

func (lib *Library) set(p place, text string) error {
	if err := lib.storage.Set(p.key(), text); err != nil {
		return err
	}
	lib.shelf(p.fight).hold(p, text)
	return nil
}

// Add adds a fight, under a new ID or name if its own is taken. It is one
// write, so a tab killed meanwhile leaves all of it or nothing. Where the
// storage is blocked altogether, the fight is kept in memory, as Unsaved.
func (lib *Library) Add(f *fight.Fight, random io.Reader) (*fight.Fight, error) {
	lib.Reload()
	id := f.ID
	for !lib.shelf(id).empty() {
		id = fight.NewID(random)
	}
	others := lib.Fights()
	f = f.Renamed(id, fight.CopyName(f.Name, func(name string) bool {
		return slices.ContainsFunc(others, func(other *fight.Fight) bool { return other.Name == name })
	}))

	all := records{headerSlot: textOf(f.Header)}
	for _, c := range f.Combatants {
		all[combatantSlot(c.ID)] = textOf(c)
	}
	for _, e := range f.Log {
		all[entrySlot(e.ID)] = textOf(e)
	}
	s := lib.shelf(id)
	switch {
	case lib.Blocked:
		s.unsaved = all
	case lib.set(s.place(archiveSlot), all.pack()) != nil:
		return nil, errFull
	default:
		lib.announce(s)
	}
	s.assembled = &assembly{fight: f, layout: records{}}
	lib.Changes++
	return f, nil
}

// EmptyBin erases the fights in the bin, for good.
func (lib *Library) EmptyBin() {
	lib.Reload()
	for _, f := range lib.Bin() {
		lib.erase(lib.shelves[f.ID])
	}
	lib.flush() // there may now be room
}

func (lib *Library) erase(s *shelf) {
	// What says that the fight is in the bin goes last, so that a tab killed
	// halfway leaves the rest there.
	rank := func(p place) int {
		return slices.Index([]place{s.place(headerSlot), s.place(batchSlot)}, p)
	}
	places := s.places()
	slices.SortFunc(places, func(a, b place) int { return cmp.Compare(rank(a), rank(b)) })
	for _, p := range places {
		_ = lib.set(p, "") // a storage that can be read never refuses this
	}
	s.unsaved = records{}
	s.assembled = nil
}
