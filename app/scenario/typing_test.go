//go:build !wasm

package scenario

import (
	"testing"

	"github.com/mouche/mouche/app/state"
)

func TestAdviceDropsTheModifierThatItNames(t *testing.T) {
	b := open(t, "?skill=7&mod=-1&mod=-2:Night&mod=3:Scope&dist=35&rules=margin")
	b.fill("#f-mod", "").tap("button|Remove: Modifiers 1", ".advice button|Drop “Night”").shot("skill=7&mod=3:Scope&dist=35")
	b.reload().tap(".chips button|Night").shot("skill=7&mod=-2:Night&mod=3:Scope&dist=35")
}

func TestAnEmptiedRowKeepsItsPlaceInAFight(t *testing.T) {
	b := sample(t, "d20").fill("#f-mod", "-1").fill("#f-mod-1", "-2").fill("#f-mod-2", "3")
	b.fill("#f-mod", "").tap("button|Remove: Scene modifiers 1")
	equal(t, "the scene", b.Fight().Scene.String(), "mod=-2&mod=3")
}

func TestMeleeAndRangedScoresAreBothKept(t *testing.T) {
	const melee, ranged = "[name=attack][value=melee]", "[name=attack][value=ranged]"
	b := open(t, "?skill=6&defence=4&rules=d20").tap(melee).fill("#f-skill", "10").fill("#f-defence", "8")
	equal(t, "the link", b.Address(), "?attack=melee&skill=10&defence=8&rules=d20")
	b.reload().tap(ranged).shot("skill=6&defence=4").tap(melee).shot("attack=melee&skill=10&defence=8")

	b = sample(t, "d20").tap(cell(0, 0), melee).fill("#f-skill", "10").fill("#f-defence", "8").reload()
	b.tap(ranged).shot("dex=15&sense=14&skill=6&defence=2")
	b.tap(goBack, ".who", melee).is("#f-skill", "10")

	b = open(t, "?aptitude=3&skill=2&rules=pool").tap("[name=attack][value=thrown]").fill("#f-aptitude", "5")
	b.tap("[name=attack][value=firearm]").shot("aptitude=3&skill=2")
}

func TestALabelTypedFirstInsertsNoZero(t *testing.T) {
	for _, b := range []*tab{open(t, "?rules=margin"), sample(t, "margin")} {
		b.fill(`[name="mod.label"]`, "Scope").is("#f-mod", "").count("[aria-invalid]", 0).reload().is("#f-mod", "")
		b.fill("#f-mod", "2").is("#f-mod", "2").is(`[name="mod.label"]`, "Scope")
	}
}

func TestClearingABadCellKeepsItsBystander(t *testing.T) {
	b := open(t, "?by=9:1.5:99:7:elf:Guard&rules=margin").tap(".faults button|Clear")
	b.shot("by=9:1.5:4:7:elf%3AGuard")
}

func TestACorrectionSurvivesLeaving(t *testing.T) {
	b := sample(t, "d20").tap(cell(0, 0), face(13), more(1)).fill("#f-mod", "-6").tap(".views a|Rules", ".views a|Fight")
	b.is(".log a", "1 Archer → Bandit 1 Miss 13 against 10 · physical dice · corrected").reload()
	b.tap(".log a").holds(".title", "at first: Hit in the head").tap("button|Remove the correction", "#next")
	b.is(".log a", "1 Archer → Bandit 1 Hit in the head 13 against 13 · physical dice")
}

func TestAHitWithoutItsLocationIsLogged(t *testing.T) {
	b := sample(t, "d20").tap(cell(0, 0), face(3), goBack).reload()
	b.is(".log a", "1 Archer → Bandit 1 Hit · a die is missing 3 against 13 · physical dice")
	b.tap(".log a", "#fire|Roll the rest", "#next").holds(".log a", "physical and app’s dice").logs(1)
}

func TestTypedDiceAreLoggedOnceHoweverOneLeaves(t *testing.T) {
	for name, leave := range map[string]func(*tab){
		"Enter":     func(b *tab) { b.enter() },
		"the rules": func(b *tab) { b.tap(".views a|Rules") },
		"the shot":  func(b *tab) { b.tap(".views a|Shot") },
		"Back":      func(b *tab) { b.back() },
		"a link":    func(b *tab) { b.paste("?dex=14&rules=d20") },
	} {
		t.Run(name, func(t *testing.T) {
			b := sample(t, "margin").tap(cell(0, 0)).fill("#f-roll", "10")
			typed := state.Go{Address: b.Address()}
			leave(b)
			b.do(typed).shot("skill=7&weapon=bow&base=15&dist=32&roll=10").holds(".title", "physical dice").logs(1)
		})
	}
}

func TestAShotNotMadeCanBeResumed(t *testing.T) {
	b := sample(t, "pool").tap(cell(1, 0)).fill("#f-courage", "2").tap(goBack)
	b.holds(".toast", "The shot Mechanic → Raider 1 was not made.").tap(".toast button|Resume").is("#f-courage", "2")
}

func TestDoneKeepsASheetInError(t *testing.T) {
	b := sample(t, "margin").tap(".who").fill("#f-skill", "45").fill("#f-base", "20").tap("#done")
	b.holds(".toast", "First correct or clear this value. Shooting skill").is("#f-skill", "45").reload().is("#f-skill", "45")
	equal(t, "stored", b.Fight().Combatants[0].Weapon().Stats.String(), "base=20&skill=7&weapon=bow")
	b.tap(goBack).holds(".toast", "A value was not kept").tap(".toast button|Resume").is("#f-skill", "45")
	b.fill("#f-skill", "4").tap("#done").count(".board", 1)
}

func TestAnEmptiedDistanceIsTheMaps(t *testing.T) {
	b := sample(t, "margin")
	b.tap(cell(0, 3)).fill("#f-dist", "12").fill("#f-dist", "").is("#f-dist", "").is("#hit-chance", "83.3%")
	equal(t, "what the blank stands for", attr(b.find("#f-dist"), "placeholder"), "42.4")
	b.tap(face(0)).shot("skill=7&weapon=bow&base=15&dist=42.4&roll=0")
}

func TestARefusedValueLeavesTheOldOne(t *testing.T) {
	b := sample(t, "margin").tap(cell(0, 0)).fill("#f-skill", "8").fill("#f-skill", "45").count("#fire:disabled", 1)
	equal(t, "in a shot", b.Fight().Combatants[0].Weapon().Stats.String(), "base=15&skill=8&weapon=bow")
	b.tap(goBack, ".who").fill("#f-base", "1,234")
	equal(t, "in the editor", b.Fight().Combatants[0].Weapon().Stats.String(), "base=15&skill=8&weapon=bow")

	b = sample(t, "margin").tap(cell(0, 0), face(4)).fill("#f-dist", "300")
	b.holds(".faults", "Out of range").tap(goBack).is(".log a", "1 Archer → Bandit 1 Hit in the torso roll 4, margin +3 · physical dice")
}
