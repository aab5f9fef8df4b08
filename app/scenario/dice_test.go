//go:build !wasm

package scenario

import "testing"

const sixDice = "aptitude=3&skill=2&bonus=1&range=L&dist=40&cover=full"

func TestTheNextRollDoesNotTakeTheLastOnesLocation(t *testing.T) {
	b := open(t, "?dex=15&rules=d20").fill("#f-roll", "5").fill("#f-loc", "1").holds("#verdict", "Hit in the head")
	b.fill("#f-roll", "9").is("#verdict", "Hit").is(".ask p", "Location: roll 1d20").holds(".toast", "Location (d20) 1")
}

func TestALocationTypedFirstStays(t *testing.T) {
	open(t, "?dex=15&rules=d20").fill("#f-loc", "1").fill("#f-roll", "10").shot("dex=15&roll=10&loc=1")
}

func TestAGrownPoolAsksForItsNewDie(t *testing.T) {
	b := open(t, "?"+sixDice+"&rules=pool").tap(face(4)).holds("#verdict", "Miss")
	b.fill("#f-courage", "1").is(".ask p", "Roll 1 die more").reload()
	b.tap(more(6)).is("#verdict", "Hit 6 successes against a difficulty of 4.")
	b.fill("#f-courage", "0").is("#verdict", "Miss 4 successes against a difficulty of 4. It needed 5.")
}

func TestACorrectionThatGrowsThePoolAsksForItsNewDie(t *testing.T) {
	b := sample(t, "pool").tap(cell(1, 3), face(3)).holds("#verdict", "Miss")
	b.fill("#f-courage", "1").is(".ask p", "Roll 1 die more")
	b.tap(more(5), "#next").is(".log a", "1 Mechanic → Chief Hit 4 successes against 3 (1 over), damage bonus +1, 1 Courage · physical dice · corrected")
}

func TestAShrunkPoolAsksForItsCountAgain(t *testing.T) {
	b := open(t, "?"+sixDice+"&rules=pool").tap(face(4)).fill("#f-skill", "1")
	b.is(".ask p", "The pool is down to 5 dice: count your successes again")
	b.tap(more(3)).shot("aptitude=3&skill=1&bonus=1&range=L&dist=40&cover=full&successes=3")
}

func TestRetypingAScoreKeepsTheCount(t *testing.T) {
	b := open(t, "?"+sixDice+"&rules=pool").tap(face(8))
	b.fill("#f-aptitude", "").keys("#f-aptitude", "3").shot(sixDice + "&successes=8")
	b.fill("#f-aptitude", "").fill("#f-aptitude", "3").shot(sixDice + "&successes=8")
}

const threeNear = "?skill=9&mod=-2&dist=25&by=3:1.1:4:5:human:A&by=3:1.2:4:5:human:B&by=3:1.3:4:5:human:C&roll=8&dir=3&depth=5"

func TestBystandersKeepTheirOwnLuck(t *testing.T) {
	b := open(t, threeNear+"&luckroll=2-9-3&rules=margin").holds("#verdict", "Missed, but hit B")
	b.tap("button|Remove A").is("#f-luckroll", "9-3").holds("#verdict", "Missed, but hit B")
	b.tap("#undo").fill("#f-by\\.exposure-1", "0").is("#f-luckroll", "2-3").holds("#verdict", "Missed, but hit C")
}

func TestAnExposureDieIsNotPassedOn(t *testing.T) {
	b := open(t, threeNear+"&luckroll=9-2-3&exposure=1&luck=exposure&rules=margin").holds("#verdict", "Missed, but hit A")
	b.tap("button|Remove A").holds(".ask p", "C, exposure: roll 1d10")
}

func TestADieWithOtherFacesIsAskedForAgain(t *testing.T) {
	b := open(t, "?skill=9&mod=-2&dist=25&roll=7&loc=3&rules=margin").tap(".readings summary", "[name=limbs][value=three]")
	b.holds(".ask p", "Location: roll 1d6").holds(".toast", "Location (d10) 3")
}

func TestACorrectionThatAddsAnAimOffersItsPad(t *testing.T) {
	b := sample(t, "d20").tap(cell(0, 0), face(14), "#f-aim [value=head]").count(".ask button", 20)
	b.tap(more(2)).holds("#verdict", "Hit in the head")
}

func TestMeleeDoesNotCountAnAimedRoll(t *testing.T) {
	b := open(t, "?dex=14&aim=head&aimroll=2&rules=d20").tap("[name=attack][value=melee]")
	b.is("#fire", "Strike").is("#verdict", "")
	b.tap("[name=attack][value=ranged]").holds("#verdict", "Hit in the head")
}
