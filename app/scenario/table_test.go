//go:build !wasm

package scenario

import (
	"strings"
	"testing"

	"github.com/mouche/mouche/app/action"
	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/table"
	"github.com/mouche/mouche/app/wire"
	"github.com/mouche/mouche/rules/plan"
)

func TestAPlayerShootsAndEveryScreenShowsIt(t *testing.T) {
	master := sampleMap(t, "margin")
	r := invite(master)
	archer, ranger, screen := r.seat("Archer"), r.seat("Ranger"), r.join(true)
	master.holds("#invite", "Live · 2 players · 1 watcher")
	archer.says("Bandit 1", "Bandit 1 · 83%").touch("Bandit 3").is("#hit-chance", "97.2%").holds(".lines", "Hostage 0.2%").tap("#fire")
	master.logs(1).holds(".roster li", "Arrows 11")
	for _, guest := range []*tab{archer, ranger, screen} {
		guest.is("#verdict strong", master.text("#verdict strong")).count("[data-entry]", 1)
	}
	screen.count("main button:not(.recompute), main a, main [role=button]", 0)

	master.tap("#undo").logs(0)
	screen.holds(".toast", "has undone the shot Archer → Bandit 3").count("[data-entry]", 0)
}

func TestWhatAPlayerChangesShowsInTheLog(t *testing.T) {
	master := sampleMap(t, "pool")
	sniper := invite(master).seat("Sniper")
	sniper.do(table.Walk{Who: sniper.idOf("Sniper"), To: plan.Point{Y: 500}})
	master.stands("Sniper", 0, 500).holds(".journal", "Sniper: moves 5 m")

	sniper.tap("a|My sheet").fill("#f-skill", "9").tap("#done").count("#map", 1)
	master.holds(".journal", "3 → 9")

	sniper.touch("Chief").tap("#adjust", "dialog button|Courage spent, more", "dialog .primary", "#fire")
	master.logs(1).holds(".roster li", "Courage 4").holds("[data-entry]", "1 Courage")
}

func TestARepeatGetsTheFirstAnswerWhateverCameBetween(t *testing.T) {
	master := sampleMap(t, "d20")
	r := invite(master)
	archer := r.seat("Archer").touch("Brute")
	r.deaf = archer
	archer.tap("#fire").is("#fire", "Sending…")
	asked := archer.Guest.Pending
	master.logs(1).reload().do(state.Redraw{})
	r.deaf = nil
	archer.reload().do(state.Redraw{}).count("[data-entry]", 1)
	equal(t, "the pending request", archer.Guest.Pending, table.Request{})
	master.logs(1)

	archer.touch("Chief").tap("#fire")
	equal(t, "the refusal", r.forge(archer, asked.ID, asked.Action), "")
	master.logs(2)

	// Undo takes the shot back, and a late repeat does not bring it again.
	r.deaf = archer
	asked = archer.touch("Chief").tap("#fire").Guest.Pending
	r.deaf = nil
	master.logs(3).tap("#undo")
	equal(t, "the refusal", r.forge(archer, asked.ID, asked.Action), "")
	master.logs(2)
}

func TestAShotIsNotFiredIfItsSituationHasChanged(t *testing.T) {
	master := sampleMap(t, "margin")
	r := invite(master)
	archer := r.seat("Archer").touch("Bandit 1").is("#hit-chance", "83.3%")
	stale := table.Fire{Who: archer.idOf("Archer"), Foe: archer.idOf("Bandit 1"), Situation: archer.Guest.Aim().Link()}
	master.carry("Bandit 1", 0, 20).do(state.Lift{})
	archer.is("#hit-chance", "58.3%")
	equal(t, "the refusal", r.forge(archer, "a", action.Encode(stale)), table.ErrChanged[archer.Lang])
	master.logs(0)
}

func TestAGuestCanDoNothingButPlayItsOwnCharacter(t *testing.T) {
	master := sampleMap(t, "pool")
	r := invite(master)
	sniper, stranger := r.seat("Sniper"), r.join(false)
	own, other, chief := sniper.idOf("Sniper"), sniper.idOf("Scout"), sniper.idOf("Chief")
	situation := sniper.touch("Chief").Guest.Aim().Link()
	before := master.Fight().File()

	for _, asked := range []action.Action{
		table.Walk{Who: other}, table.Walk{Who: chief}, table.Walk{Who: own, To: plan.Point{X: 1 << 40}},
		table.Fire{Who: other, Foe: chief, Situation: situation},
		table.Fire{Who: own, Foe: chief, Situation: strings.Replace(situation, "cover=full&", "", 1), Own: "cover=none"},
		table.Fire{Who: own, Foe: chief, Situation: situation, Own: "successes=9"},
		table.Revise{Who: own, Changes: "cover=hidden"}, table.Revise{Who: own, Changes: "skill=999"},
		table.Revise{Who: chief, Changes: "skill=0"},
		table.Take{Who: chief}, table.Offer{Fragment: "fight=x&v=2"},
		fight.Count{Who: chief, By: -9}, fight.Count{Who: own, Counter: -1}, fight.Hold{Who: own, Weapon: 7},
		fight.SetOut{Who: chief, Out: true}, fight.SetRound{Round: 9}, state.Undo{}, state.CloseTable{},
	} {
		for _, guest := range []*tab{sniper, stranger} {
			if r.forge(guest, fight.NewID(guest.random), action.Encode(asked)) == "" {
				t.Errorf("%#v is accepted", asked)
			}
		}
	}
	equal(t, "the refusal", r.forge(stranger, "a", action.Encode(table.Take{Who: own})), "Someone is playing this character already.")
	equal(t, "the fight", master.Fight().File(), before)
}

