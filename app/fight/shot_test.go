package fight_test

import (
	"crypto/rand"
	"testing"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game/all"
	"github.com/mouche/mouche/app/words"
)

func TestANegativeModifierAlwaysHurtsTheShooter(t *testing.T) {
	for _, g := range all.New() {
		for value, want := range map[string]int{"-2:Nuit": -1, "%E2%88%922": -1, "2": +1} {
			f := fight.Sample(g, words.FR, rand.Reader)
			plain := f.Setup(&f.Combatants[0], &f.Combatants[4])
			scene, shoots, shotAt := plain, plain, plain
			scene.Scene += "&mod=" + value
			shoots.Shooter += "&shoots=" + value
			shotAt.Foe += "&shotat=" + value
			for _, setup := range []fight.Setup{scene, shoots, shotAt} {
				before, after := fight.Book{}.Odds(g, plain), fight.Book{}.Odds(g, setup)
				if !after.Possible || after.Hit.Cmp(before.Hit) != want {
					t.Errorf("%+v moves the odds from %s to %s", setup, before.Hit, after.Hit)
				}
			}
		}
	}
}

func TestMeleeMeetsTheParry(t *testing.T) {
	g := all.New().Find("d20")
	for weapon, want := range map[string]string{"": "2/5", "attack=melee": "3/10"} {
		if got := (fight.Book{}).Odds(g, fight.Setup{Weapon: weapon, Foe: "defence=4&parry=8"}).Hit; got.String() != want {
			t.Errorf("%q hits %s, want %s", weapon, got, want)
		}
	}
}

func TestCopiesAreNumbered(t *testing.T) {
	f := &fight.Fight{}
	for _, c := range [][2]string{{"Bandit", "Bandit"}, {"Bandit", "Bandit 2"}, {"Bandit 2", "Bandit 3"}, {"R2", "R2"}, {"R2", "R2 2"}} {
		joined := f.Join(fight.Combatant{Name: c[0]}, rand.Reader)
		if f.Combatants = append(f.Combatants, joined); joined.Name != c[1] {
			t.Errorf("%s joins as %s, want %s", c[0], joined.Name, c[1])
		}
	}
}
