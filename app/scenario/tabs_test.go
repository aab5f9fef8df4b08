//go:build !wasm

package scenario

import (
	"testing"

	"github.com/mouche/mouche/app/game"
)

// bothWays runs a test once with a tab that hears the storage's events in
// time, and once with one that does not.
func bothWays(t *testing.T, test func(t *testing.T, mayHear func(*tab) *tab)) {
	t.Run("heard", func(t *testing.T) { test(t, (*tab).hear) })
	t.Run("unheard", func(t *testing.T) { test(t, func(b *tab) *tab { return b }) })
}

func TestAStepKeepsAnotherTabsModifier(t *testing.T) {
	bothWays(t, func(t *testing.T, mayHear func(*tab) *tab) {
		a := sample(t, "margin").fill("#f-mod", "-2").fill(`[name="mod.label"]`, "Night")
		b := a.another().fill("#f-mod-1", "-1").fill(`[name="mod.label"][data-row="1"]`, "Rain")
		mayHear(a).tap("button|1, Value, more")
		for _, each := range []*tab{a, b.hear()} {
			equal(t, "the scene", each.Fight().Scene.String(), "mod=-1:Night&mod=-1:Rain")
			each.is("#f-mod", "-1").is(`[name="mod.label"][data-row="1"]`, "Rain")
		}
	})
}

func TestAShotUsesTheScoreThatIsStored(t *testing.T) {
	a := sample(t, "margin").tap(cell(0, 0)).fill("#f-skill", "6")
	a.another().fill("#f-skill", "14")
	a.hear().is("#f-skill", "14").tap(face(4)).shot("skill=14&weapon=bow&base=15&dist=32&roll=4")
}

func TestAShotThatHasChangedUnseenIsNotFired(t *testing.T) {
	a := sample(t, "margin").tap(cell(0, 0)).fill("#f-skill", "6")
	a.another().fill("#f-skill", "14")
	a.do(game.Fire{}).holds(".toast", "Another tab has just changed this shot").is("#f-skill", "14").logs(0)
}

func TestAShotsOwnModifierDoesNotHideTheScenes(t *testing.T) {
	a := sample(t, "d20").fill("#f-mod", "-2")
	b := a.another()
	a.tap(cell(0, 0), ".chips button|−2").fill("#f-mod-1", "3")
	b.fill("#f-mod-1", "-4")
	a.hear().shot("dex=15&sense=14&skill=6&defence=2&mod=-4&mod=3")
}

func TestTypedDiceInTwoTabsAreLoggedOnce(t *testing.T) {
	bothWays(t, func(t *testing.T, mayHear func(*tab) *tab) {
		a := sample(t, "margin").tap(cell(0, 0)).fill("#f-roll", "4")
		b := a.another().is("#fire", "Log this shot")
		a.enter()
		mayHear(b).tap(goBack).logs(1)
	})
}

func TestAFoeTakenOutCannotBeShot(t *testing.T) {
	bothWays(t, func(t *testing.T, mayHear func(*tab) *tab) {
		a := sample(t, "d20")
		b := a.another()
		a.tap(cell(0, 0))
		b.tap(row(4) + ".sign|out of the fight")
		mayHear(a).do(game.Fire{}).logs(0)
		a.is(".faults", "Bandit 1 is out of the fight.").count("#fire:disabled", 1).count(".pad", 0)
	})
}

func TestAVolleyDropsAFoeTakenOut(t *testing.T) {
	a := sample(t, "d20").tap("button|Volley", cell(0, 0), cell(1, 1))
	a.another().tap(row(4) + ".sign|out of the fight")
	a.hear().holds("#verdict", "in 1 shot").tap("#fire").logs(1)
}
