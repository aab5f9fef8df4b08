//go:build !wasm

package scenario

import (
	"strings"
	"testing"

	"github.com/mouche/mouche/app/state"
)

func TestAnEmptiedScoreKeepsItsValue(t *testing.T) {
	b := sample(t, "margin").tap(cell(0, 0))
	b.fill("#f-skill", "1").keys("#f-skill", "").is("#f-skill", "")
	b.do(state.LeaveField{}).is("#f-skill", "7").reload().is("#f-skill", "7")
	b.tap("#fire").fill("#f-dist", "").do(state.LeaveField{}).is("#f-dist", "32")
}

func TestAVolleySurvivesAVisitAndAReload(t *testing.T) {
	b := sample(t, "d20").do(state.StartVolley{}).tap(cell(0, 0), cell(1, 1))
	b.do(state.Go{Address: "?view=rules"}).back().reload().do(state.FireVolley{}).logs(2)
}

func TestDiceThatCannotBeLoggedAreQuoted(t *testing.T) {
	b := sample(t, "d20").tap(cell(0, 0)).fill("#f-roll", "17").fill("#f-skill", "x")
	b.tap(goBack).holds(".toast", "These dice are not in the log: Roll to hit (d20) 17").logs(0)

	b = sample(t, "d20").tap(cell(0, 0)).fill("#f-roll", "17")
	openOn(t, b.storage, 1, "?"+state.Place{Fight: b.Fight().ID}.Query()).tap(row(4)+"a", "button.danger|Delete")
	b.hear().holds(".toast", "These dice are not in the log: Roll to hit (d20) 17")
}

func TestASecondRollOfOneShotSaysThatItDiffers(t *testing.T) {
	b := sample(t, "d20").tap(cell(0, 0))
	d, _ := b.Draft()
	b.tap(goBack).paste("?roll=20&" + d.Link()).paste("?roll=19&" + d.Link())
	b.holds(".toast", "a second roll for this shot, and it is not logged (Roll to hit (d20) 19). The log keeps the first: Miss").logs(1)
}

func TestAWeaponIsOnlyRemovedOnceConfirmed(t *testing.T) {
	b := sample(t, "d20").tap(row(0)+"a", "button|Add a weapon", "button|Remove this weapon").count(".weapons button", 2)
	b.tap("#confirm").count(".weapons button", 0)
}

func TestAFightCutBetweenTwoRecordsSaysSo(t *testing.T) {
	b := sample(t, "d20")
	key := "mouche.2." + string(b.Fight().ID) + ".a"
	pack, _ := b.storage.Get(key)
	if err := b.storage.Set(key, pack[:strings.Index(pack, "\n")+1]); err != nil {
		t.Fatal(err)
	}
	b.reload().holds("main", "The end of this fight is lost")
}
