package store_test

import (
	"crypto/rand"
	"encoding/json"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game/all"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/store"
	"github.com/mouche/mouche/app/store/storetest"
	"github.com/mouche/mouche/rules/plan"
)

const (
	id     = "5f3a91c2" // of the fixtures' fight
	legacy = "mouche.1." + id + "."
)

var books = fight.NewRulebooks(all.New())

func readFile(t testing.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// device returns the storage that a version leaves.
func device(t testing.TB, version string) *storetest.Storage {
	t.Helper()
	s := storetest.New()
	if err := json.Unmarshal([]byte(readFile(t, "testdata/"+version+".json")), &s.Records); err != nil {
		t.Fatal(err)
	}
	return s
}

func open(s *storetest.Storage) *store.Library {
	lib := store.Open(books, s)
	lib.ReadAll()
	return lib
}

func volley(shots int) fight.Shoot {
	var command fight.Shoot
	for range shots {
		ticket := fight.Ticket{Shooter: "a1", Foe: "b2", Shot: fight.NewID(rand.Reader)}
		command.Shots = append(command.Shots, fight.Shot{Ticket: ticket, Link: "skill=9&roll=1-3&rules=margin", Dice: fight.App})
	}
	return command
}

func apply(t *testing.T, lib *store.Library, commands ...fight.Command) {
	t.Helper()
	for _, command := range commands {
		if _, err := lib.Apply(id, command); err != nil {
			t.Fatalf("%+v: %v", command, err)
		}
	}
}

func TestEveryVersionOpensWhole(t *testing.T) {
	for version, file := range map[string]string{"v1": "v1-upgraded", "v2": "v2"} {
		s := device(t, version)
		want := readFile(t, "../fight/testdata/"+file+".json")
		lib := open(s)
		damaged, newer := lib.Unreadable()
		if diff := cmp.Diff(want, lib.Fight(id).File()); diff != "" || damaged || newer || s.Written > 0 {
			t.Errorf("%s: unreadable: %s; bytes written: %d\n%s", version, lib.Rescue(), s.Written, diff)
		}
	}
}

func TestNothingIsWrittenUnderVersion1(t *testing.T) {
	s := device(t, "v1")
	before, lib := maps.Clone(s.Records), open(s)
	apply(t, lib, volley(2), fight.Remove{Who: "c3"}, fight.Strike{Entry: lib.Fight(id).Log[0].ID, Struck: true}, fight.SetBinned{Binned: true})
	if after, _ := s.All("mouche.1."); !maps.Equal(after, before) {
		t.Errorf("version 1 now holds %v", after)
	}
	if f := open(s).Fight(id); len(f.Log) != 4 || !f.Log[0].Struck || len(f.Bin()) != 1 || !f.Binned {
		t.Errorf("left %s", f.File())
	}
}

func TestATabOfVersion1LosesNothing(t *testing.T) {
	s := device(t, "v1")
	apply(t, open(s), fight.SetOut{Who: "a1", Out: true}, fight.Rename{Name: "Le gué"})

	s.Records[legacy+"s.000003abcdef"] = s.Records[legacy+"s.0000019be0d4"]
	s.Records[legacy+"c.a1"] = strings.Replace(s.Records[legacy+"c.a1"], "skill=9", "skill=11", 1)
	s.Records[legacy+"h"] = strings.Replace(s.Records[legacy+"h"], `"round":2`, `"round":3`, 1)
	lib := open(s)
	f := lib.Fight(id)
	if a := f.Find("a1"); len(f.Log) != 3 || !a.Out || a.Weapon().Stats.String() != "skill=11" || f.Name != "Le gué" || f.Round != 3 {
		t.Fatalf("left %s", f.File())
	}
	// Its change counts once, and can be changed again.
	apply(t, lib, fight.SetRound{Round: 1})
	if f := open(s).Fight(id); f.Round != 1 || len(f.Log) != 3 {
		t.Errorf("left %s", f.File())
	}
}

func TestTwoTabsKeepEachOthersWork(t *testing.T) {
	s := device(t, "v1")
	first, second := open(s), open(s) // neither hears of the other
	apply(t, first, fight.RenameCombatant{Who: "a1", Name: "Élise"})
	apply(t, second, fight.Hold{Who: "a1"}, volley(1))
	apply(t, first, volley(1))
	if f := open(s).Fight(id); len(f.Log) != 4 || f.Find("a1").Name != "Élise" || f.Find("a1").Held != 0 {
		t.Errorf("left %s", f.File())
	}
}

func files(s *storetest.Storage) string {
	lib := open(s)
	all := ""
	for _, f := range lib.Fights() {
		all += f.Renamed("x", f.Name).File()
	}
	if damaged, _ := lib.Unreadable(); damaged && len(lib.Bin()) == 0 {
		all += "damaged"
	}
	return all
}

// changes are those that write several keys.
var changes = map[string]func(*store.Library){
	"volley": func(lib *store.Library) { _, _ = lib.Apply(id, volley(3)) },
	"rename": func(lib *store.Library) { _, _ = lib.Apply(id, fight.Rename{Name: "Le gué"}) },
	"move": func(lib *store.Library) {
		_, _ = lib.Apply(id, fight.Move{Who: []fight.ID{"b2"}, By: plan.Point{Y: 500}})
	},
	"import":                    func(lib *store.Library) { _, _ = lib.Add(lib.Fight(id), rand.Reader) },
	"empty the combatants' bin": func(lib *store.Library) { _, _ = lib.Apply(id, fight.EmptyBin{}) },
}

func TestAKilledTabLeavesAllOfAChangeOrNone(t *testing.T) {
	for name, change := range changes {
		for _, version := range []string{"v1", "v2"} {
			whole := device(t, version)
			before := files(whole)
			change(open(whole))
			for writes, killed := 0, true; killed; writes++ {
				s := device(t, version)
				killed = s.KillAfter(writes, func() { change(open(s)) })
				left := files(s)
				if left != before && left != files(whole) {
					t.Fatalf("%s in %s, killed after %d writes, leaves %s", name, version, writes, left)
				}
				// The next change neither loses that one nor is hidden by it.
				apply(t, open(s), fight.Rename{Name: "Ensuite"})
				if f := open(s).Fight(id); f.Name != "Ensuite" || !strings.Contains(left, f.Renamed("x", "").File()[200:]) {
					t.Fatalf("%s in %s, killed after %d writes, then gives %s", name, version, writes, f.File())
				}
			}
		}
	}
}

func TestAFullStorageTakesAllOfAChangeOrNone(t *testing.T) {
	for name, change := range changes {
		whole := device(t, "v2")
		before, size := files(whole), whole.Size()
		change(open(whole))
		for room := 0; room < 2500; room += 25 {
			s := device(t, "v2")
			s.Quota = size + room
			lib := open(s)
			change(lib)
			left := files(s)
			if left != before && left != files(whole) || name != "import" && (left == before) != (lib.Unsaved() != nil) {
				t.Fatalf("%s, with room for %d bytes, leaves %s", name, room, left)
			}
		}
	}
}

func TestAKilledTabLeavesAFightBeingErasedInTheBin(t *testing.T) {
	for writes, killed := 0, true; killed; writes++ {
		s := device(t, "v1")
		apply(t, open(s), volley(2), fight.SetBinned{Binned: true})
		killed = s.KillAfter(writes, open(s).EmptyBin)
		if open(s).EmptyBin(); len(s.Records) > 0 {
			t.Fatalf("killed after %d writes, it leaves %v", writes, s.Records)
		}
	}
}

func TestANewerVersionIsLeftAlone(t *testing.T) {
	s := device(t, "v1")
	newer := map[string]string{"mouche.3.x": "?", "mouche.3." + id + ".h": "{}"}
	maps.Copy(s.Records, newer)
	lib := open(s)
	apply(t, lib, fight.SetBinned{Binned: true})
	lib.EmptyBin()
	lib.EraseDamaged()
	if _, found := lib.Unreadable(); !found || !maps.Equal(s.Records, newer) {
		t.Errorf("left %v", s.Records)
	}
}

func TestADamagedRecordIsKeptWhenItIsReplaced(t *testing.T) {
	s := device(t, "v2")
	const damaged = `{"id":"a1","name":"Éloïse","weapons":[{}],"later":1}`
	s.Records["mouche.2."+id+".c.a1"] = damaged
	apply(t, open(s), fight.SetOut{Who: "a1", Out: true})
	if !slices.Contains(slices.Collect(maps.Values(s.Records)), damaged) || open(s).Damage(id) != nil {
		t.Errorf("left %v", s.Records)
	}
}

func TestLimits(t *testing.T) {
	s := device(t, "v1")
	lib := open(s)
	cost := func(shots int) int {
		before := s.Written
		apply(t, lib, volley(shots))
		return s.Written - before
	}
	early := cost(1)
	cost(fight.MaxLog - 5)
	if _, err := lib.Apply(id, volley(3)); err == nil {
		t.Error("a volley went past the end of the log")
	}
	if late := cost(1); late != early {
		t.Errorf("a shot wrote %d bytes, and at the end %d", early, late)
	}
	for range fight.MaxCombatants {
		_, _ = lib.Apply(id, fight.Recruit{ID: fight.NewID(rand.Reader), Like: *lib.Fight(id).Find("b2")})
	}
	f, err := books.ReadFile(open(s).Fight(id).File(), rand.Reader)
	if err != nil || len(f.Log) != fight.MaxLog-1 || len(f.Combatants) != fight.MaxCombatants {
		t.Errorf("a full fight does not come back: %v", err)
	}
}

func TestALogStopsWhileItsFileCanStillBeImported(t *testing.T) {
	lib, long := open(device(t, "v1")), volley(100)
	for i := range long.Shots {
		long.Shots[i].Link = strings.Repeat("mod=0:"+link.Escape(strings.Repeat("🎯", 40))+"&", 12) + "roll=1&rules=margin"
	}
	for err := error(nil); err == nil; {
		_, err = lib.Apply(id, long)
	}
	f, err := books.ReadFile(lib.Fight(id).File(), rand.Reader)
	if err != nil || len(f.Log) < 800 || len(f.Log) >= fight.MaxLog {
		t.Errorf("it does not come back: %v", err)
	}
}

// Whatever a record holds, the fight opens, and its export imports.
func FuzzRecord(f *testing.F) {
	keys := slices.Sorted(maps.Keys(device(f, "v2").Records))
	for i, key := range keys {
		text := device(f, "v2").Records[key]
		f.Add(i, text[:len(text)/2])
		f.Add(i, strings.Replace(text, "skill=9", "skill=99&skil", 1))
		f.Add(i, strings.NewReplacer(`"side":0`, `"side":9`, `"round":2`, `"round":"x"`, `"held":1`, `"held":7`).Replace(text))
	}
	f.Fuzz(func(t *testing.T, n int, text string) {
		s := device(t, "v2")
		s.Records[keys[uint(n)%uint(len(keys))]] = strings.ToValidUTF8(text, "")
		lib := open(s)
		for _, kept := range append(lib.Fights(), lib.Bin()...) {
			if _, err := books.ReadFile(kept.File(), rand.Reader); err != nil {
				t.Fatalf("%v: %s", err, kept.File())
			}
		}
		lib.EraseDamaged()
		if damaged, _ := open(s).Unreadable(); damaged {
			t.Fatalf("still damaged: %s", open(s).Rescue())
		}
	})
}

func TestTheMapOfVersion1StaysAsItWasFirstShown(t *testing.T) {
	s := device(t, "v1")
	shown := open(s).Fight(id)
	apply(t, open(s), volley(1))
	if stored, _ := s.All("mouche.2." + id + ".c."); len(stored) > 0 {
		t.Errorf("a shot alone took room for %v", stored)
	}
	apply(t, open(s), fight.Move{Who: []fight.ID{"b2"}, By: plan.Point{Y: 500}})

	// A tab of version 1 then changes its own copies, and adds an opponent at 30 m.
	s.Records[legacy+"c.c3"] = strings.Replace(s.Records[legacy+"c.c3"], "Bandit 2", "Chef", 1)
	s.Records[legacy+"c.d4"] = `{"id":"d4","place":3,"name":"Loup","side":1,"stats":"dist=30","weapons":[{}]}`
	f := open(s).Fight(id)
	if f.Find("a1").At() != shown.Find("a1").At() || f.Find("c3").At() != shown.Find("c3").At() || f.Find("c3").Name != "Chef" {
		t.Errorf("left %s", f.File())
	}
	for foe, want := range map[fight.ID]fight.Distance{"b2": 30_00, "c3": 40_00, "d4": 30_00} {
		if got, _ := f.Distance(f.Find("a1"), f.Find(foe)); got != want || f.Faults() != nil {
			t.Errorf("%s is at %s, want %s; faults: %v", foe, got, want, f.Faults())
		}
	}
}
