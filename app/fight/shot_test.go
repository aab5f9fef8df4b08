package fight_test

import (
	"crypto/rand"
	"errors"
	"strings"
	"testing"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/rules/plan"
)

func apply(t *testing.T, f *fight.Fight, commands ...fight.Command) *fight.Fight {
	t.Helper()
	for _, command := range commands {
		var err error
		if f, _, err = f.Apply(command); err != nil {
			t.Fatalf("%+v: %v", command, err)
		}
	}
	return f
}

func oddsOf(f *fight.Fight, who, foe fight.ID) fight.Odds {
	return new(fight.OddsCache).Odds(f, f.Find(who), f.Find(foe))
}

func scores(query string) link.Form { return link.ParseQuery(query) }

func TestANegativeModifierAlwaysHurtsTheShooter(t *testing.T) {
	for _, book := range books {
		for value, want := range map[string]int{"-2:Nuit": -1, "%E2%88%922": -1, "2": +1} {
			f := sample(t, book)
			who, foe := f.Combatants[0].ID, f.Combatants[4].ID
			odds := func(f *fight.Fight) fight.Odds { return oddsOf(f, who, foe) }
			for _, command := range []fight.Command{
				fight.SetScene{Scores: scores("mod=" + value)},
				fight.SetScores{Who: who, Scores: scores("shoots=" + value)},
				fight.SetScores{Who: foe, Scores: scores("shotat=" + value)},
			} {
				if after := odds(apply(t, f, command)); !after.Possible() || after.Hit.Cmp(odds(f).Hit) != want {
					t.Errorf("%+v moves the odds from %s to %s", command, odds(f).Hit, after.Hit)
				}
			}
		}
	}
}

func TestMeleeMeetsTheParry(t *testing.T) {
	f := apply(t, books.Find("d20").New("", rand.Reader),
		fight.Recruit{ID: "a", Like: fight.Blank("A", fight.Characters)},
		fight.Recruit{ID: "b", Like: fight.Blank("B", fight.Opponents)},
		fight.SetScores{Who: "b", Scores: scores("defence=4&parry=8")})
	for weapon, want := range map[string]string{"": "2/5", "attack=melee": "3/10"} {
		armed := apply(t, f, fight.SetWeapon{Who: "a", Scores: scores(weapon)})
		if got := oddsOf(armed, "a", "b").Hit; got.String() != want {
			t.Errorf("%q hits %s, want %s", weapon, got, want)
		}
	}
}

func TestCopiesAreNumbered(t *testing.T) {
	f, long := books[0].New("", rand.Reader), strings.Repeat("é", link.MaxName)
	for _, c := range [][2]string{
		{"Bandit", "Bandit"}, {"Bandit", "Bandit 2"}, {"Bandit 2", "Bandit 3"}, {"R2", "R2"}, {"R2", "R2 2"},
		{"Garde 12", "Garde 12"}, {"Garde 12", "Garde 13"}, {long, long}, {long, long[:76] + " 2"},
	} {
		id := fight.NewID(rand.Reader)
		if f = apply(t, f, fight.Recruit{ID: id, Like: fight.Blank(c[0], fight.Opponents)}); f.Find(id).Name != c[1] {
			t.Errorf("%s joins as %s, want %s", c[0], f.Find(id).Name, c[1])
		}
	}
}

// Commands need no screen, so none may rely on one to be checked.
func TestABadCommandChangesNothing(t *testing.T) {
	f := read(t, fileV1)
	shot := func(foe fight.ID, query string) fight.Shot {
		return fight.Shot{Ticket: fight.Ticket{Shooter: "a1", Foe: foe, Shot: "x"}, Link: query, Dice: fight.App}
	}
	good := shot("b2", "roll=3&rules=margin")
	for cause, command := range map[string]fight.Command{
		"40 characters":        fight.Rename{Name: strings.Repeat("x", 41)},
		"“round”":              fight.SetRound{},
		"(limbs)":              fight.SetScene{Scores: scores("limbs=two")},
		"“distances”":          fight.SetDistance{Who: "a1", Foe: "b2", Distance: 1e7},
		"no longer in the":     fight.SetOut{Who: "zz"},
		"“side”":               fight.SetSide{Who: "a1", Side: 7},
		"“skil”":               fight.SetScores{Who: "a1", Scores: scores("skil=1")},
		"(skill)":              fight.SetWeapon{Arm: fight.Arm{Who: "a1"}, Scores: scores("skill=99")},
		"no longer there":      fight.Hold{Arm: fight.Arm{Who: "a1", Weapon: 2}},
		"“ammo”":               fight.SetAmmo{Arm: fight.Arm{Who: "a1"}, Counter: 5},
		"follow themselves":    fight.Follow{Who: "a1", Leader: "a1"},
		"nobody to advance":    fight.Advance{Who: []fight.ID{"a1"}, Goal: fight.Goal{Side: fight.Neutrals}, Distance: 5_00},
		"counter is no longer": fight.Count{Who: "a1", By: 1},
		"“mod” is an unknown":  fight.SetEffect{Who: "a1", Effect: fight.Effect{Modifier: fight.Modifier{List: fight.OnScene}, Until: 2}},
		"at themselves":        fight.Shoot{Shots: []fight.Shot{shot("a1", good.Link)}},
		"used twice":           fight.Recruit{ID: "a1", Like: fight.Blank("A", fight.Characters)},
		"out of the fight":     fight.Shoot{Shots: []fight.Shot{good, shot("c3", good.Link)}},
		"lacks some":           fight.Shoot{Shots: []fight.Shot{good, shot("b2", "rules=margin")}},
		"rules=margin":         fight.Shoot{Shots: []fight.Shot{shot("b2", "roll=3&rules=d20")}},
		"Out of range":         fight.Correct{Entry: f.Log[0].ID, Link: "dist=99&roll=3&rules=margin"},
		"no longer in the l":   fight.Strike{Entry: "zz"},
	} {
		after, change, err := f.Apply(command)
		if err == nil || !strings.Contains(err.Error(), cause) || after != f || !change.Empty() || f.File() != upgraded {
			t.Errorf("%+v gives %v, want %q", command, err, cause)
		}
	}
}

