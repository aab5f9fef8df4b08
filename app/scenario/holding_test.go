//go:build !wasm

package scenario

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/json"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/store"
	"github.com/mouche/mouche/app/store/storetest"
)

func fixture(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// released returns a file of version 1, with some of its text replaced.
func released(t *testing.T, replacements ...string) string {
	return strings.NewReplacer(replacements...).Replace(fixture(t, "../fight/testdata/v1.json"))
}

// releasedDevice returns the storage that version 1 leaves.
func releasedDevice(t *testing.T) *storetest.Storage {
	s := storetest.New()
	if err := json.Unmarshal([]byte(fixture(t, "../store/testdata/v1.json")), &s.Records); err != nil {
		t.Fatal(err)
	}
	return s
}

func imported(t *testing.T, file string) *tab {
	t.Helper()
	return open(t, "?view=fight").onGrid().do(state.Import{Text: file})
}

// travels fails unless the fight on screen can be exported and imported again.
func (b *tab) travels() *tab {
	b.t.Helper()
	file := b.tap("#export").download()
	equal(b.t, "the file, exported again", open(b.t, "?view=fight").do(state.Import{Text: file}).tap("#export").download(), file)
	return b
}

func extras(n int) string {
	var list strings.Builder
	for i := range n {
		list.WriteString(`{"id":"x` + strconv.Itoa(i) + `","place":9,"name":"X","side":1,"weapons":[{}]},`)
	}
	return `"combatants": [` + list.String()
}

func TestNoSixtyFirstCombatantGetsIn(t *testing.T) {
	const refusal = "A fight holds 60 combatants at most."
	a := imported(t, released(t, `"combatants": [`, extras(57))).tap("button|Add a character").holds(".toast", refusal)
	b := a.another()
	a.tap(".who", "button|Delete")
	b.hear().tap("button|Add a character")
	a.hear().tap("#undo").holds(".toast", refusal).tap("button|Restore").holds(".toast", refusal).count(".who", 60).travels()
}

func TestSixtyOneCombatantsOfTheReleaseOpen(t *testing.T) {
	b := imported(t, released(t, `"combatants": [`, extras(58))).count(".who", 61).holds(".flaws", "60 combatants at most")
	b.travels().tap("#round", ".who", "button|Delete").count(".flaws", 0)
}

func TestLastingModifiersCannotOverflowAShot(t *testing.T) {
	b := sample(t, "d20")
	for range 7 {
		b.fill(".modifier:last-child [name=mod]", "1")
	}
	b.tap(".who")
	for range 6 {
		b.fill(".modifier:last-child [name=shoots]", "1")
	}
	b.holds(".error:not(:empty)", "A shot holds 12 modifiers at most").tap(goBack).count(".cells button|to correct", 0)
}

func TestTooManyModifiersOfTheReleaseOpen(t *testing.T) {
	b := imported(t, released(t, `limbs=three&mod=-2:Nuit",`, strings.Repeat("mod=1&", 7)+`",`, "shoots=-1:Bless%C3%A9", strings.Repeat("shoots=-1&", 6)))
	b.holds(".flaws", "12 modifiers at most").travels()
	b.tap(".cells button|to correct", ".faults button|Leave it out", "#fire").logs(3)
	b.tap("#next", "button|Remove: Scene modifiers 1", "button|Remove: Scene modifiers 1").count(".flaws", 0)
}

func TestSquaresRefuseADistanceWithDecimals(t *testing.T) {
	b := sample(t, "pool").tap(cell(0, 0)).fill("#f-dist", "12.5").tap(goBack, "[name=unit][value=squares]")
	b.holds(".error:not(:empty)", "Squares are whole numbers").count(".cells button|to correct", 0)
}

func TestOddPlacesAndIDsPlay(t *testing.T) {
	b := imported(t, released(t, `"place": 2`, `"place": 1000000000`, `"id": "a1"`, `"id": "pasted"`))
	b.tap("button|Add an opponent", "#done").reload().count(".who", 4).is(".grid > :last-child .shooter:last-child b", "Opponent")
	b.tap(".cells button", "#fire", "#next").logs(3).travels()
}

func TestASlipInTheLogIsNeverAVerdict(t *testing.T) {
	slip := released(t, "&skill=9&dist", "&skil=9&dist")
	b := imported(t, slip).holds(".toast .bad", "log 1: “skil” is an unknown key")
	b.is(".log li:last-child b", "To correct: “skil” is an unknown key.").travels()
	b.tap(".log li:last-child a").is("#verdict", "").fill("#f-skill", "9").holds("#verdict", "Hit in the torso")

	b = imported(t, strings.NewReplacer(`"version": 1`, `"version": 2`, "dist=40&s", "s").Replace(slip))
	b.is(".toast p", "log 1: “skil” is an unknown key.").count(":not(.casts) > .list a", 0)
}

func TestBlankRowsAreNotDrawn(t *testing.T) {
	open(t, "?"+strings.Repeat("by&", 5400)+"by=3:1:4:5:wolf&rules=margin").count(".crowd details", 1).shot("by=3:1:4:5:wolf")

	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	_, _ = w.Write([]byte(released(t, "limbs=three&", strings.Repeat("mod&", 60_000))))
	_ = w.Close()
	data := strings.ReplaceAll(base64.RawURLEncoding.EncodeToString(packed.Bytes()), "_", ".")
	b := open(t, "?view=fight#fight="+data+"&v=1").tap("button|Keep").count(".modifier", 2)
	equal(t, "the scene", b.Fight().Scene.String(), "mod=-2:Nuit")
}

func TestWhatAKilledImportLeftCanBeErased(t *testing.T) {
	s := releasedDevice(t)
	delete(s.Records, "mouche.1.5f3a91c2.h") // which version 1 wrote last
	b := openOn(t, s, 0, "?view=fight").is(".list a", "Unnamed Fer et Verbe · 3 combatants · 2 shots · partly unreadable")
	b.tap("button|Delete", "button|Empty the bin", "#confirm")
	left, _ := s.All(store.Prefix)
	equal(t, "records left", len(left), 0)
}

func TestADamagedRecordHidesNothingElse(t *testing.T) {
	s := releasedDevice(t)
	for key, length := range map[string]int{"h": 70, "c.b2": 60, "s.0000019be0d4": 50} {
		s.Records["mouche.1.5f3a91c2."+key] = s.Records["mouche.1.5f3a91c2."+key][:length]
	}
	b := openOn(t, s, 0, "?view=fight").onGrid().holds(".banner", "is damaged").tap(".list a|Le pont").count(".who", 3).logs(1)
	b.holds(".flaws", "name, round, scene or distances").holds(".flaws", "sheet of “Bandit”").holds(".flaws", "not shown: 1.")

	rescued := imported(t, b.travels().tap(".flaws button").download())
	rescued.holds(".toast", "“Le pont d'Aubépine” is recovered.").count(".who", 3).logs(1)

	b.tap(goBack, "button|Erase what is damaged", "#confirm").reload().count(".banner", 0)
	b.tap(".list a").count(".flaws", 0).count(".who", 3).logs(1)
}

func TestTheReleasesRescueFileImports(t *testing.T) {
	records := releasedDevice(t).Records
	records["mouche.1.5f3a91c2.h"] = "{cut"
	imported(t, fight.Marshal(&records)).count(".who", 3).logs(2).travels()
}

func TestACopyKeepsItsWholeName(t *testing.T) {
	file := state.Import{Text: released(t, "Le pont d'Aubépine", "Embuscade 12")}
	open(t, "?view=fight").do(file, file).is("h1", "Embuscade 12 (2)").do(file).is("h1", "Embuscade 12 (3)")
}

func TestMessagesAboutFiles(t *testing.T) {
	imported(t, released(t, "É", "\uFFFD")).holds(".toast", "Save it as UTF-8")
	long := strings.Repeat("x", 5000)
	for _, slip := range [][2]string{{`"held"`, `"` + long + `"`}, {`"skill=9"`, `"` + long + `=9"`}, {"a1.b2", long}} {
		if message := imported(t, released(t, slip[0], slip[1])).text(".toast p"); len(message) > 120 || !strings.Contains(message, "xx…") {
			t.Errorf("%s gives %.200s", slip[0], message)
		}
	}
}
