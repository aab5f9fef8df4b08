//go:build !wasm

package scenario

import (
	"testing"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/rules/plan"
)

func tokenOf(name string) string { return "[data-token]|" + name }

func (b *tab) touch(names ...string) *tab {
	b.t.Helper()
	for _, name := range names {
		b.tap(tokenOf(name))
	}
	return b
}

// shoot makes a shot on the map, with a real die.
func (b *tab) shoot(who, foe string, roll int) *tab {
	b.t.Helper()
	return b.do(state.SetHand{Hand: state.RealDice}, state.Select{}).touch(who, foe).tap(face(roll))
}

func (b *tab) combatant(name string) *fight.Combatant {
	b.t.Helper()
	return b.Fight().Find(b.idOf(name))
}

func (b *tab) stands(name string, x, y int) *tab {
	b.t.Helper()
	equal(b.t, name, b.combatant(name).At(), plan.Point{X: x, Y: y})
	return b
}

func (b *tab) says(name, want string) *tab {
	b.t.Helper()
	equal(b.t, "the token", textOf(b.find(tokenOf(name)).FirstChild), want)
	return b
}

// carry drags a token by some metres, and keeps the finger down.
func (b *tab) carry(name string, right, up float64) *tab {
	b.t.Helper()
	// At 10 pixels a metre.
	b.Sitting(b.Fight().ID).Lens.Zoom = 0.1
	b.Sitting(b.Fight().ID).Lens.Free = true
	return b.do(state.Press{Token: b.combatant(name).ID, First: true}, state.Slide{At: state.Pointer{X: int(10 * right), Y: int(-10 * up)}})
}

func TestAShotOnTheMapTakesThreeTaps(t *testing.T) {
	b := sampleMap(t, "margin").touch("Archer").says("Bandit 1", "Bandit 1 · 83%").says("Ranger", "Ranger").count("[data-map=ring]", 5)
	b.touch("Bandit 3").is("#hit-chance", "97.2%").holds(".lines", "28.8 m · short range Hostage 0.2%").tap("#fire").logs(1)
	verdict := b.text("#verdict")
	b.count("#map", 1).reload().is("#verdict", verdict).tap("#adjust").count("#map", 0).is("#verdict", verdict).back().count("#map", 1)
	// The next tap chooses a shooter, even if it is on an opponent.
	b.touch("Chief").count("#fire", 0).says("Archer", "Archer · 72% · has acted")
}

func TestAnyoneMayShootAtAnyone(t *testing.T) {
	b := sampleMap(t, "margin").touch("Archer", "Hostage").holds(".lines", "Hostage unarmed").count("#fire", 0)
	b.touch("Archer").tap("button|Friend or neutral").touch("Ranger").is("#hit-chance", "97.2%").tap("#fire").logs(1)
	b.tap(showGrid, row(1)+".anyone").count(row(1)+".cells button", 9).tap(row(1)+".cells button|Hostage").holds("h1", "→ Hostage")
}

func TestADragShowsWhereToStand(t *testing.T) {
	b := sampleMap(t, "margin").carry("Archer", 0, -20).says("Bandit 1", "Bandit 1 · 58%").stands("Archer", 0, 0)
	b.is(".gauge", "20 m · 59% risk if they all fire") // 1 − (30 × 30 × 21) / 36³, and two are out of range
	b.do(state.Lift{}).reload().stands("Archer", 0, -2000)
	b.carry("Bandit 3", -3, 0).do(state.Lift{}).stands("Hostage", 1400, 2400).is("#undo", "Undo: moving Bandit 3")
	b.tap("#undo").stands("Hostage", 1700, 2400)
}

func TestAPinchOrAPanMovesNoToken(t *testing.T) {
	b := sampleMap(t, "margin").carry("Archer", 5, 5)
	b.do(state.Press{Finger: 1, At: state.Pointer{X: 100}}, state.Slide{Finger: 1, At: state.Pointer{X: 200}})
	b.do(state.Lift{Finger: 1}, state.Slide{At: state.Pointer{Y: 90}}, state.Lift{})
	b.carry("Archer", 5, 5).do(state.LetGo{}, state.Lift{})
	b.carry("Archer", 0.5, 0).do(state.Lift{}) // a tap that wanders
	b.do(state.Press{First: true}, state.Slide{At: state.Pointer{Y: 90}}, state.Lift{}).count("#undo:disabled", 1)
}

