package store_test

import (
	"crypto/rand"
	"encoding/json"
	"maps"
	"os"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game/all"
	"github.com/mouche/mouche/app/store"
	"github.com/mouche/mouche/app/store/storetest"
)

const id = "5f3a91c2" // of the fixture's fight

// device returns the storage that version 1 leaves.
func device(t *testing.T) *storetest.Storage {
	t.Helper()
	s := storetest.New()
	text, err := os.ReadFile("testdata/v1.json")
	if err != nil || json.Unmarshal(text, &s.Records) != nil {
		t.Fatal("cannot read the fixture: ", err)
	}
	return s
}

func open(s *storetest.Storage) *store.Library { return store.Open(all.New(), s) }

func shoot(lib *store.Library, shots int) fight.Fault {
	lib.Begin("")
	_, fault := lib.Log(lib.Fight(id), slices.Repeat(lib.Fight(id).Log[:1], shots), rand.Reader)
	return fault
}

func rename(lib *store.Library, name string) {
	lib.Begin("")
	lib.EditCombatant(id, "a1", func(c *fight.Combatant) { c.Name = name })
}

func TestVersion1OpensWhole(t *testing.T) {
	s := device(t)
	want, err := os.ReadFile("../fight/testdata/v1.json")
	if err != nil {
		t.Fatal(err)
	}
	lib := open(s)
	if diff := cmp.Diff(string(want), lib.Fight(id).File()); diff != "" || lib.HasStrays() || s.Written > 0 {
		t.Errorf("strays: %v; bytes written: %d\n%s", lib.Strays(), s.Written, diff)
	}
}

func TestTwoTabsKeepEachOthersWork(t *testing.T) {
	s := device(t)
	first, second := open(s), open(s) // neither hears of the other
	rename(first, "Élise")
	second.Begin("")
	second.EditCombatant(id, "a1", func(c *fight.Combatant) { c.Held = 0 })
	if first.Undo() == nil {
		t.Error("an undo erased the other tab's change")
	}
	if shoot(first, 1) != nil || shoot(second, 1) != nil {
		t.Fatal("a shot was refused")
	}
	if f := open(s).Fight(id); len(f.Log) != 4 || f.Find("a1").Name != "Élise" || f.Find("a1").Held != 0 {
		t.Errorf("left %s", f.File())
	}
}

func TestUndoAndRedoEveryChange(t *testing.T) {
	for name, change := range map[string]func(*store.Library){
		"volley": func(lib *store.Library) { _ = shoot(lib, 3) },
		"rename": func(lib *store.Library) { rename(lib, "Élise") },
		"duplicate": func(lib *store.Library) {
			_, _ = lib.AddCombatant(lib.Fight(id), *lib.Fight(id).Find("b2"), rand.Reader)
		},
		"remove": func(lib *store.Library) { lib.DeleteCombatant(lib.Fight(id), "b2") },
		"import": func(lib *store.Library) { _, _ = lib.Add(*lib.Fight(id), rand.Reader) },
		"delete": func(lib *store.Library) { lib.Delete(id) },
	} {
		s := device(t)
		lib, before := open(s), maps.Clone(s.Records)
		lib.Begin("")
		change(lib)
		after := maps.Clone(s.Records)
		if maps.Equal(before, after) || lib.Undo() != nil || !maps.Equal(s.Records, before) || lib.Redo() != nil || !maps.Equal(s.Records, after) {
			t.Errorf("%s leaves %v", name, s.Records)
		}
	}
}

func TestAnImportAddsWholeOrNotAtAll(t *testing.T) {
	s := device(t)
	lib, before := open(s), maps.Clone(s.Records)
	for s.Most = len(before); s.Most < 2*len(before); s.Most++ {
		if _, fault := lib.Add(*lib.Fight(id), rand.Reader); fault == nil || !maps.Equal(s.Records, before) || len(lib.Fights()) != 1 || lib.Unsaved() != nil {
			t.Fatalf("room for %d records leaves %v", s.Most, s.Records)
		}
	}
	if added, fault := lib.Add(*lib.Fight(id), rand.Reader); fault != nil || added == id || len(open(s).Fights()) != 2 {
		t.Errorf("added %q: %v", added, fault)
	}
}

func TestUnreadableRecordsAreKept(t *testing.T) {
	s := device(t)
	strays := map[string]string{"mouche.1." + id + ".c.a1": `{"id":"a1","weapons":[{}],"later":1}`, "mouche.2.x": "?", "mouche.1.gone.c.a": `{"id":"a","weapons":[{}]}`}
	maps.Copy(s.Records, strays)
	lib := open(s)
	rename(lib, "Élise")
	lib.Delete(id)
	if !lib.HasStrays() || !maps.Equal(lib.Strays(), strays) || !maps.Equal(s.Records, strays) {
		t.Errorf("left %v", s.Records)
	}
}

func TestLimits(t *testing.T) {
	s := device(t)
	lib := open(s)
	cost := func(shots int) int {
		before := s.Written
		if fault := shoot(lib, shots); fault != nil {
			t.Fatal(fault)
		}
		return s.Written - before
	}
	early := cost(1)
	cost(fight.MaxLog - 5)
	if shoot(lib, 3) == nil {
		t.Error("a volley went past the end of the log")
	}
	if late := cost(1); late != early {
		t.Errorf("a shot wrote %d bytes, and at the end %d", early, late)
	}
	for range fight.MaxCombatants {
		_, _ = lib.AddCombatant(lib.Fight(id), *lib.Fight(id).Find("b2"), rand.Reader)
	}
	f, fault := fight.ReadFile(all.New(), open(s).Fight(id).File(), rand.Reader)
	if fault != nil || len(f.Log) != fight.MaxLog-1 || len(f.Combatants) != fight.MaxCombatants {
		t.Errorf("a full fight does not come back: %v", fault)
	}
}
