// Package body names the parts of a humanoid and gives the figure its shapes.
package body

// A Part is a part of a humanoid. Left and right are the humanoid's own.
type Part int

// The parts. None is no part at all: a miss, or a shot that is not aimed.
const (
	None Part = iota
	Head
	Torso
	RightArm
	LeftArm
	RightLeg
	LeftLeg
	// Count is the length of an array indexed by Part.
	Count
)

// Parts lists the six parts.
func Parts() []Part { return []Part{Head, Torso, RightArm, LeftArm, RightLeg, LeftLeg} }

// String returns the part's name in links and JSON.
func (p Part) String() string {
	return [Count]string{"none", "head", "torso", "rightarm", "leftarm", "rightleg", "leftleg"}[p]
}

// A Span gives the faces Low to High of a location die to one part.
type Span struct {
	Low, High int
	Part      Part
}

// A Chart is a location table: spans that cover a die's faces in order.
type Chart []Span

// Sides returns the number of faces of the chart's die.
func (c Chart) Sides() int { return c[len(c)-1].High }

// At returns the part that a face strikes.
func (c Chart) At(face int) Part {
	for _, s := range c {
		if face <= s.High {
			return s.Part
		}
	}
	return None
}

// Share returns how many faces strike the part.
func (c Chart) Share(p Part) int {
	for _, s := range c {
		if s.Part == p {
			return s.High - s.Low + 1
		}
	}
	return 0
}
