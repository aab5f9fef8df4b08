package state_test

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/game/all"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/store/storetest"
	"github.com/mouche/mouche/app/words"
)

func open(address string, actions ...link.Action) *state.Model {
	m := state.New(all.New(), words.EN, &state.Device{Storage: storetest.New()}, rand.NewChaCha8([32]byte{}))
	m.Root = "https://example.org/"
	m.Open(address)
	return play(m, actions...)
}

func play(m *state.Model, actions ...link.Action) *state.Model {
	for _, a := range actions {
		m.Update(a)
	}
	return m
}

// aim opens the shot of one combatant at another, given their places.
func aim(m *state.Model, who, foe int, actions ...link.Action) *state.Model {
	all := m.Combat.Fight.Combatants
	return play(play(m, state.Cell(all[who].ID, all[foe].ID)), actions...)
}

func expect(t *testing.T, what, got, want string) {
	t.Helper()
	if got = strings.ReplaceAll(got, words.NBSP, " "); got != want {
		t.Errorf("%s:\n got %s\nwant %s", what, got, want)
	}
}

func TestAddresses(t *testing.T) {
	const home = "83.3% chance to hit · Fer et Verbe · Mouche"
	for address, title := range map[string]string{
		"": home, "?fbclid=1": home, "?lang=xx": home, "?lang=FR": "83,3 % de chances de toucher · Fer et Verbe · Mouche",
		"?skill=9": "Incomplete link · Mouche", "?skill=9&rules=mar": "Incomplete link · Mouche", "?rules=d20&rules=pool": "Incomplete link · Mouche",
		"?RULES=+D20": "50% chance to hit · d20 · Mouche", "?view=fight&fight=gone": "Fights · Mouche",
	} {
		expect(t, address, open(address).Title(), title)
	}
}

func TestMessages(t *testing.T) {
	const query = "shooter=Archer&foe=Bandit&skill=9&mod=-2:Night&dist=25&roll=3-4&loc=3&rules=margin"
	m := open(query)
	expect(t, "message", m.Parcel(state.MessageParcel), `🎯 Archer → Bandit · Hit in the right arm
Human at 25 m · 83.3% chance
The shot lands off centre.
2d5: 3-4 (margin 0) · Location: 3 (r. arm)
Skill 9 − 2 (Night) − 7 (roll) = margin 0: the 1.5 m circle at medium range.
https://example.org/?`+query)
	expect(t, "players' message", m.Parcel(state.PlayersParcel), "🎯 Archer → Bandit · Hit in the right arm")
	expect(t, "prepared shot", m.Parcel(state.PreparedParcel),
		"🎯 Archer → Bandit · Your shot\nhttps://example.org/?shooter=Archer&foe=Bandit&skill=9&mod=-2:Night&dist=25&rules=margin")
}

func TestNamesStayTextInAChat(t *testing.T) {
	const name = "@everyone **a**_b_`c`||<@1>[d](e.fr)~#"
	m := open("", state.NewFight("margin", true), link.Set(fight.NameKey, name), link.Add(fight.SceneKey, "-20:"+name))
	play(m, state.Go(state.Place{Fight: m.Combat.Fight.ID, Who: m.Combat.Fight.Combatants[0].ID}.Query()), link.Set(fight.NameKey, name))
	aim(m, 0, 4, link.Add("by", "3:1:8:5:dragon:"+name), link.Type("mod", 0, "-6"))
	texts := []string{m.Parcel(state.PreparedParcel)}
	play(m, game.Begin("roll", 5), game.Finish)
	for _, text := range append(texts, m.Parcel(state.MessageParcel), m.Parcel(state.PlayersParcel), m.Parcel(state.LogParcel)) {
		if before, _, _ := strings.Cut(text, m.Root); strings.ContainsAny(text, "@*_`|<>[]~#") || strings.Contains(before, "e.fr") || !strings.Contains(before, "everyone") {
			t.Errorf("a chat would act on %s", text)
		}
	}
}

func TestWhatLastsAfterAShot(t *testing.T) {
	m := aim(open("", state.NewFight("pool", true)), 0, 4,
		link.Set("courage", "2"), link.Add("extra", "1:Wind"), link.Set("dist", "8"), link.Set("cover", "full"), link.Set("skill", "5"), game.Fire)
	first := m.Combat.At
	draft := func(who, foe int) string { return aim(m, who, foe).Combat.Draft.Without(link.Aside).Query() }
	expect(t, "the same pair", draft(0, 4), "aptitude=4&skill=5&bonus=1&damage=3&range=L&dist=8&cover=full&move=moving")
	expect(t, "the other way", draft(4, 0), "aptitude=2&skill=1&bonus=1&dist=8&cover=partial")
	expect(t, "another shooter", draft(1, 4), "aptitude=3&skill=2&bonus=1&damage=1&dist=20&cover=full&move=moving")

	logged := m.Combat.Fight.Log[0].Shot
	aim(m, 0, 4, link.Set("skill", "1"), state.DeleteWho, state.Go(first.Query()))
	expect(t, "the logged shot", m.Combat.Draft.Link(), logged)

	m = aim(open("", state.NewFight("d20", true)), 0, 4, link.Set("aim", "head"), game.Fire)
	expect(t, "the aim", aim(m, 0, 4).Combat.Draft.Values.Text("aim"), "none")
}

