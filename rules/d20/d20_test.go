package d20

import (
	"math/big"
	"testing"

	"github.com/mouche/mouche/rules/body"
	"github.com/mouche/mouche/rules/dice"
	"github.com/mouche/mouche/rules/dice/dicetest"
)

func TestOddsEqualTheResolverOverEveryRoll(t *testing.T) {
	shots := []Shot{{Melee: true, Base: 10, Ability: 3, Defence: 5}}
	for aiming := range Fallback + 1 {
		for aim := range body.Count {
			for _, bonuses := range [][2]int{{-20, 30}, {2, 0}, {2, -40}, {20, 10}} {
				shots = append(shots, Shot{Base: 10, Ability: bonuses[0], Modifier: bonuses[1], Skill: 5, Aim: aim, Aiming: aiming})
			}
		}
	}
	for _, s := range shots {
		want := dicetest.Tally{}
		dicetest.Play(nil, func(t dice.Table, p *big.Rat) dice.Die {
			r := s.Resolve(t)
			if r.Needs.Name == "" && r.Hit {
				want.Add("hit", p)
				want.Add(r.Part.String(), p)
			}
			return r.Needs
		})
		odds := s.Odds()
		got := map[string]dice.Chance{"hit": odds.Hit}
		for _, part := range body.Parts() {
			got[part.String()] = odds.Parts[part]
		}
		for outcome, chance := range got {
			if chance.String() != want.Of(outcome).RatString() {
				t.Errorf("%+v: %s is %v, but the resolver gives %v", s, outcome, chance, want.Of(outcome))
			}
		}
	}
}

func TestScoreBonus(t *testing.T) {
	for score, want := range map[int]int{1: -5, 7: -2, 9: -1, 10: 0, 11: 0, 14: 2, 15: 2, 40: 15} {
		if got := ScoreBonus(score); got != want {
			t.Errorf("score %d: got %d, want %d", score, got, want)
		}
	}
}