func TestEveryCommandHasANameAndCanBeReverted(t *testing.T) {
	f := read(t, fileV2)
	arm := fight.Arm{Who: "a1", Weapon: 0}
	for _, command := range []fight.Command{
		fight.Rename{Name: "Le gué"}, fight.SetRound{Round: 3}, fight.SetScene{Scores: scores("mod=1&mod=2")},
		fight.SetDistance{Who: "b2", Foe: "a1", Distance: fight.NoDistance}, fight.SetBinned{Binned: true},
		fight.Recruit{ID: "e5", Like: *f.Find("b2")}, fight.RenameCombatant{Who: "a1", Name: "Élise"},
		fight.SetSide{Who: "a1", Side: fight.Opponents}, fight.SetScores{Who: "a1", Scores: scores("power=9")},
		fight.SetOut{Who: "a1", Out: true}, fight.Remove{Who: "a1"}, fight.Restore{Who: "c3"}, fight.EmptyBin{},
		fight.Hold{Arm: arm}, fight.AddWeapon{Arm: arm}, fight.DropWeapon{Arm: arm},
		fight.RenameWeapon{Arm: arm, Name: "Arc"}, fight.SetWeapon{Arm: arm, Scores: scores("skill=1")},
		fight.Shoot{Shots: []fight.Shot{{Ticket: fight.Ticket{Shooter: "a1", Foe: "b2", Shot: "x"}, Link: "roll=3&rules=margin", Dice: fight.App}}},
		fight.Correct{Entry: f.Log[0].ID, Link: "roll=3&rules=margin"}, fight.Uncorrect{Entry: f.Log[1].ID},
		fight.Strike{Entry: f.Log[0].ID}, fight.Heal{Entry: f.Log[1].ID},
		fight.Move{Who: []fight.ID{"b2"}, By: plan.Point{X: 100}}, fight.Follow{Who: "d4", Leader: "a1"},
		fight.Advance{Who: []fight.ID{"a1"}, Goal: fight.Goal{Who: "b2"}, Distance: 5_00},
		fight.Pass{Who: "a1", Passed: true}, fight.Reorder{Who: "d4"}, fight.Count{Who: "a1", By: -1}, fight.SetAmmo{Arm: arm},
		fight.SetHidden{Who: "a1", Hidden: true}, fight.SetNote{Who: "a1", Note: "Boite"},
		fight.SetEffect{List: fight.OnScene, Value: 1, Until: 4},
	} {
		after, change, err := f.Apply(command)
		if err != nil || change.Empty() || change.Name.Empty() || f.File() != fileV2 {
			t.Fatalf("%+v gives %+v, %v", command, change, err)
		}
		if back := apply(t, after, fight.Revert{Change: change}); back.File() != fileV2 || back.Binned {
			t.Errorf("%+v is reverted to %s", command, back.File())
		}
	}
}

func TestRevertRefusesWhatHasChangedAgain(t *testing.T) {
	f, change, _ := read(t, fileV1).Apply(fight.SetScene{Scores: scores("mod=-3:Nuit")})
	f = apply(t, f, fight.SetScene{Scores: scores("mod=-4:Nuit")})
	if _, _, err := f.Apply(fight.Revert{Change: change}); !errors.Is(err, fight.ErrChangedSince) {
		t.Errorf("got %v", err)
	}
}
