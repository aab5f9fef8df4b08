//go:build !wasm

package scenario

import (
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/state"
)

// later opens the bare address on the tab's device.
func (b *tab) later() *tab { return openOn(b.t, b.storage, byte(b.random.Uint64()), "") }

func (b *tab) named(opener, name string) *tab {
	b.t.Helper()
	return b.tap(".player button|" + opener).do(state.TypeInDialog{Text: name}).tap("dialog .primary")
}

// archer returns a device whose user has saved a character with two weapons,
// and holds the second.
func archer(t *testing.T) *tab {
	b := open(t, "").fill("#f-skill", "8").fill(`[name="mod.label"]`, "Night").named("Save this character", "Archer")
	return b.named("Add a weapon", "Dagger").tap(`[name=weapon][value=thrown]`).fill("#f-skill", "5").fill("#f-reach", "40")
}

const (
	withCrossbow = "skill=8&mod=-2:Night&dist=25"
	withDagger   = "skill=5&mod=-2:Night&weapon=thrown&reach=40&dist=25"
)

func TestTheBareAddressReopensWhereTheUserLeftOff(t *testing.T) {
	b := open(t, "").shot("skill=9&mod=-2&dist=25").fill("#f-skill", "4").tap(".games a|d20").fill("#f-dex", "18")
	b = b.later().shot("dex=18&sense=14&skill=6&defence=4").tap(".games a|Fer").shot("skill=4&mod=-2&dist=25")
	b.tap(".views a|Fight", `[value="new pool true"]`, ".views a|Rules")
	b.later().is("h1", "Ambush at the ford").tap(".views a|Shot").shot("skill=4&mod=-2&dist=25")
	b.later().shot("skill=4&mod=-2&dist=25")
}

func TestASwitchOfWeaponOrCharacterIsOneTap(t *testing.T) {
	b := archer(t).shot(withDagger).tap(".line .pick|Crossbow").shot(withCrossbow)
	b.named("New character", "Scout").fill("#f-skill", "3").fill("#f-dist", "12")
	b.tap(".line .pick|Archer").shot("skill=8&mod=-2:Night&dist=12")
	b.later().tap(".line .pick|Dagger").is("#f-reach", "40").tap(".line .pick|Scout").shot("skill=3&mod=-2:Night&dist=12")
}

func TestAModifierSwitchedOffStaysAsAChip(t *testing.T) {
	b := archer(t).tap(".line button|Night", ".line .pick|Crossbow").later().shot("skill=8&dist=25")
	b.tap(".line button|Night").shot(withCrossbow)
}

func TestASlipNeverCostsACharacterItsScore(t *testing.T) {
	archer(t).fill("#f-skill", "45").tap(".line .pick|Crossbow").fill("#f-skill", "").tap(".line .pick|Dagger").shot(withDagger)
	archer(t).fill("#f-skill", "7").tap("#undo").later().shot(withDagger)

	// Back must not give the weapon in hand the scores of an earlier one.
	b := archer(t).tap(".bands button", ".line .pick|Crossbow").back()
	b.tap(".line .pick|Crossbow").is("#f-skill", "8").tap(".line .pick|Dagger").is("#f-skill", "5")
}

func TestSomeonesLinkChangesNothing(t *testing.T) {
	b := archer(t)
	written := len(b.storage.Changed)
	guest := openOn(t, b.storage, 1, "?skill=2&dist=5&limbs=three&rules=margin").fill("#f-skill", "3").reload()
	guest.shot("skill=3&dist=5&limbs=three").holds(".readings", "This link has its own setting")
	equal(t, "records written", len(b.storage.Changed), written)
	guest.tap("button|Back to my shot").shot(withDagger).back().shot("skill=3&dist=5&limbs=three")
}

func TestReadingsAreTheTables(t *testing.T) {
	b := open(t, "").tap(".games a|California", ".readings summary", "[name=tie][value=hit]").later()
	equal(t, "the link", strings.Contains(b.Address(), "tie=hit"), true)
	openOn(t, b.storage, 1, "?aptitude=3&rules=pool").shot("aptitude=3").holds(".readings", "Matching the difficulty: Misses")
	b.tap(".views a|Fight", `[value="new pool true"]`).count("[name=tie][value=hit][checked]", 1)
}

func TestAReadingIsMentionedOnlyWhereItDecides(t *testing.T) {
	b := open(t, "").tap(".games a|California").count(".readings .outcome p", 0)
	b.fill("#f-roll", "111111").count(".readings .outcome p", 0)
	b.fill("#f-roll", "666111").holds(".readings .outcome", "A 6 is worth")
}

