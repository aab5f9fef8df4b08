package store

import (
	"io"
	"maps"
	"slices"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/words"
)

// put changes a record as part of the current step.
func (lib *Library) put(key, text string) {
	if lib.records[key] == text || lib.unread[key] {
		return
	}
	current := &lib.steps[len(lib.steps)-1]
	current.writes = append(current.writes, write{key, lib.records[key], text})
	lib.save(key, text)
}

// save changes a record in memory, and in the storage if it will take it.
func (lib *Library) save(key, text string) {
	lib.hold(key, text)
	if lib.storage.Set(key, text) == nil {
		delete(lib.unsaved, key)
	} else {
		lib.unsaved[key] = true
	}
}

// retry offers the storage what it has refused, until it refuses again.
func (lib *Library) retry() {
	for key := range lib.unsaved {
		if lib.save(key, lib.records[key]); lib.unsaved[key] {
			return
		}
	}
}

// keys lists the records of a fight, last first.
func (lib *Library) keys(fightID string) []string {
	keys := slices.DeleteFunc(slices.Sorted(maps.Keys(lib.records)), func(key string) bool {
		id, _, _ := split(key)
		return id != fightID
	})
	slices.Reverse(keys)
	return keys
}

// Add adds a fight, whole or not at all, under a new ID or name if its own is taken.
// Where the storage is blocked altogether, the fight is kept in memory, as unsaved.
func (lib *Library) Add(f fight.Fight, random io.Reader) (string, fight.Fault) {
	lib.Refresh(recordKey(f.ID, headerKind, ""))
	for lib.fights[f.ID] != nil && lib.fights[f.ID].size > 0 {
		f.ID = fight.NewID(random)
	}
	others := lib.Fights()
	f.Name = fight.Numbered(f.Name, func(name string) bool {
		return slices.ContainsFunc(others, func(other *fight.Fight) bool { return other.Name == name })
	})
	lib.Begin("")
	for _, c := range f.Combatants {
		lib.put(recordKey(f.ID, combatantKind, c.ID), fight.Marshal(c))
	}
	for _, e := range f.Log {
		lib.put(recordKey(f.ID, entryKind, e.ID), fight.Marshal(e))
	}
	lib.put(recordKey(f.ID, headerKind, ""), fight.Marshal(f.Header))
	if lib.Blocked || !slices.Contains(lib.Unsaved(), lib.Fight(f.ID)) {
		return f.ID, nil
	}
	for _, key := range lib.keys(f.ID) {
		lib.save(key, "")
	}
	lib.steps = lib.steps[:len(lib.steps)-1]
	return "", fight.Faulty(words.Both("Le stockage de cet appareil est plein : rien n'a été ajouté. Exportez puis supprimez un ancien combat.",
		"This device's storage is full, so nothing was added. Export an old fight, then delete it."))
}

// Delete removes a fight.
func (lib *Library) Delete(fightID string) {
	lib.Reload()
	for _, key := range lib.keys(fightID) {
		lib.put(key, "")
	}
	lib.retry()
}

// edit changes the stored record as it is now, so as to keep what another tab has written in it.
func edit[T fight.Record](lib *Library, key string, change func(*T)) {
	lib.Refresh(key)
	if record, err := fight.Unmarshal[T](lib.records[key]); err == nil && !lib.unread[key] {
		change(&record)
		lib.put(key, fight.Marshal(record))
		lib.retry()
	}
}

// EditHeader changes a fight's header.
func (lib *Library) EditHeader(fightID string, change func(*fight.Header)) {
	edit(lib, recordKey(fightID, headerKind, ""), change)
}

// EditCombatant changes a combatant.
func (lib *Library) EditCombatant(fightID, id string, change func(*fight.Combatant)) {
	edit(lib, recordKey(fightID, combatantKind, id), change)
}

// EditEntry changes an entry of the log.
func (lib *Library) EditEntry(fightID, id string, change func(*fight.Entry)) {
	edit(lib, recordKey(fightID, entryKind, id), change)
}

// AddCombatant adds a copy of a combatant to a fight, and returns its ID.
func (lib *Library) AddCombatant(f *fight.Fight, c fight.Combatant, random io.Reader) (string, fight.Fault) {
	if len(f.Combatants) >= fight.MaxCombatants {
		return "", fight.TooManyCombatants()
	}
	c = f.Join(c, random)
	lib.put(recordKey(f.ID, combatantKind, c.ID), fight.Marshal(c))
	lib.retry()
	return c.ID, nil
}

// DeleteCombatant removes a combatant and its distances. Its shots stay in the log.
func (lib *Library) DeleteCombatant(f *fight.Fight, id string) {
	key := recordKey(f.ID, combatantKind, id)
	lib.Refresh(key)
	lib.put(key, "")
	lib.EditHeader(f.ID, func(h *fight.Header) {
		for _, other := range f.Combatants {
			delete(h.Distances, fight.Pair(id, other.ID))
		}
	})
}

// Log appends shots to a fight's log, all or none, and returns their IDs.
// A log stops short of the size at which its export could not be imported.
func (lib *Library) Log(f *fight.Fight, entries []fight.Entry, random io.Reader) (ids []string, fault fight.Fault) {
	const roomForCorrections = 200 << 10
	texts, size := make([]string, len(entries)), lib.fights[f.ID].size
	for i, e := range entries {
		e.Round = f.Round
		texts[i] = fight.Marshal(e)
		size += len(texts[i])
	}
	if len(f.Log)+len(entries) > fight.MaxLog || size > fight.MaxFile-roomForCorrections {
		return nil, fight.LogFull()
	}
	for _, text := range texts {
		ids = append(ids, f.NextEntryID(random))
		lib.put(recordKey(f.ID, entryKind, ids[len(ids)-1]), text)
	}
	lib.retry()
	return ids, nil
}