func TestACorrectionKeepsItsDice(t *testing.T) {
	m := aim(open("", state.NewFight("d20", true)), 0, 4, game.Begin("roll", 14), link.Add("mod", "4:Point blank"), state.Correct)
	const head = "🎯 Ambush at the ford · d20\n\nRound 1\n1. Archer → Bandit · "
	expect(t, "while a die is missing", m.Parcel(state.LogParcel), head+"Miss · To hit: 14 (failed) · physical dice")
	play(m, game.Begin("roll", 1), game.Enter("loc", 1), state.Correct)
	expect(t, "corrected", m.Parcel(state.LogParcel), head+"Hit in the head · To hit: 14 (passed) · Location: 1 (head) · physical dice · corrected")
	expect(t, "undone", play(m, state.Undo).Parcel(state.LogParcel), head+"Miss · To hit: 14 (failed) · physical dice")
}

func TestCopyToAnotherFight(t *testing.T) {
	m := open("", state.NewFight("d20", false))
	empty := m.Combat.Fight
	play(m, state.NewFight("d20", true))
	archer := m.Combat.Fight.Combatants[0]
	play(m, state.Go(state.Place{Fight: m.Combat.Fight.ID, Who: archer.ID}.Query()), state.CopyTo(empty.ID))
	copied := empty.Combatants[0]
	expect(t, "copy", copied.Name+copied.Stats+copied.Weapon().Stats, archer.Name+archer.Stats+archer.Weapon().Stats)
}

func TestALargeFightTravelsAsAFile(t *testing.T) {
	m := open("", state.NewFight("d20", true))
	board, r := m.Combat.At, rand.New(rand.NewPCG(1, 2))
	for range fight.MaxCombatants - 9 {
		play(m, state.Recruit(1), link.Set(fight.NameKey, strconv.FormatUint(r.Uint64(), 36)), link.Set(fight.WeaponNameKey, strconv.FormatUint(r.Uint64(), 36)))
	}
	expect(t, "one too many", play(m, state.Recruit(0)).Notice.Text, "A fight holds 60 combatants at most.")
	expect(t, "link", play(m, state.Go(board.Query())).Parcel(state.LinkParcel), "")
}

func TestPaste(t *testing.T) {
	for text, want := range map[string]string{
		"look: <https://elsewhere.example/m/?dex=14&rules=d20>.": "?dex=14&rules=d20",
		"[shot](https://example.org/?dex=14&rules=d20) ready?":   "?dex=14&rules=d20",
		"https://example.org/?q=cats":                            "?skill=9&mod=-2&dist=25&rules=margin",
	} {
		expect(t, text, open("", link.Set(state.PasteControl, text), state.OpenPasted).Address(), want)
	}
}

func TestARefusedValueLeavesTheOldOne(t *testing.T) {
	m := aim(open("", state.NewFight("margin", true)), 0, 4, link.Set("skill", "8"), state.LeaveField, link.Set("skill", "4"), link.Set("skill", "45"))
	expect(t, "in a shot", m.Combat.Who.Weapon().Stats, "base=15&skill=8&weapon=bow")
	play(m, state.Go(state.Place{Fight: m.Combat.Fight.ID, Who: m.Combat.Who.ID}.Query()), link.Set("base", "1,23"), link.Set("base", "1,234"))
	expect(t, "in the editor", m.Combat.Who.Weapon().Stats, "base=15&skill=8&weapon=bow")
}

func TestTypedDiceAreLoggedOnce(t *testing.T) {
	for _, leave := range []link.Action{state.Commit, state.Go("?view=rules"), state.Play("d20")} {
		m := aim(open("", state.NewFight("margin", true)), 0, 4, link.Set("roll", "1"), link.Set("roll", "10"), state.LeaveField)
		typed := m.Address()
		if log := play(m, leave, state.Go(typed), leave, state.Go(typed)).Combat.Fight.Log; len(log) != 1 || !strings.Contains(log[0].Shot, "roll=10&") || log[0].Dice != fight.Physical {
			t.Errorf("%s leaves %+v", leave, log)
		}
	}
}

func TestAnUnfinishedShotSurvives(t *testing.T) {
	m := aim(open("", state.NewFight("d20", true), link.Add(fight.SceneKey, "-2:Night")), 0, 4, link.Remove("mod", 0), link.Type("mod.label", 1, "Wind"), link.Step("mod", 0, -1))
	prepared := m.Combat.Draft.Without(link.Aside).Link()
	expect(t, "prepared", prepared, "dex=15&sense=14&skill=6&defence=2&mod=-1:Wind&rules=d20")
	waiting := play(m, game.Begin("roll", 2)).Combat.Draft.Link()
	expect(t, "after another page", play(m, state.Go("?view=rules"), state.Go(m.Address())).Combat.Draft.Link(), waiting)
	expect(t, "its dice", string(play(m, game.Finish).Combat.Fight.Log[0].Dice), "mixed")
	expect(t, "after an undo", play(m, state.Undo).Combat.Draft.Without(link.Aside).Link(), prepared)
}

func TestFightsGetNamesOfTheirOwn(t *testing.T) {
	m := open("", state.NewFight("d20", true))
	expect(t, "name", play(m, state.Import(m.Combat.Fight.File())).Combat.Fight.Name, "Ambush at the ford 2")
}
