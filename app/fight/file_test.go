package fight_test

import (
	"bytes"
	"compress/zlib"
	"crypto/rand"
	_ "embed"
	"encoding/base64"
	"encoding/json"
	"strings"
	"testing"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game/all"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
)

// The fixtures of each version stay as they are for good.
var (
	//go:embed testdata/v1.json
	fileV1 string
	//go:embed testdata/v1.link
	linkV1 string
	// upgraded is the file of version 1, as it is exported again.
	//go:embed testdata/v1-upgraded.json
	upgraded string
	//go:embed testdata/v2.json
	fileV2 string
	//go:embed testdata/v2.link
	linkV2 string
)

var books = fight.NewRulebooks(all.New())

func read(t *testing.T, text string) *fight.Fight {
	t.Helper()
	f, err := books.ReadFile(text, rand.Reader)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func sample(t *testing.T, book *fight.Rulebook) *fight.Fight {
	t.Helper()
	f, err := book.Sample(words.FR, rand.Reader)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func open(fragment string) (*fight.Fight, error) {
	return books.ReadFragment(link.ParseQuery(fragment), rand.Reader)
}

func TestEveryVersionOpensWhole(t *testing.T) {
	for _, c := range [][3]string{{fileV1, linkV1, upgraded}, {fileV2, linkV2, fileV2}} {
		f := read(t, c[0])
		if f.File() != c[2] {
			t.Errorf("the file comes back as %s", f.File())
		}
		linked, err := open(strings.TrimSpace(c[1]))
		if err != nil || linked.Fragment() != f.Fragment() || len(linked.Log) > 0 {
			t.Fatalf("the link opens as %+v, %v", linked, err)
		}
	}
}

func TestVersion1KeepsItsOdds(t *testing.T) {
	f := read(t, fileV1)
	for pair, want := range map[[2]fight.ID]string{{"a1", "b2"}: "5/6", {"b2", "a1"}: "5/18", {"a1", "c3"}: "5/12"} {
		if got := oddsOf(f, pair[0], pair[1]).Hit; got.String() != want {
			t.Errorf("%s has the odds %s, want %s", pair, got, want)
		}
	}
}

func TestSavedByAnotherEditor(t *testing.T) {
	var outer, inner map[string]json.RawMessage
	if json.Unmarshal([]byte(fileV1), &outer) != nil || json.Unmarshal(outer["fight"], &inner) != nil {
		t.Fatal("the fixture is not JSON")
	}
	outer["fight"], _ = json.Marshal(inner)
	sorted, _ := json.Marshal(outer)
	for name, text := range map[string]string{
		"BOM": "\uFEFF" + fileV1, "CRLF": strings.ReplaceAll(fileV1, "\n", "\r\n"), "sorted keys": string(sorted),
		"line breaks in names": strings.NewReplacer("Le pont ", `Le pont\n`, "Bandit 2", `Bandit\t2 `, "Arc long", `Arc\nlong`).Replace(fileV1),
		"escapes":              strings.ReplaceAll(fileV1, "é", `\u00e9`),
	} {
		if read(t, text).File() != upgraded {
			t.Errorf("%s changes the fight", name)
		}
	}
}

// slips gives some text of the fixture, what replaces it, and part of the message.
var slips = [][3]string{
	{fileV1, "", "not JSON"},
	{fileV1, fileV1[:500], "cut short (line 26)"},
	{fileV1, "[1]", "not a fight"},
	{fileV1, fileV1 + fileV1, "not JSON"},
	{`"version": 1`, `"version": 3, "later": true`, "newer version"},
	{`"round": 2`, `"round": "2"`, "“fight.round”"},
	{`"held"`, `"hold"`, "“hold” is an unknown key"},
	{`"held": 1`, `"held": 2`, "combatants 1: “held”"},
	{`"held": 1`, `"x": 200001`, "combatants 1: “x, y”"},
	{`"held": 1`, `"x": 1.5`, "combatants.x” is missing or not valid (int, cm)"},
	{`"held": 1`, `"note": "` + strings.Repeat("é", 501) + `"`, "500 characters"},
	{`"side": 0`, `"side": 3`, "“side”"},
	{`"rules": "margin"`, `"rules": "gurps"`, "margin, pool, d20"},
	{`"id": "c3"`, `"id": "b2"`, "used twice"},
	{`"id": "c3"`, `"id": "c.3"`, "“id”"},
	{`"skill=9"`, `"skill=99"`, "combatants 1: Shooting skill (skill)"},
	{`"skill=9"`, `"skil=9"`, "“skil” is an unknown key"},
	{`"25"`, `"far"`, "distances: Distance"},
	{"&roll=1-3", "", "log 1: this shot lacks"},
	{"Éloïse", "\xc9lo\xefse", "Save it as UTF-8"},
	{`"combatants": [`, `"combatants": [null,`, "combatants 1: “id”"},
	{`"log": [`, `"log": [null,`, "log 1: “round”"},
	{`"skill=9"`, `9`, "stats” is missing or not valid (string)"},
	{`"combatants": [`, `"combatants": [` + strings.Repeat("{},", 400), "60 combatants"},
	{`"log": [`, `"log": [` + strings.Repeat("{},", 9999), "5000 shots"},
}

func TestAWrongFileGetsItsCause(t *testing.T) {
	for _, c := range append(slips, [3]string{"\n", strings.Repeat(" ", fight.MaxFile), "5 MB"}) {
		f, fault := books.ReadFile(strings.Replace(fileV1, c[0], c[1], 1), rand.Reader)
		if f != nil || fault == nil || !strings.Contains(fault.Error(), c[2]) {
			t.Errorf("%.40q gives %v, want %q", c[1], fault, c[2])
		}
	}
}

func TestNineCombatantsFitInALink(t *testing.T) {
	for _, g := range books {
		f := sample(t, g)
		for i, name := range strings.Split("Éloïse d'Aubépine,Noé le Téméraire,Anaïs Brûlecœur,Côme Forêt-Noire,Gaëtan l'Écorché,Maëlys,Jérôme dit Çà-et-là,Bérénice la Rouge,Œdipe l'Aîné", ",") {
			f = apply(t, f, fight.RenameCombatant{Who: f.Combatants[i].ID, Name: name})
		}
		fragment := f.Fragment()
		if len(fragment) > fight.MaxLink-200 || strings.ContainsAny(fragment, "_*~|() ") {
			t.Errorf("%d characters: %s", len(fragment), fragment)
		}
		if again, fault := open(fragment); fault != nil || again.File() != f.File() {
			t.Errorf("%s does not come back: %v", g.Key, fault)
		}
	}
}

func TestADamagedLinkIsNeverAnotherFight(t *testing.T) {
	whole := strings.TrimSpace(linkV1)
	want, _ := open(whole)
	for i := range len(whole) {
		if _, fault := open(whole[:i]); fault == nil {
			t.Errorf("cut at %d, it opens", i)
		}
		for _, damaged := range []string{whole[:i] + whole[i+1:], whole[:i] + "A" + whole[i+1:]} {
			if f, fault := open(damaged); fault == nil && f.File() != want.File() {
				t.Errorf("damaged at %d, it opens as %s", i, f.File())
			}
		}
	}
}

func TestALinkDoesNotInflateWithoutBound(t *testing.T) {
	for padding, opens := range map[int]bool{1 << 10: true, 1 << 20: false} {
		var packed bytes.Buffer
		w := zlib.NewWriter(&packed)
		_, _ = w.Write([]byte(fileV1 + strings.Repeat(" ", padding)))
		_ = w.Close()
		if _, fault := open("v=1&fight=" + strings.ReplaceAll(base64.RawURLEncoding.EncodeToString(packed.Bytes()), "_", ".")); (fault == nil) != opens {
			t.Errorf("with %d spaces: %v", padding, fault)
		}
	}
}

// usable checks that what was accepted can be played, and exported again.
func usable(t *testing.T, f *fight.Fight, fault error) {
	if fault != nil {
		if f != nil || words.Cause(fault)[words.FR] == "" {
			t.Fatal("a refusal should add nothing, and say why")
		}
		return
	}
	for _, who := range f.Combatants {
		if !f.ID.IsCast() && who.Position == nil {
			t.Fatalf("%s is not on the map", who.ID)
		}
		for _, foe := range f.Against(who.Side) {
			f.Book.Draft(f.Form(who, foe))
		}
	}
	if again := read(t, f.File()); again.File() != f.File() {
		t.Fatalf("%s comes back as %s", f.File(), again.File())
	}
}

func FuzzFile(f *testing.F) {
	f.Add(fileV1)
	f.Add(fileV2)
	f.Add(strings.Replace(fileV2, `"version": 2`, `"version": 2, "flawed": true`, 1))
	for _, c := range slips[:len(slips)-1] {
		f.Add(strings.Replace(fileV1, c[0], c[1], 1))
	}
	f.Fuzz(func(t *testing.T, text string) {
		read, fault := books.ReadFile(text, rand.Reader)
		usable(t, read, fault)
	})
}

func FuzzFragment(f *testing.F) {
	f.Add(strings.TrimSpace(linkV1))
	f.Fuzz(func(t *testing.T, text string) {
		read, fault := books.ReadFragment(link.ParseQuery(text), rand.Reader)
		usable(t, read, fault)
	})
}

func FuzzBackup(f *testing.F) {
	f.Add(`{"format":"mouche-backup","version":2,"fights":[` + fileV2 + `],"bin":[` + fileV1 + `],"settings":{"dice":"real"}}`)
	f.Fuzz(func(t *testing.T, text string) {
		backup, fault := books.ReadBackup(text, rand.Reader)
		if fault != nil && backup.Fights != nil {
			t.Fatal("a refusal should add nothing")
		}
		for _, read := range backup.Fights {
			usable(t, read, nil)
		}
	})
}
