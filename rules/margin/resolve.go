package margin

import (
	"github.com/mouche/mouche/rules/body"
	"github.com/mouche/mouche/rules/dice"
)

// Nobody stands in a Result for the index of a bystander when there is none.
const Nobody = -1

// A Result is a shot resolved as far as its dice allow.
type Result struct {
	Needs dice.Die // the next die, when one is missing

	Rolled       bool // whether Roll, Margin, Circle and Effect are set
	Roll, Margin int
	Circle       Size
	Effect       Effect
	Scatter      Scatter // its Hour is 0 without both scatter dice

	Known bool // whether Hit is settled
	Hit   bool
	Part  body.Part

	Near      []int        // the bystanders near a miss
	Luck      [][]LuckRoll // their luck rolls, then those of each tie
	Concerned int          // the bystander whose luck or exposure die is missing, or whose exposure was rolled
	Bystander int          // the bystander hit
}

// A LuckRoll is one bystander's roll against its luck.
type LuckRoll struct{ Bystander, Roll, Margin int }

// Resolve plays the dice on a shot that is within range.
func (s Shot) Resolve(t dice.Table) Result {
	r := Result{Concerned: Nobody, Bystander: Nobody}
	if r.Roll, r.Rolled = t.Total(RollDie); !r.Rolled {
		r.Needs = twoD5(RollDie)
		return r
	}
	band, _ := s.Band()
	r.Margin = s.Score() - r.Roll
	r.Circle = Circle(r.Margin, band)
	r.Effect = s.Effect(r.Circle)
	r.Known, r.Hit = r.Effect != Scatters, r.Effect < Scatters
	if r.Circle == Lost {
		return r
	}
	hour, hasHour := t.Total(DirDie)
	depth, hasDepth := t.Total(DepthDie)
	if hasHour && hasDepth {
		r.Scatter = Scatter{r.Circle, hour, depth}
	}

	switch r.Effect {
	case Bullseye, Abdomen, Torso:
		r.Part = body.Torso
	case OnPart:
		r.Part = s.Aim
	case Whole:
	case Limb:
		if face, ok := t.Total(LocDie); ok {
			r.Part = s.Limbs().At(face)
		} else {
			r.Needs = dice.Plain(LocDie, s.Limbs().Sides())
		}
	case Scatters, Misses:
		switch {
		case r.Effect == Misses && len(s.Bystanders) == 0:
		case !hasHour:
			r.Needs = ScatterDice()[0]
		case !hasDepth:
			r.Needs = ScatterDice()[1]
		default:
			s.stray(&r, t)
		}
	}
	return r
}

// stray follows a shot to its scatter point.
func (s Shot) stray(r *Result, t dice.Table) {
	if r.Effect == Scatters {
		r.Part = s.Target.PartAt(s.Landing(r.Scatter))
		r.Known, r.Hit = true, r.Part != body.None
		if r.Hit {
			return
		}
	}
	spots := s.spots()
	near := s.near(r.Scatter, &spots)
	for i := range s.Bystanders {
		if near.has(i) {
			r.Near = append(r.Near, i)
		}
	}
	left := s.unluckiest(r, t[LuckDie])
	switch {
	case len(left) != 1:
	case len(r.Near) > 1 && !s.LuckExposure:
		r.Bystander = left[0]
	default:
		r.Concerned = left[0]
		face, ok := t.Total(ExposureDie)
		if !ok {
			r.Needs = dice.Plain(ExposureDie, 10)
		} else if face <= s.Bystanders[left[0]].Exposure {
			r.Bystander = left[0]
		}
	}
}

// unluckiest spends luck rolls until at most one of those near is left, or the rolls run out.
func (s Shot) unluckiest(r *Result, rolls []int) []int {
	left := r.Near
	for len(left) > 1 {
		var round []LuckRoll
		for i, b := range left[:min(len(left), len(rolls))] {
			round = append(round, LuckRoll{b, rolls[i], s.Bystanders[b].Luck - rolls[i]})
		}
		if len(round) > 0 {
			r.Luck = append(r.Luck, round)
		}
		if len(round) < len(left) {
			r.Needs, r.Concerned = twoD5(LuckDie), left[len(round)]
			break
		}
		rolls, left = rolls[len(round):], nil
		worst := round[0].Margin
		for _, l := range round {
			if l.Margin < worst {
				worst, left = l.Margin, nil
			}
			if l.Margin == worst {
				left = append(left, l.Bystander)
			}
		}
	}
	return left
}