func TestSixBanditsAdvanceInThreeActions(t *testing.T) {
	b := open(t, "").named("Save this character", "Bandit").tap(".views a|Fight", ".casts a", ".cast a|Bandit", "[name=side][value='1']")
	b.tap(".views a|Fight", `[value="new margin false"]`)
	for range 6 {
		b.tap("dialog button|Bandit, one more")
	}
	b.tap("#enlist|Add 6 combatants", "#add", "button|+ Character", "#done").count(tokenOf("Bandit"), 6).stands("Bandit 1", 0, 2400)
	for _, grid := range []bool{false, true} {
		b.do(state.ShowGrid{Grid: grid}).tap(".modes button|Move a group", ".lines button|Bandit ×6", ".lines button|Advance 15 m")
		b.is("#undo", "Undo: moving 6 combatants").do(state.ShowGrid{}).stands("Bandit 1", 0, 900).tap("#undo")
	}
	b.tap(".modes button|Move a group", ".lines button|Other").do(state.TypeInDialog{Text: "−2,5 m"}).tap("dialog .primary").stands("Bandit 1", 0, 2650)
}

func TestAGroupIsDraggedAndChangedTogether(t *testing.T) {
	b := sampleMap(t, "pool").tap(".modes button|Move a group", ".lines button|Raider ×3").touch("Raider 2")
	b.carry("Raider 1", 0, -4).do(state.Lift{}).stands("Raider 3", 1400, 1400).stands("Raider 2", -1400, 2200)
	b.tap(".sheet button|Running").count(".roster li|Running", 2).tap("#undo").count(".roster li|Running", 0)
}

func TestTheKeyboardsStepsAreUndoneAsOne(t *testing.T) {
	b := sampleMap(t, "margin")
	up := state.Nudge{Who: b.combatant("Archer").ID, Up: 1}
	b.do(up, up, up).stands("Archer", 0, 300).tap("#undo").stands("Archer", 0, 0)
}

func TestTheGridGivesDistancesAndReasons(t *testing.T) {
	b := sample(t, "pool").is(cell(0, 0), "Raider 1 92% 20 m").is(cell(3, 4), "Lookout out of range 30.1 m")
	b.tap(cell(0, 0)).fill("#f-dist", "8").holds(".title", "typed distance").tap("[name=cover][value=hidden]", goBack)
	b.is(cell(0, 0), "Raider 1 out of sight 8 m ✎").reload().count(".grid", 1)
}

func TestABystanderIsDismissedForOneShot(t *testing.T) {
	const hostage = "by=3:0.8:4:5:human:Hostage"
	b := sampleMap(t, "margin").touch("Archer", "Bandit 3").tap("#adjust", "button|Dismiss Hostage").reload()
	b.shot("skill=7&weapon=bow&base=15&dist=28.8").tap("button|Put Hostage back").shot("skill=7&weapon=bow&base=15&dist=28.8&" + hostage)
	b.tap("button|Add a bystander").fill(`[name="by.name"]`, "Dog").tap("button|Dismiss Hostage", "#fire", "#next")
	b.touch("Archer", "Bandit 3").shot("skill=7&weapon=bow&base=15&dist=28.8&by=9:1.2:4:5:human:Dog&" + hostage)
	b.touch("Hostage").tap(".sheet button|Out").touch("Archer", "Bandit 3").shot("skill=7&weapon=bow&base=15&dist=28.8&by=9:1.2:4:5:human:Dog")
}

func TestANewD20FightAsksAboutAimedShots(t *testing.T) {
	b := open(t, "?view=fight").tap(`[value="new d20 false"]`).holds("dialog", "an aimed shot ignores dodge").tap("dialog button|both must pass", "#enlist")
	equal(t, "the scene", b.Fight().Scene.String(), "aiming=confirm")
}

func TestSurvivorsStartTheNextFight(t *testing.T) {
	b := sampleMap(t, "margin").shoot("Archer", "Chief", 2).touch("Scout").tap(".sheet button|Out")
	b.tap(goBack, `[value="new margin false"]`).holds("dialog", "Survivors of “Ambush at the ford”").tap("dialog button|Tick the party", "#enlist")
	b.count("[data-token]", 3).holds(".roster li|Archer", "Arrows 11").is("#undo", "Undo: adding 3 combatants")
}

func TestAMoveThatEndsATypedDistanceSaysSo(t *testing.T) {
	b := sampleMap(t, "margin")
	b.do(fight.SetDistance{Who: b.idOf("Archer"), Foe: b.idOf("Bandit 1"), Distance: 70_00})
	b.carry("Bandit 1", 0, -3).do(state.Lift{}).holds(".toast", "replaces the typed distance")
	b.carry("Bandit 1", 0, -3).do(state.Lift{}).count(".toast|typed distance", 0)
}

func TestPassingSelectsTheNextToAct(t *testing.T) {
	sampleMap(t, "margin").touch("Archer").tap(".lines button|Pass").holds("[data-token][aria-pressed=true]", "Crossbowman")
}

func TestTheLastJavelinIsPointedOutWhereItIsThrown(t *testing.T) {
	b := sampleMap(t, "margin").touch("Scout", "Bandit 3").tap("#fire", "#fire").count(".dock .empty", 0)
	b.tap("#fire").logs(3).holds(".dock .empty", "Javelins 0")
}
