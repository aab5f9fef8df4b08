package margin

import (
	"github.com/mouche/mouche/rules/body"
	"github.com/mouche/mouche/rules/dice"
)

// A Weapon decides what changes the base range.
type Weapon int

// The kinds of weapon.
const (
	Crossbow Weapon = iota
	Thrown
	Bow
)

// Limits of the game.
const (
	MaxRoll       = 10 // 2d5, where a d5 runs from 0 to 5
	Rolls         = 36 // equally likely pairs of faces
	MaxBystanders = 6
	MaxExposure   = 8
)

// The names of the dice.
const (
	RollDie     = "roll"
	LocDie      = "loc"
	DirDie      = "dir"
	DepthDie    = "depth"
	LuckDie     = "luckroll"
	ExposureDie = "exposure"
)

// A Shot is everything known before the dice. Lengths are in centimetres.
type Shot struct {
	Skill, Modifier int
	Weapon          Weapon
	Base, Distance  int
	Reach           int // Portée, a percentage added to a thrown weapon's base range
	Power, BowPower int // 0 when not given
	Target          Target
	Aim             body.Part // None for the centre, and for any target without parts
	Bystanders      []Bystander

	ThreeLimbs   bool // reading: head, arm or leg in thirds, not five equal parts
	LuckExposure bool // reading: the unluckiest bystander still rolls its exposure
}

// A Bystander stands at an hour and a distance from the target's centre.
type Bystander struct {
	Hour, Distance int
	Exposure, Luck int
	Target         Target
}

// Ways returns how many of the 36 pairs of faces give a total.
func Ways(total int) int { return max(0, 6-max(total-5, 5-total)) }

func twoD5(name string) dice.Die { return dice.Die{Name: name, Count: 2, High: 5, Summed: true} }

// Edge returns the farthest whole distance within a band.
func (s Shot) Edge(band int) int {
	edge := (band + 1) * s.Base
	switch {
	case s.Weapon == Thrown:
		return edge * (100 + s.Reach) / 100
	case s.Weapon == Bow && s.Power > 0 && s.Power < s.BowPower:
		return edge * s.Power / s.BowPower
	}
	return edge
}

// Band returns the range band, and false when the target is out of range.
func (s Shot) Band() (int, bool) {
	for band := range Bands {
		if s.Distance <= s.Edge(band) {
			return band, true
		}
	}
	return 0, false
}

// Score returns the margin before the roll is taken off.
func (s Shot) Score() int { return s.Skill + s.Modifier }

// Limbs returns the table that shares out the hits on the head or a limb.
func (s Shot) Limbs() body.Chart {
	if s.ThreeLimbs {
		return body.Chart{
			{Low: 1, High: 2, Part: body.Head}, {Low: 3, High: 3, Part: body.RightArm}, {Low: 4, High: 4, Part: body.LeftArm},
			{Low: 5, High: 5, Part: body.RightLeg}, {Low: 6, High: 6, Part: body.LeftLeg},
		}
	}
	return body.Chart{
		{Low: 1, High: 2, Part: body.Head}, {Low: 3, High: 4, Part: body.RightArm}, {Low: 5, High: 6, Part: body.LeftArm},
		{Low: 7, High: 8, Part: body.RightLeg}, {Low: 9, High: 10, Part: body.LeftLeg},
	}
}

// An Effect is what a circle does to the target, before any other die.
type Effect int

// The effects, from the best.
const (
	Bullseye Effect = iota // the very centre of the abdomen
	Abdomen
	Torso
	OnPart   // the part aimed at
	Whole    // a target without parts
	Limb     // the head or a limb, by the location die
	Scatters // whatever lies at the scatter point
	Misses
)

// Effect returns what reaching a circle does.
func (s Shot) Effect(circle Size) Effect {
	below := s.Target.Size - circle
	switch {
	case below < 0:
		return Misses
	case !s.Target.Humanoid:
		return Whole
	case s.Aim == body.None:
		return [...]Effect{Limb, Torso, Abdomen, Bullseye}[min(below, 3)]
	case circle <= s.PartSize():
		return OnPart
	}
	return Scatters
}

// PartSize returns the size of the part aimed at.
func (s Shot) PartSize() Size {
	if s.Aim == body.Torso {
		return s.Target.Size - 1
	}
	return s.Target.Size - 2
}
