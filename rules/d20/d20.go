// Package d20 holds a roll-under attack: a d20 to hit, then a d20 for the part struck.
package d20

import (
	"github.com/mouche/mouche/rules/body"
	"github.com/mouche/mouche/rules/dice"
)

// Sides is the number of faces of every die in this game.
const Sides = 20

// The names of the dice.
const (
	RollDie = "roll"
	AimDie  = "aimroll"
	LocDie  = "loc"
)

// Aiming is the reading of how an aimed roll fits in with the roll to hit.
type Aiming int

// The readings.
const (
	Replace  Aiming = iota // the aimed roll is the only one
	Confirm                // both must succeed
	Fallback               // a failed aim still hits, on the location table
)

// A Shot is everything known before the dice.
type Shot struct {
	Melee          bool
	Ability, Sense int // bonuses; the ability is dexterity, or strength in melee
	Skill, Defence int // skills; the defence is dodge, or parry in melee
	Modifier       int
	Base           int
	Aim            body.Part // None in melee
	Aiming         Aiming
}

// Locations returns the location table.
func Locations() body.Chart {
	return body.Chart{
		{Low: 1, High: 1, Part: body.Head},
		{Low: 2, High: 4, Part: body.RightLeg}, {Low: 5, High: 7, Part: body.LeftLeg},
		{Low: 8, High: 10, Part: body.RightArm}, {Low: 11, High: 13, Part: body.LeftArm},
		{Low: 14, High: 20, Part: body.Torso},
	}
}

// ScoreBonus returns a score's bonus, rounded down.
func ScoreBonus(score int) int { return (score - 10) >> 1 }

// SkillBonus returns a skill's bonus, rounded down.
func SkillBonus(skill int) int { return skill / 2 }

// Bonuses returns the sum of the attacker's bonuses.
func (s Shot) Bonuses() int { return s.Ability + s.Sense + SkillBonus(s.Skill) + s.Modifier }

// Attack returns what the bonuses are worth: at range, half of them, rounded up.
func (s Shot) Attack() int {
	if s.Melee {
		return s.Bonuses()
	}
	return (s.Bonuses() + 1) >> 1
}

// ToHit returns the highest roll that hits, which may lie outside the die's faces.
func (s Shot) ToHit() int { return s.Base + s.Attack() - SkillBonus(s.Defence) }

// ToAim returns the highest aimed roll that finds the part.
func (s Shot) ToAim() int { return Locations().Share(s.Aim) + s.Ability + SkillBonus(s.Skill) }

// AimOnly reports whether the aimed roll stands in for the roll to hit.
func (s Shot) AimOnly() bool { return s.Aim != body.None && s.Aiming == Replace }

// Faces returns how many faces are at or under a number.
func Faces(under int) int { return min(max(under, 0), Sides) }

// Odds are the chances of a shot. Parts add up to Hit.
type Odds struct {
	Hit   dice.Chance
	Parts [body.Count]dice.Chance
}

// Odds returns the chances of the shot.
func (s Shot) Odds() Odds {
	const total = Sides * Sides * Sides
	hits, found := Faces(s.ToHit()), 0
	if s.AimOnly() {
		hits = Sides
	}
	if s.Aim != body.None {
		found = Faces(s.ToAim())
	}
	located := 0
	if s.Aim == body.None || s.Aiming == Fallback {
		located = Sides - found
	}
	odds := Odds{Hit: dice.Of(hits*(found+located)*Sides, total)}
	locations := Locations()
	for _, part := range body.Parts() {
		ways := located * locations.Share(part)
		if part == s.Aim {
			ways += found * Sides
		}
		odds.Parts[part] = dice.Of(hits*ways, total)
	}
	return odds
}

// A Result is a shot resolved as far as its dice allow. A die that played no part is 0.
type Result struct {
	Needs              dice.Die // the next die, when one is missing
	Roll, AimRoll, Loc int
	Known              bool // whether Hit is settled
	Hit                bool
	Part               body.Part
}

// Resolve plays the dice.
func (s Shot) Resolve(t dice.Table) Result {
	var r Result
	draw := func(name string, face *int) (ok bool) {
		if *face, ok = t.Total(name); !ok {
			r.Needs = dice.Plain(name, Sides)
		}
		return ok
	}
	if !s.AimOnly() {
		if !draw(RollDie, &r.Roll) {
			return r
		}
		if r.Roll > s.ToHit() {
			r.Known = true
			return r
		}
	}
	sure := s.Aim == body.None || s.Aiming == Fallback
	r.Known, r.Hit = sure, sure
	if s.Aim != body.None {
		if !draw(AimDie, &r.AimRoll) {
			return r
		}
		r.Known = true
		if r.AimRoll <= s.ToAim() {
			r.Hit, r.Part = true, s.Aim
			return r
		}
	}
	if sure && draw(LocDie, &r.Loc) {
		r.Part = Locations().At(r.Loc)
	}
	return r
}