// FuzzGuest holds that nothing a seated guest sends breaks the host, or changes anyone else.
func FuzzGuest(f *testing.F) {
	for _, seed := range []string{`{"hello":{"protocol":1}}`, "walk WHO 5 5", "count WHO 0 -1", "revise WHO 0 skill%3D4", "ask-fire WHO WHO x y", "[]"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		master := sampleMap(t, "margin")
		r := invite(master)
		who := r.seat("Archer").idOf("Archer")
		before, text := master.Fight(), strings.ReplaceAll(text, "WHO", string(who))
		r.forge(r.guests[0], "a", text)
		master.do(state.Heard{Frame: `{"from":1,"data":` + text + `}`})
		for _, c := range before.Combatants {
			if c.ID != who && fight.Marshal(master.Fight().Find(c.ID)) != fight.Marshal(c) {
				t.Fatalf("%s has changed", c.Name)
			}
		}
	})
}

func TestRealDiceAreOffUntilAllowedAndThenMarked(t *testing.T) {
	master := sampleMap(t, "d20")
	archer := invite(master).seat("Archer").touch("Brute").count("#hand", 0)
	master.do(state.AllowRealDice{Allowed: true})
	archer.tap("#hand", face(20)).is("#verdict strong", "Miss").holds("[data-entry]", "20 · physical dice")
}

func TestAHiddenShooterFiresFromNowhere(t *testing.T) {
	master := sampleMap(t, "d20")
	archer := invite(master).seat("Archer")
	master.do(fight.SetHidden{Who: master.idOf("Chief"), Hidden: true}).shoot("Chief", "Archer", 20)
	archer.count(tokenOf("Chief"), 0).holds("#verdict", "From nowhere → Archer")
}

func TestOneLinkServesACampaign(t *testing.T) {
	master := sampleMap(t, "d20")
	r := invite(master)
	archer, first := r.seat("Archer"), master.Fight().ID
	master.tap(goBack, `[value="new margin true"]`)
	equal(t, "the fight while another is prepared", archer.Guest.View.Scene.Fight, first)
	master.tap("#invite", "dialog button|Show them this fight")
	equal(t, "the character", archer.Guest.Who().ID, master.idOf("Archer"))

	master.tap("dialog button|Free")
	archer.tap("[data-seat]|Ranger")
	master.tap("dialog button|Change the link", "#confirm")
	archer.holds("main", "has changed the table’s link")
}

func TestAPlayerOffersTheirOwnCharacter(t *testing.T) {
	master := sampleMap(t, "d20")
	guest := invite(master).join(false)
	invitation := guest.Address()
	guest.do(state.Go{Address: "?dex=18&rules=d20"}).fill("#f-skill", "8").tap(`[value="dialog save-character"]`)
	guest.do(state.TypeInDialog{Text: "Maud"}).tap("dialog .primary").do(state.Go{Address: invitation})
	guest.tap("button|Offer “Maud”").holds(".seating", "has been offered")
	master.tap(".banner button|Accept")
	equal(t, "the character", guest.Guest.Who().Name, "Maud")
	equal(t, "her dexterity", master.combatant("Maud").Stats.Form().Get("dex"), "18")
}

func TestDifferentReleasesSayWhoMustUpdate(t *testing.T) {
	master := sampleMap(t, "d20")
	guest := invite(master).join(false)
	master.do(state.Heard{Frame: `{"from":1,"data":{"hello":{"protocol":99}}}`}).holds(".toast", "update yours")
	guest.do(state.Heard{Frame: `{"data":{"protocol":99}}`}).holds("main", "update yours")
}

func TestAWaitingPlayerKeepsTheViewAndCannotAct(t *testing.T) {
	archer := invite(sampleMap(t, "d20")).seat("Archer").touch("Brute")
	archer.do(state.Dropped{Code: wire.TableFull}).holds(".banner", "The table is full").count("#map", 1).count("#fire[disabled]", 1)
	archer.do(state.Awoken{}).count(".banner", 0).tap("#fire").count("[data-entry]", 1)
}

func TestAChangeSendsAboutWhatChanged(t *testing.T) {
	master := sampleMap(t, "d20")
	r := invite(master)
	archer := r.seat("Archer")
	shoot := func() { master.shoot("Chief", "Archer", 20) }
	score := func(n string) func() {
		return func() { master.apply(fight.SetScores{Who: master.idOf("Scout"), Scores: link.Form{"dex": {n}}}) }
	}
	firstShot, firstScore := r.bytes(archer, shoot), r.bytes(archer, score("11"))
	for range 100 {
		shoot()
	}
	if shot, edit := r.bytes(archer, shoot), r.bytes(archer, score("12")); shot > firstShot || edit > firstScore+20 || max(shot, edit) > 600 {
		t.Errorf("a shot takes %d bytes and a score %d, against %d and %d at first", shot, edit, firstShot, firstScore)
	}
}
