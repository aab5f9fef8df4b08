// Package pool holds the ranged attack of California 2035: a pool of d6 whose
// successes must exceed a difficulty.
package pool

import "github.com/mouche/mouche/rules/dice"

// A Rank is a class of distance, and a weapon's ideal range.
type Rank int

// The ranks. Beyond is past the last.
const (
	S Rank = iota
	M
	L
	XL
	Beyond
)

// String returns the rank's letters.
func (r Rank) String() string { return [...]string{"S", "M", "L", "XL", "beyond"}[r] }

// Edge returns the farthest distance within the rank, in hundredths of a metre or of a square.
func (r Rank) Edge(squares bool) int {
	if squares {
		return 100 * [...]int{5, 12, 25, 50}[r]
	}
	return 100 * [...]int{10, 25, 50, 100}[r]
}

// Difficulty returns what the rank adds to the difficulty.
func (r Rank) Difficulty() int { return int(min(r, L)) }

// Cover is how much of the target is hidden. Short of Hidden, it is also the difficulty added.
type Cover int

// The degrees of cover.
const (
	Open Cover = iota
	Partial
	Full
	Hidden
)

// Move is what the target is doing, and the difficulty that this adds.
type Move int

// The ways to move.
const (
	Still Move = iota
	Moving
	Running
)

// An Obstacle is why there is no shot.
type Obstacle int

// The obstacles. Clear is none.
const (
	Clear Obstacle = iota
	OutOfSight
	OutOfRange
)

// The names of the dice: the faces, or their successes already counted.
const (
	RollDie      = "roll"
	SuccessesDie = "successes"
)

// A Shot is everything known before the dice.
type Shot struct {
	Aptitude, Skill, Bonus, Courage int
	Damage                          int // the weapon's damage bonus
	Range                           Rank
	Distance                        int // in hundredths of the unit
	Squares                         bool
	Cover                           Cover
	Move                            Move
	Extra                           int // added to the difficulty

	SingleSix bool // reading: a 6 is one success, not two
	TieHits   bool // reading: matching the difficulty is enough
}

// Dice returns the size of the pool.
func (s Shot) Dice() int { return max(0, s.Aptitude+s.Skill+s.Bonus+s.Courage) }

// Rank returns the target's rank.
func (s Shot) Rank() Rank {
	r := S
	for r < Beyond && s.Distance > r.Edge(s.Squares) {
		r++
	}
	return r
}

// Farthest returns the last rank that the weapon can shoot at.
func (s Shot) Farthest() Rank { return min(s.Range+1, XL) }

// Obstacle returns what forbids the shot.
func (s Shot) Obstacle() Obstacle {
	switch {
	case s.Cover == Hidden:
		return OutOfSight
	case s.Rank() > s.Farthest():
		return OutOfRange
	}
	return Clear
}

// Difficulty returns the sum of the four criteria, never below 0.
func (s Shot) Difficulty() int {
	return max(0, int(s.Cover)+s.Rank().Difficulty()+int(s.Move)+s.Extra)
}

// Needed returns the fewest successes that hit.
func (s Shot) Needed() int {
	if s.TieHits {
		return s.Difficulty()
	}
	return s.Difficulty() + 1
}

// Hits reports whether that many successes hit. No dice is a sure miss.
func (s Shot) Hits(successes int) bool { return s.Dice() > 0 && successes >= s.Needed() }

// DamageBonus returns the weapon's bonus as it applies: past the ideal range, only a negative one stays.
func (s Shot) DamageBonus() int {
	if s.Rank() > s.Range {
		return min(s.Damage, 0)
	}
	return s.Damage
}

// Worth returns the successes that a face gives.
func (s Shot) Worth(face int) int {
	switch {
	case face == 6 && !s.SingleSix:
		return 2
	case face >= 4:
		return 1
	}
	return 0
}

// MaxSuccesses returns the most successes that the pool can give.
func (s Shot) MaxSuccesses() int { return s.Dice() * s.Worth(6) }

// Successes returns the distribution of the pool's successes.
func (s Shot) Successes() dice.Distribution {
	faces := make([]int, s.Worth(6)+1)
	for face := 1; face <= 6; face++ {
		faces[s.Worth(face)]++
	}
	return dice.Sum(s.Dice(), faces...)
}

// Hit returns the chance to hit, which is 0 when there is no shot.
func (s Shot) Hit() dice.Chance { return s.HitGiven(s.Successes()) }

// HitGiven is Hit for a caller that holds the pool's Successes already.
func (s Shot) HitGiven(successes dice.Distribution) dice.Chance {
	if s.Obstacle() != Clear || s.Dice() == 0 {
		return dice.Chance{}
	}
	return successes.AtLeast(s.Needed())
}

// A Result is a shot resolved as far as its dice allow.
type Result struct {
	Needs     dice.Die // the dice still missing; Hit and Beyond mean nothing until there are none
	Faces     []int    // those used, if faces were given
	Successes int
	Hit       bool
	Beyond    int // the successes past the difficulty
}

// Resolve plays the dice on a shot that is possible. It uses the first faces that it needs.
func (s Shot) Resolve(t dice.Table) Result {
	var r Result
	successes, counted := t.Total(SuccessesDie)
	faces := t[RollDie]
	switch {
	case counted:
		r.Successes = successes
	case s.Dice() == 0 && len(faces) == 0:
		// An empty pool still leaves a trace of having been rolled: a count that can only be 0.
		r.Needs = dice.Die{Name: SuccessesDie, Count: 1}
		return r
	default:
		r.Faces = faces[:min(len(faces), s.Dice())]
		for _, face := range r.Faces {
			r.Successes += s.Worth(face)
		}
		if missing := s.Dice() - len(r.Faces); missing > 0 {
			r.Needs = dice.Die{Name: RollDie, Count: missing, Low: 1, High: 6}
			return r
		}
	}
	if r.Hit = s.Hits(r.Successes); r.Hit {
		r.Beyond = r.Successes - s.Difficulty()
	}
	return r
}
