//go:build !wasm

package scenario

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"math/rand/v2"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/mouche/mouche/app/action"
	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/words"
)

func expect(t *testing.T, what, got, want string) {
	t.Helper()
	equal(t, what, strings.ReplaceAll(got, words.NBSP, " "), want)
}

func TestAddresses(t *testing.T) {
	const home, cut = "83.3% chance to hit · Fer et Verbe · Mouche", "Incomplete link · Mouche"
	for address, title := range map[string]string{
		"": home, "?fbclid=1": home, "?lang=xx": home, "?more=1&otherskill=2": home,
		"?lang=FR": "83,3 % de chances de toucher · Fer et Verbe · Mouche",
		"?skill=9": cut, "?skill=9&rules=mar": cut, "?rules=d20&rules=pool": cut,
		"?RULES=+D20":            "50% chance to hit · d20 · Mouche",
		"?view=fight&fight=gone": "Fights · Mouche",
	} {
		expect(t, address, open(t, address).Title(), title)
	}
}

// Every type that has a verb is in the table, or a page could carry an action
// that nothing decodes.
func TestEveryActionIsInTheTable(t *testing.T) {
	verbs := 0
	err := filepath.WalkDir("..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		for _, declaration := range file.Decls {
			if f, ok := declaration.(*ast.FuncDecl); ok && f.Name.Name == "Verb" {
				verbs++
				verb, _ := strconv.Unquote(f.Body.List[0].(*ast.ReturnStmt).Results[0].(*ast.BasicLit).Value)
				if state.Actions[verb] == nil {
					t.Errorf("%s: the verb %q is not in state.Actions", path, verb)
				}
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "verbs", verbs, len(state.Actions))
}

type unheardOf struct{}

func (unheardOf) Verb() string { return "unheard-of" }

func TestAnActionThatNothingHandlesIsAnError(t *testing.T) {
	misspelt := link.Type{Name: "skil", Text: "9"}
	for _, a := range []action.Action{unheardOf{}, misspelt, state.FireVolley{}, fight.SetRound{Round: 2}, state.Undo{}} {
		b := open(t, "")
		if _, err := b.Update(a); err == nil || !b.Notice.Bad {
			t.Errorf("%#v goes unnoticed", a)
		}
	}
}

// A page that is out of date may send any action to any screen.
func TestNoActionBreaksAnyScreen(t *testing.T) {
	for _, steps := range [][]string{nil, {goBack}, {".who"}, {cell(0, 0)}, {cell(0, 0), "#fire"}, {".views a|Shot"}, {".views a|Rules"}} {
		for verb := range state.Actions {
			a, err := state.Actions.Decode(verb)
			if err != nil {
				t.Fatal(err)
			}
			b := sample(t, "margin").tap(steps...)
			_, _ = b.Update(a) // most have no place here
			b.do(state.Redraw{}).matchesFresh()
		}
	}
}

func TestMessages(t *testing.T) {
	const query = "shooter=Archer&foe=Bandit&skill=9&mod=-2:Night&dist=25&roll=3-4&loc=3&rules=margin"
	b := open(t, query)
	expect(t, "message", b.Parcel(state.MessageParcel), `🎯 Archer → Bandit · Hit in the right arm
Human at 25 m · 83.3% chance
The shot lands off centre.
2d5: 3-4 (margin 0) · Location: 3 (r. arm)
Skill 9 − 2 (Night) − 7 (roll) = margin 0: the 1.5 m circle at medium range.
https://example.org/?lang=en&`+query)
	expect(t, "players' message", b.Parcel(state.PlayersParcel), "🎯 Archer → Bandit · Hit in the right arm")
	expect(t, "prepared shot", b.Parcel(state.PreparedParcel),
		"🎯 Archer → Bandit · Your shot\nhttps://example.org/?lang=en&shooter=Archer&foe=Bandit&skill=9&mod=-2:Night&dist=25&rules=margin")
}

func TestNamesStayTextInAChat(t *testing.T) {
	const name = "@everyone **a**_b_`c`||<@1>[d](e.fr)~#"
	b := sample(t, "margin").fill("#f-name", name).fill("#f-mod", "-2").fill(`[name="mod.label"]`, name)
	b.tap(".who").fill("#f-name", name).tap("#done", cell(0, 0), ".nearby button")
	b.fill(`[name="by.name"]`, name).tap(`[name="by.target"] [value=dragon]`)
	texts := []string{b.Parcel(state.PreparedParcel)}
	b.tap(face(7), "#fire|Roll the rest")
	for _, text := range append(texts, b.Parcel(state.MessageParcel), b.Parcel(state.PlayersParcel), b.Parcel(state.LogParcel)) {
		before, _, _ := strings.Cut(text, b.Root)
		if strings.ContainsAny(text, "@*_`|<>[]~#") || strings.Contains(before, "e.fr") || !strings.Contains(before, "everyone") {
			t.Errorf("a chat would act on %s", text)
		}
	}
}

func TestWhatLastsAfterAShot(t *testing.T) {
	b := sample(t, "pool").tap(cell(0, 0)).fill("#f-courage", "2").fill("#f-extra", "1").fill("#f-dist", "8")
	b.tap("[name=cover][value=full]").fill("#f-skill", "5").tap("#fire", "#next")
	logged := b.Fight().Log[0].Shot
	b.tap(cell(0, 0)).shot("aptitude=4&skill=5&bonus=1&damage=3&range=L&dist=8&cover=full&move=moving")
	b.tap(goBack, cell(4, 0)).shot("aptitude=2&skill=1&bonus=1&dist=8&cover=partial")
	b.tap(goBack, cell(1, 0)).shot("aptitude=3&skill=2&bonus=1&damage=1&dist=20&cover=full&move=moving")

	b.tap(goBack, ".who").fill("#f-skill", "1").tap("button|Delete", ".log a")
	equal(t, "the logged shot", b.Parcel(state.LinkParcel), b.Root+"?"+logged)

	b = sample(t, "d20").tap(cell(0, 0), ".parts button|Head", "#fire", "#next", cell(0, 0))
	b.shot("dex=15&sense=14&skill=6&defence=2")
}

func TestACorrectionKeepsItsDice(t *testing.T) {
	const head = "🎯 Ambush at the ford · d20\n\nRound 1\n1. Archer → Bandit 1 · "
	b := sample(t, "d20").tap(cell(0, 0), face(14)).fill("#f-mod", "4")
	expect(t, "while a die is missing", b.Parcel(state.LogParcel), head+"Hit · a die is missing · To hit: 14 (passed) · physical dice · corrected")
	b.tap(more(1), "#next")
	expect(t, "corrected", b.Parcel(state.LogParcel), head+"Hit in the head · To hit: 14 (passed) · Location: 1 (head) · physical dice · corrected")
	b.is("#undo", "Undo: correction of shot 1").tap("#undo")
	expect(t, "undone", b.Parcel(state.LogParcel), head+"Miss · To hit: 14 (failed) · physical dice")
}

func TestCopyToAnotherFight(t *testing.T) {
	b := open(t, "?view=fight").onGrid().tap(`[value="new d20 false"]`, "#enlist", goBack, `[value="new d20 true"]`, ".who", "button|Copy to “New fight”")
	archer := b.Fight().Combatants[0].Twin()
	copied := b.tap(goBack, goBack, ".list a|New fight").Fight().Combatants[0]
	equal(t, "copy", fight.Marshal(new(copied.Twin()))[16:], fight.Marshal(&archer)[16:]) // past the ID
}

func TestALargeFightTravelsAsAFile(t *testing.T) {
	b, r := sample(t, "d20"), rand.New(rand.NewPCG(1, 2))
	for range fight.MaxCombatants - 10 {
		b.do(state.Recruit{Side: fight.Opponents})
		for _, f := range []*link.Field{fight.NameField, fight.WeaponNameField} {
			b.do(link.Type{Control: f.Control(), Text: strconv.FormatUint(r.Uint64(), 36)})
		}
	}
	b.tap("#done", "#share").holds("dialog", "too large for a link").count("#address", 0)
}

func TestPaste(t *testing.T) {
	for text, want := range map[string]string{
		"look: <https://elsewhere.example/m/?dex=14&rules=d20>.": "?dex=14&rules=d20",
		"[shot](https://example.org/?dex=14&rules=d20) ready?":   "?dex=14&rules=d20",
		"https://example.org/?q=cats":                            "?skill=9&mod=-2&dist=25&rules=margin",
	} {
		expect(t, text, open(t, "").paste(text).Address(), want)
	}
}

func TestAPlayersReplyJoinsItsFightOnce(t *testing.T) {
	master := sample(t, "pool").tap(cell(0, 3))
	reply := open(t, "").paste(master.Parcel(state.PreparedParcel)).tap("#fire").Parcel(state.MessageParcel)
	master.paste(reply).holds(".toast", "Shot added").holds(".title", "dice sent by link").logs(1)
	master.paste(reply).holds(".toast", "already in the log").logs(1)
}

func TestAnUnfinishedShotSurvivesAReload(t *testing.T) {
	b := sample(t, "d20").fill("#f-mod", "-2").tap(cell(0, 0), ".chips button|−2")
	b.fill(`[name="mod.label"]`, "Wind").tap("button|Value, less").fill("#f-roll", "2").reload()
	b.shot("dex=15&sense=14&skill=6&defence=2&mod=-1:Wind&roll=2").logs(0)
	b.tap("#fire|Roll the rest").holds(".title", "physical and app’s dice")
	// Undo takes the dice too, or leaving would log them again.
	b.tap("#undo").shot("dex=15&sense=14&skill=6&defence=2&mod=-1:Wind").tap(goBack).logs(0)
}
