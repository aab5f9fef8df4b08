package margin

import (
	"github.com/mouche/mouche/rules/body"
	"github.com/mouche/mouche/rules/dice"
)

// Odds are the chances of a shot. They are all 0 when the target is out of range.
type Odds struct {
	Hit     dice.Chance
	Circles [Lost + 1]dice.Chance
	Parts   [body.Count]dice.Chance // of a humanoid; they add up to Hit
}

// circleWays counts the rolls that reach each circle.
func (s Shot) circleWays() (ways [Lost + 1]int) {
	if band, ok := s.Band(); ok {
		for roll := range MaxRoll + 1 {
			ways[Circle(s.Score()-roll, band)] += Ways(roll)
		}
	}
	return ways
}

// Odds returns the chances on the target.
func (s Shot) Odds() Odds {
	// Every location die divides the points of a ring, so these are a common denominator.
	const total = Rolls * points
	var odds Odds
	var parts [body.Count]int
	hit := 0
	for c, ways := range s.circleWays() {
		circle := Size(c)
		odds.Circles[circle] = dice.Of(ways, Rolls)
		switch s.Effect(circle) {
		case Bullseye, Abdomen, Torso:
			parts[body.Torso] += ways * points
		case OnPart:
			parts[s.Aim] += ways * points
		case Whole:
			hit += ways * points
		case Limb:
			limbs := s.Limbs()
			for _, span := range limbs {
				parts[span.Part] += ways * points / limbs.Sides() * limbs.Share(span.Part)
			}
		case Scatters:
			for _, part := range s.struck(circle) {
				parts[part] += ways
			}
		case Misses:
		}
	}
	for _, part := range body.Parts() {
		odds.Parts[part] = dice.Of(parts[part], total)
		hit += parts[part]
	}
	odds.Hit = dice.Of(hit, total)
	return odds
}

// Risks returns each bystander's chance of being hit.
func (s Shot) Risks() []dice.Chance {
	if len(s.Bystanders) == 0 {
		return nil
	}
	var near [crowds]int
	spots := s.spots()
	for c, ways := range s.circleWays() {
		circle := Size(c)
		effect := s.Effect(circle)
		if ways == 0 || circle == Lost || effect < Scatters {
			continue
		}
		for i := range points {
			if effect == Misses || s.struck(circle)[i] == body.None {
				near[s.near(scatterAt(circle, i), &spots)] += ways
			}
		}
	}
	return s.risks(&near, Rolls*points)
}
