//go:build !wasm

package scenario

import (
	"testing"

	"github.com/mouche/mouche/app/state"
)

func TestAPlayerFindsTheTableAgain(t *testing.T) {
	archer := invite(sampleMap(t, "margin")).seat("Archer")
	archer.tap(".views a|Rules", ".views a|Fight").holds(".lines", "Archer (you)")
	archer.tap(".views a|Fight").reload().tap("a|Back to the live table").holds(".lines", "Archer (you)")
}

func TestATabGoesOnHostingThroughAReload(t *testing.T) {
	master := sampleMap(t, "margin")
	invite(master)
	master.tap(".head a").holds(".list a", "on the live table")
	equal(t, "a new tab hosts", master.another().do(state.Redraw{}).Line.Hosting(), false)
	master.device.WasHosting = true
	equal(t, "the reloaded tab hosts", master.reload().do(state.Redraw{}).Line.Hosting(), true)
}

func TestClosingTheTableIsNoOutage(t *testing.T) {
	master := sampleMap(t, "margin")
	archer := invite(master).seat("Archer")
	master.tap("#invite", "button|Close the table")
	archer.holds(".toast", "has put the fight away").count("#map", 0)
}

func TestANewSheetKeepsWhatWasTicked(t *testing.T) {
	b := sampleMap(t, "margin").tap("#round", ".head a", `[value="new margin false"]`, "button|Tick the party")
	b.tap("button|+ Opponent", "#done").holds(".roster", "Archer").holds(".roster", "Opponent")
}

func TestAFightWithOneSideAsksForTheOther(t *testing.T) {
	b := open(t, "?view=fight").tap(`[value="new d20 false"]`).count(".answers button", 3)
	b.tap("button|+ Character", "#done", ".dock button|Add combatants").count(".answers button", 0)
}