func TestTheLastFiftyRollsAreKept(t *testing.T) {
	b := open(t, "").tap(".games a|d20", face(1), more(20)).fill("#f-roll", "19")
	equal(t, "rolls", len(b.Rolls()), 2)
	for range state.MaxRolls {
		b.tap("#fire")
	}
	last := b.Query()
	b = b.later().tap(".rolls summary").count(".rolls li", state.MaxRolls)
	equal(t, "the latest", attr(b.find(".rolls a"), "href"), "?"+last)
}

func TestThePadFollowsTheHand(t *testing.T) {
	b := open(t, "").count(".dock .pad", 0).tap(face(0)).later().count(".dock .strip", 1)
	b.tap(".games a|California", ".dock button|Face by face", face(6), more(6), more(5), more(4), more(1), more(2))
	b.holds("#verdict", "Hit").tap("#fire").later().count(".dock .pad", 0)
}

func TestACharacterTravelsAsALinkAndJoinsAFight(t *testing.T) {
	address := archer(t).tap(".player a|My characters", ".cast li a").Parcel(state.LinkParcel)
	b := open(t, strings.TrimPrefix(address, "https://example.org/")).is("h1", "Archer")
	equal(t, "records written", len(b.storage.Changed), 0)
	b.tap("button|Keep").count(".cast li", 1).paste(address).tap("button|Keep").count(".cast li", 1)
	b.tap(".cast button|Play").shot(withDagger)

	b.tap(".views a|Fight", `[value="new margin false"]`, "dialog .tick|Archer", "#enlist")
	equal(t, "weapons", len(b.another().Fight().Roster()[0].Weapons), 2)
}

func TestADeletedCharacterWaitsInTheBin(t *testing.T) {
	b := archer(t)
	other := b.later().tap(".player a|My characters", ".cast li a", "button.danger|Delete")
	b.hear().shot(withDagger).count(".line .pick", 0)
	other.reload().tap("button|Restore", ".cast button|Play").count(".line .pick", 2)
}

func TestAGameHoldsTwoHundredCharacters(t *testing.T) {
	b := open(t, "?"+state.CastQuery("d20"))
	for i := range fight.MaxCharacters {
		recruit := fight.Recruit{ID: fight.ID(strconv.Itoa(i)), Like: fight.Blank("Rat", fight.Opponents)}
		if _, err := b.Library().Apply(fight.CastID("d20"), recruit); err != nil {
			t.Fatal(err)
		}
	}
	b.reload().tap("button|Add a character").holds(".toast", "200 characters at most").count(".cast li", fight.MaxCharacters)
}

func TestRestoringABackupAddsAndNeverReplaces(t *testing.T) {
	b := archer(t).tap(".readings summary", "[name=limbs][value=three]", "#fire", ".views a|Fight", `[value="new d20 true"]`, showGrid, cell(0, 0), "#fire")
	backup := b.do(state.Go{Address: "?view=fight"}).tap("button|Back up everything").download()
	released, err := os.ReadFile("testdata/backup-v2.json")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range []string{backup, string(released)} {
		fresh := open(t, "?view=fight").do(state.Import{Text: file}).holds(".toast", "1 character and 1 fight")
		fresh.do(state.Import{Text: file}).holds(".toast", "adds no character and no fight").tap(".list a|Ambush").logs(1)
		fresh.tap(".views a|Shot").holds(".line", "Archer").tap("button|Clear the dice").shot(withDagger + "&limbs=three")
		equal(t, "rolls", len(fresh.Rolls()), 1)
	}

	used := open(t, "").fill("#f-skill", "1").named("Save this character", "Archer").tap(".views a|Fight")
	used.do(state.Import{Text: backup}, state.Import{Text: backup}).tap(".casts a").count(".cast li", 2)
	used.later().is("#f-skill", "1")

	cut := open(t, "?view=fight").do(state.Import{Text: backup[:len(backup)-9]})
	cut.count(".toast .bad", 1)
	equal(t, "records written", len(cut.storage.Changed), 0)
}

func TestMeleeHasItsOwnWords(t *testing.T) {
	open(t, "?attack=melee&rules=d20").is("#fire", "Strike").is(".party h2", "Attacker")
}

func TestTheRulesOpenAtTheCurrentGame(t *testing.T) {
	sample(t, "d20").tap(".views a|Rules").reload().is("details[open] h2", "d20").count("details[open]", 1)
}
