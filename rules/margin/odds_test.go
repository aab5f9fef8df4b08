package margin

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/mouche/mouche/rules/body"
	"github.com/mouche/mouche/rules/dice"
	"github.com/mouche/mouche/rules/dice/dicetest"
)

func target(name string) Target {
	return Targets()[slices.IndexFunc(Targets(), func(t Target) bool { return t.Name == name })]
}

func ExampleShot_Odds() {
	shot := Shot{Skill: 9, Modifier: -2, Base: 1000, Distance: 2500, Target: target("human")}
	fmt.Println(shot.Odds().Hit)
	// Output: 5/6
}

func TestCircleTable(t *testing.T) {
	table := [Lost][Bands]int{
		{+2, +4, +6, +8, +10},
		{0, +2, +4, +6, +8},
		{-2, 0, +2, +4, +6},
		{-4, -2, 0, +2, +4},
		{-6, -4, -2, 0, +2},
		{-8, -6, -4, -2, 0},
		{-10, -8, -6, -4, -2},
	}
	for s, row := range table {
		for band, cell := range row {
			if size := Size(s); size.Least(band) != cell || Circle(cell, band) != size || Circle(cell-1, band) != size+1 {
				t.Errorf("%v in band %d: the cell is not %d", size, band, cell)
			}
		}
	}
}

func randomShot(r *rand.Rand, bystanders int) Shot {
	named := Targets()[:12]
	s := Shot{Skill: r.IntN(12), Base: 1000, Distance: r.IntN(5001), Target: named[r.IntN(len(named))]}
	if r.IntN(3) > 0 {
		s.Target = target([]string{"dwarf", "human", "borean", "giant"}[r.IntN(4)])
		s.Aim = body.Part(r.IntN(int(body.Count)))
	}
	for range bystanders {
		s.Bystanders = append(s.Bystanders, Bystander{1 + r.IntN(Hours), r.IntN(250), r.IntN(9), r.IntN(14), named[r.IntN(len(named))]})
	}
	return s
}

// luckOutcomes plays the luck rolls that follow t. A round in which all tie
// only starts again, so the other rounds share its probability.
func luckOutcomes(s Shot, t dice.Table) dicetest.Tally {
	tally, ended := dicetest.Tally{}, new(big.Rat)
	start := s.Resolve(t)
	next := map[string]dicetest.Tally{}
	dicetest.Play(t, func(t dice.Table, p *big.Rat) dice.Die {
		r := s.Resolve(t)
		if r.Needs.Name == LuckDie {
			if len(r.Luck) == len(start.Luck) {
				return r.Needs
			}
			round := r.Luck[len(r.Luck)-1]
			if r.Concerned > round[len(round)-1].Bystander {
				return r.Needs
			}
			worst := slices.MinFunc(round, func(a, b LuckRoll) int { return a.Margin - b.Margin }).Margin
			var tied []int
			for _, l := range round {
				if l.Margin == worst {
					tied = append(tied, l.Bystander)
				}
			}
			if len(tied) == len(round) {
				return dice.Die{}
			}
			key := fmt.Sprint(tied)
			if next[key] == nil {
				next[key] = luckOutcomes(s, t)
			}
			for outcome, q := range next[key] {
				tally.Add(outcome, new(big.Rat).Mul(p, q))
			}
			ended.Add(ended, p)
			return dice.Die{}
		}
		if r.Needs.Name == "" {
			tally.Add(fmt.Sprint("bystander ", r.Bystander), p)
			ended.Add(ended, p)
		}
		return r.Needs
	})
	for _, p := range tally {
		p.Quo(p, ended)
	}
	return tally
}

func playAll(s Shot) dicetest.Tally {
	tally, byCrowd := dicetest.Tally{}, map[string]dicetest.Tally{}
	dicetest.Play(nil, func(t dice.Table, p *big.Rat) dice.Die {
		r := s.Resolve(t)
		switch {
		case r.Needs.Name == LuckDie:
			key := fmt.Sprint(r.Near)
			if byCrowd[key] == nil {
				byCrowd[key] = luckOutcomes(s, t)
			}
			for outcome, q := range byCrowd[key] {
				tally.Add(outcome, new(big.Rat).Mul(p, q))
			}
		case r.Needs.Name != "":
			return r.Needs
		case r.Hit:
			tally.Add("hit", p)
			tally.Add(r.Part.String(), p)
		default:
			tally.Add(fmt.Sprint("bystander ", r.Bystander), p)
		}
		tally.Add(r.Circle.String(), p)
		return dice.Die{}
	})
	return tally
}

func TestOddsEqualTheResolverOverEveryRoll(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for i := range 160 {
		s := randomShot(r, i/4%4)
		s.ThreeLimbs, s.LuckExposure = i&1 == 1, i&2 == 2
		if i == 0 {
			s = Shot{Skill: 3, Base: 1000, Distance: 2500, Target: target("human"), Aim: body.Head}
			for luck := range 4 {
				s.Bystanders = append(s.Bystanders, Bystander{3, 100, 4, luck, target("giant")})
			}
		}
		want, odds := playAll(s), s.Odds()
		check := func(outcome string, got dice.Chance) {
			if got.String() != want.Of(outcome).RatString() {
				t.Errorf("%+v: %s is %v, but the resolver gives %v", s, outcome, got, want.Of(outcome))
			}
		}
		check("hit", odds.Hit)
		for c, chance := range odds.Circles {
			check(Size(c).String(), chance)
		}
		for _, part := range body.Parts() {
			check(part.String(), odds.Parts[part])
		}
		something := odds.Hit
		for b, risk := range s.Risks() {
			check(fmt.Sprint("bystander ", b), risk)
			something = something.Or(risk)
		}
		check(fmt.Sprint("bystander ", Nobody), something.Not()) // so all outcomes add up to 1
	}
}

func TestSixBystandersShareEveryMiss(t *testing.T) {
	s := Shot{Skill: 5, Base: 1000, Distance: 2500, Target: target("human")}
	for _, luck := range []int{5, 5, 3, 9, -20, -18} {
		s.Bystanders = append(s.Bystanders, Bystander{12, 0, 8, luck, target("dragon")})
	}
	odds, risks := s.Odds(), s.Risks()
	all := odds.Hit
	for _, risk := range risks {
		all = all.Or(risk)
	}
	if !all.Always() || risks[0].Cmp(risks[1]) != 0 || risks[4].Cmp(risks[5]) <= 0 {
		t.Errorf("hit %v and risks %v", odds.Hit, risks)
	}
}

func TestAimingNeverBeatsTheCentre(t *testing.T) {
	for _, humanoid := range []string{"dwarf", "human", "borean", "giant"} {
		for skill := -12; skill <= 16; skill++ {
			centre := Shot{Skill: skill, Base: 1000, Target: target(humanoid)}
			for _, part := range body.Parts() {
				aimed := centre
				aimed.Aim = part
				if aimed.Odds().Hit.Cmp(centre.Odds().Hit) > 0 {
					t.Errorf("%+v beats the centre", aimed)
				}
			}
		}
	}
}
