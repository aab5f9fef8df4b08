//go:build !wasm

package scenario

import (
	"testing"

	"github.com/mouche/mouche/app/store"
)

func TestUndoTakesBackTheDieJustTapped(t *testing.T) {
	b := sample(t, "d20").tap(cell(0, 0), "#fire", "#next", cell(1, 1), face(3))
	b.is("#undo", "Undo: shot Duellist → Bandit 2").tap("#undo")
	b.holds(".toast", "Undone: shot Duellist → Bandit 2.").is("#verdict", "").logs(1)
	b.shot("attack=melee&str=14&sense=12&skill=6&defence=2").is("#undo", "Undo: shot Archer → Bandit 1")
}

func TestUndoTakesBackAFurtherDieAloneThenWithItsShot(t *testing.T) {
	b := sample(t, "d20").tap(cell(0, 0), face(3), more(1))
	b.is("#undo", "Undo: last die of shot 1").tap("#undo").holds(".ask p", "Location: roll 1d20")
	b.tap(more(20), "#next").holds(".log", "Hit in the torso")
	b.is("#undo", "Undo: shot Archer → Bandit 1").tap("#undo").logs(0)
}

func TestUndoTakesBackWhatIsOnlyOnScreen(t *testing.T) {
	b := sample(t, "d20").tap(cell(0, 0), "#fire", "#next", cell(0, 1), ".parts button|Head")
	b.fill("#f-roll, #f-aimroll", "12").fill("#f-skill", "99")
	b.is("#undo", "Undo: Ranged skill (Archer)").tap("#undo").is("#f-skill", "6")
	b.is("#undo", "Undo: Aimed roll (d20)").tap("#undo")
	b.is("#undo", "Undo: Aim at").tap("#undo").shot("dex=15&sense=14&skill=6&defence=2").logs(1)
}

func TestUndoStaysWithinItsFight(t *testing.T) {
	b := sample(t, "d20").tap(cell(0, 0), "#fire", "#next", goBack, `[value="new pool true"]`)
	b.tap(cell(0, 0), "#fire", "#next", "#undo").logs(0).count("#undo:disabled", 1)
	b.tap(goBack).count(":not(.casts) > .list a", 2).tap(".list a|d20").logs(1).is("#undo", "Undo: shot Archer → Bandit 1")
}

func TestRedoBringsTheShotBack(t *testing.T) {
	b := sample(t, "margin").tap(cell(0, 0)).fill("#f-mod", "-1").tap("#fire")
	verdict := b.text("#verdict")
	b.tap("#undo").is("#verdict", "").is("#f-mod", "-1").logs(0)
	b.tap(".toast button|Redo").is("#verdict", verdict).count("#next", 1).logs(1)
}

func TestRedoGoesAsFarAsUndo(t *testing.T) {
	b := sample(t, "pool").tap(cell(0, 0), "#fire", "#next", ".again", "#round", ".again")
	before := b.Fight().File()
	b.tap("#undo", "#undo", "#undo", "#undo").logs(0)
	b.tap("#redo", "#redo", "#redo", "#redo").count("#redo:disabled", 1)
	equal(t, "the fight", b.Fight().File(), before)
}

func TestUndoIgnoresAnotherTabsOtherChanges(t *testing.T) {
	a := sample(t, "margin")
	b := a.another()
	a.tap(cell(0, 0)).fill("#f-dist", "12").fill("#f-skill", "8")
	b.hear().tap("#round", ".who").fill("#f-base", "20")
	a.hear().tap("#undo", "#undo").shot("skill=7&weapon=bow&base=20&dist=32").holds(".title", "Round 2")
}

func TestUndoLeavesWhatAnotherTabHasChangedAgain(t *testing.T) {
	a := sample(t, "margin").tap(cell(0, 0)).fill("#f-skill", "6")
	a.another().fill("#f-skill", "14")
	a.hear().tap("#undo").holds(".toast", "Cannot go back on: Shooting skill (Archer). Another tab").is("#f-skill", "14")
}

func TestUndoOfOneModifierKeepsAnotherTabs(t *testing.T) {
	a := sample(t, "d20").fill("#f-mod", "-2").tap("#round", "button|Value, more")
	a.another().fill("#f-mod-1", "-5")
	a.hear().tap("#undo")
	equal(t, "the scene", a.Fight().Scene.String(), "mod=-2&mod=-5")
}

func TestAdviceAndBarsCanBeUndone(t *testing.T) {
	const example = "aptitude=3&skill=2&bonus=1&range=L&dist=40&cover=full"
	for _, control := range []string{".advice button|break cover", ".chart button:last-child", ".bands button"} {
		b := open(t, "?"+example+"&rules=pool").tap(control)
		changed := b.Address()
		b.tap("#undo").shot(example).tap("#redo")
		equal(t, "redone", b.Address(), changed)
		b.back().shot(example).count("#undo:disabled", 1).travel(+1)
		equal(t, "forward", b.Address(), changed)
	}
}

func TestBackUndoesAdviceButNotTyping(t *testing.T) {
	b := open(t, "").fill("#f-skill", "5").tap(".advice button|Drop the").shot("skill=5&dist=25")
	b.back().shot("skill=5&mod=-2&dist=25")
}

func TestARollOnTheShotPageCanBeUndone(t *testing.T) {
	b := open(t, "").tap(face(4), "#fire", "#undo").shot("skill=9&mod=-2&dist=25&roll=4")
	b.paste("?skill=1&rules=margin").tap("#undo").shot("skill=9&mod=-2&dist=25&roll=4")
}

func TestAFightComesBackFromTheBin(t *testing.T) {
	b := sample(t, "d20").tap(cell(0, 0), "#fire", "#next")
	before, address := b.Fight().File(), b.Address()
	b.tap(goBack, "button|Delete").holds(".toast", "“Ambush at the ford” is in the bin.").reload().count(":not(.casts) > .list a", 0)
	openOn(t, b.storage, 1, address).holds(".toast", "is in the bin")
	b.tap("button|Restore", ".list a")
	equal(t, "the fight", b.Fight().File(), before)
}

func TestACombatantComesBackWithoutUndoingLaterPlay(t *testing.T) {
	b := sample(t, "margin").tap(cell(0, 0)).fill("#f-dist", "12").tap(goBack, row(4)+".who", "button|Delete")
	b.tap(cell(0, 0), "#fire", "#next", "#round").reload()
	b.tap("button|Restore “Bandit 1”").logs(1).holds("#round", "Round 2").count(".bin", 0)
	b.tap(cell(0, 0)).is("h1", "Archer → Bandit 1").is("#f-dist", "12")
}

func TestOnlyAConfirmationEmptiesABin(t *testing.T) {
	b := sample(t, "d20").tap(".who", "button|Delete", "button|Empty the bin")
	b.holds("dialog", "erased for good: Archer.").tap("dialog button|Cancel").reload().count(".bin li", 1)
	b.tap("button|Empty the bin", "#confirm").reload().count(".bin", 0).count(".who", 9)

	b.tap(goBack, "button|Delete", "button|Empty the bin", "#confirm").count("#undo", 0)
	left, _ := b.storage.All(store.Prefix)
	equal(t, "records left", len(left), 0)
}

func TestAStruckShotStaysVisible(t *testing.T) {
	b := sample(t, "d20").tap(cell(0, 0), face(20), "button|Strike out", "#next").reload()
	b.is(".log .struck", "1 Archer → Bandit 1 Miss 20 against 13 · physical dice · struck out")
	b.tap(".log a", "button|Reinstate", "#next").count(".log .struck", 0).logs(1)
}
