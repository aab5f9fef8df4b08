//go:build !wasm

package scenario

import (
	"testing"

	"github.com/andybalholm/cascadia"

	"github.com/mouche/mouche/app/state"
)

func (b *tab) wounds(name, want string) *tab {
	b.t.Helper()
	for _, row := range b.all(".roster li|" + name) {
		if got := textOf(cascadia.Query(row, cascadia.MustCompile(".figure .unseen"))); textOf(cascadia.Query(row, cascadia.MustCompile("b"))) == name {
			equal(b.t, "the wounds of "+name, got, want)
			return b
		}
	}
	b.t.Fatalf("no %s on:\n%s", name, b.screen())
	return b
}

func TestWoundsFollowTheLog(t *testing.T) {
	b := sampleMap(t, "d20").shoot("Archer", "Chief", 3).wounds("Chief", "1 wound").tap(more(1)).wounds("Chief", "1 wound in the head")
	b.tap(".sheet button|Healed").wounds("Chief", "").tap("#undo").reload().wounds("Chief", "1 wound in the head")
	b.tap("#adjust").fill("#f-mod", "-30").tap("#next").wounds("Chief", "").tap("#undo").wounds("Chief", "1 wound in the head")
	b.tap(".log a", "button|Strike out", "#next").wounds("Chief", "")
}

func TestAStrayWoundsWhoeverItHits(t *testing.T) {
	b := sampleMap(t, "margin").shoot("Archer", "Bandit 3", 10).tap(more(3), more(1), more(1)).holds("#verdict", "Missed, but hit Hostage")
	b.wounds("Hostage", "1 wound in the torso").wounds("Bandit 3", "").holds(".lines", "Hostage").travels()
	// It stays theirs once they have moved and changed their name.
	b.carry("Hostage", 20, 0).do(state.Lift{}).tap(".sheet a").fill("#f-name", "Miller").tap("#done", ".log a").tap(".bands [aria-pressed=true]", "#next")
	b.wounds("Miller", "1 wound in the torso")
}

func TestWoundsOfVersion1Show(t *testing.T) {
	openOn(t, releasedDevice(t), 0, "?view=fight&fight=5f3a91c2").wounds("Bandit 2", "1 wound in the torso")
}

func TestTurns(t *testing.T) {
	const current = ".roster [aria-current=true] .about b"
	b := sampleMap(t, "d20").is(current, "Archer").tap(".lines button|Pass").is(current, "Duellist")
	b.shoot("Duellist", "Brute", 20).is(current, "Scout").tap("#next").holds(".lines", "Scout").tap("#round").is(current, "Archer")
	b.tap("button|Reorder").touch("Chief", "Chief").tap(".roster button|Scout", ".dock button|Done").reload().is(current, "Chief")
	b.is(".roster li:nth-child(2) b", "Scout").touch("Scout").tap(".sheet button|Sooner").is(current, "Scout")
}

func TestCountersPayForShots(t *testing.T) {
	const sniper = ".roster li:first-child .counters"
	b := sampleMap(t, "pool").touch("Sniper", "Chief").tap("#adjust").fill("#f-courage", "2").tap("#fire", "#next")
	b.is(sniper, "HP 10 Bullets 7 Courage 3").tap(".log a").fill("#f-courage", "1").tap("#next").is(sniper, "HP 10 Bullets 7 Courage 4")
	b.tap(".log a", "button|Strike out", "#next").is(sniper, "HP 10 Bullets 8 Courage 5")
	b.tap("#undo", "#undo", "#undo").is(sniper, "HP 10 Bullets 8 Courage 5").logs(0)

	// Removing a counter leaves the weapon with its own, and an empty one forbids nothing.
	b.touch("Sniper").tap(".sheet a").fill("#f-counter-1", "1").tap("button|Remove: Counters 1", "#done").shoot("Sniper", "Chief", 0)
	b.is(sniper, "Bullets 0 , empty Courage 5").touch("Sniper", "Chief").tap("#adjust").holds(".title", "Bullets: empty")
	b.fill("#f-courage", "9").holds(".title", "only 5 Courage left").tap(face(0), "#next").is(sniper, "Bullets 0 , empty Courage 0 , empty")
	b.tap("#undo").is(sniper, "Bullets 0 , empty Courage 5")
}

func TestAModifierLastsSomeRounds(t *testing.T) {
	b := sampleMap(t, "d20").touch("Archer").says("Chief", "Chief · 55%").tap(".lines button|+ Modifier")
	b.tap("dialog button|Value, less", "dialog button|Rounds, more", "dialog button|Rounds, more").do(state.TypeInDialog{Text: "Dazed"}).tap("dialog .primary")
	b.says("Chief", "Chief · 50%").holds(".roster li", "Dazed −2 through round 2")
	b.tap(".sheet a").fill("#f-shoots", "-4").tap("#done", "#round").count(".toast p", 0).touch("Archer").says("Chief", "Chief · 45%")
	b.tap("#round").is(".toast p", "Now over: Dazed −4 (Archer).").touch("Archer").says("Chief", "Chief · 55%")
	// Anyone can now be given it in one tap.
	b.do(state.Select{}).touch("Scout").tap(".lines button|Dazed").holds(".roster li|Scout", "Dazed −4").travels()
}

func TestASceneModifierIsSwitchedInOneTap(t *testing.T) {
	b := sampleMap(t, "d20").fill("#f-mod", "-2").fill(`[name="mod.label"]`, "Night").touch("Archer", "Chief").is("#hit-chance", "50%")
	b.tap(".arena button|Night").is("#hit-chance", "55%").reload().count(".modifier.off", 1).tap(".arena button|Night").is("#hit-chance", "50%")
}

func TestANoteKeepsItsLines(t *testing.T) {
	b := sampleMap(t, "d20").touch("Chief").tap(".sheet a").fill("#f-note", "Flees\nat 3 HP").tap("#done").reload()
	equal(t, "the note", b.combatant("Chief").Note, "Flees\nat 3 HP")
}

func TestAVolleyShowsAllItsResults(t *testing.T) {
	b := sampleMap(t, "d20").tap(".modes button|Volley")
	for _, who := range []string{"Archer", "Duellist", "Scout", "Soldier"} {
		b.touch(who, "Chief")
	}
	b.touch("Bandit 1", "Scout", "Bandit 2", "Scout", "Brute", "Scout").tap("#fire").logs(7).holds("#verdict", "of 7 hit").holds("#verdict", "Brute → Scout")
}
