package margin

import (
	"math"
	"math/big"

	"github.com/mouche/mouche/rules/plan"
)

// On a map, in centimetres.
const (
	// Nearby is the farthest from a target that someone is a bystander.
	Nearby = 500
	// leastAside keeps a human shield at risk: dead centre, no miss could reach it.
	leastAside = 50
)

// Beside returns where someone near a target stands as the shooter sees them:
// the hour, and the distance to the nearest 10 cm. Both stand on the ground, so
// the larger has its centre higher.
func Beside(shooter, target, other plan.Point, targetSize, otherSize Size) (hour, distance int) {
	fire := target.Minus(shooter)
	if fire == (plan.Point{}) {
		fire = plan.Point{Y: 1}
	}
	away := other.Minus(target)
	right := int64(away.X)*int64(fire.Y) - int64(away.Y)*int64(fire.X)

	// The squares of both offsets, in millimetres, are fractions of this.
	whole := big.NewInt(fire.Squared())
	aside := square(10 * right)
	if least := new(big.Int).Mul(square(10*leastAside), whole); aside.Cmp(least) < 0 {
		aside = least
	}
	up := int64(otherSize.Radius() - targetSize.Radius())
	above := new(big.Int).Mul(square(up), whole)

	hour = hoursFromUpright(aside, above)
	if up < 0 {
		hour = Hours/2 - hour
	}
	if right < 0 || hour == 0 {
		hour = Hours - hour
	}

	// Rounding down first loses nothing, since every half is a whole millimetre.
	length := new(big.Int).Add(aside, above)
	length.Sqrt(length.Quo(length, whole))
	return hour, (int(length.Int64()) + 50) / 100 * 10
}

func square(n int64) *big.Int { return new(big.Int).Mul(big.NewInt(n), big.NewInt(n)) }

// hoursFromUpright returns the nearest of the hours 0 to 3, given the squares
// of the two offsets. At exactly 45° it leans to the side.
func hoursFromUpright(aside, above *big.Int) int {
	// The other two limits, the squared tangents of 15° and 75°, are
	// irrational, so no position falls on them.
	steep := 7 + 4*math.Sqrt(3)
	x, _ := aside.Float64()
	y, _ := above.Float64()
	switch {
	case x*steep < y:
		return 0
	case aside.Cmp(above) < 0:
		return 1
	case x < y*steep:
		return 2
	}
	return 3
}
