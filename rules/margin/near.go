package margin

import (
	"math"
	"math/big"
)

// A crowd is a set of bystanders, one bit each.
type crowd uint

func (c crowd) has(i int) bool { return c>>i&1 == 1 }

// spots returns where each bystander stands.
func (s Shot) spots() (spots [MaxBystanders]Spot) {
	for i, b := range s.Bystanders {
		spots[i] = b.Spot()
	}
	return spots
}

// near returns the exposed bystanders in whose circle, edge included, a scatter point lies.
func (s *Shot) near(p Scatter, spots *[MaxBystanders]Spot) crowd {
	var near crowd
	at := s.Landing(p)
	for i := range s.Bystanders {
		b := &s.Bystanders[i]
		x, y, radius := at.X-spots[i].X, at.Y-spots[i].Y, float64(b.Target.Size.Radius())
		// Rounding errs by far less than a square millimetre: only closer calls need exact arithmetic.
		gap := x*x + y*y - radius*radius
		if b.Exposure > 0 && (gap < -1 || gap <= 1 && s.within(p, *b)) {
			near |= 1 << i
		}
	}
	return near
}

// within decides exactly whether |D + r·u|² ≤ R², where D runs from the bystander
// to the aim point, u is the hour's direction and r² = q/20. Times 20, that is
// X + Y·r ≤ 0 with X = 5|2D|² + q − 20R² and Y = 10·(2D·2u), both of the form a + b√3.
func (s *Shot) within(p Scatter, b Bystander) bool {
	aim, q, radius := s.Target.Centre(s.Aim), p.square20(), int64(b.Target.Size.Radius())
	back := whole(int64(-10 * b.Distance))
	dx := whole(2 * int64(aim.X)).plus(back.times(twiceSine(b.Hour).exact()))
	dy := whole(2 * int64(aim.Y)).plus(back.times(twiceSine(b.Hour + 3).exact()))
	x := whole(5).times(dx.times(dx).plus(dy.times(dy))).plus(whole(q - 20*radius*radius))
	y := whole(10).times(dx.times(twiceSine(p.Hour).exact()).plus(dy.times(twiceSine(p.Hour + 3).exact())))
	larger := whole(20).times(x).times(x).plus(whole(-q).times(y).times(y)).sign()
	return signOfSum(x.sign(), y.sign(), larger) <= 0
}

// signOfSum returns the sign of a sum from those of its terms and of the difference of their squares.
func signOfSum(first, second, larger int) int {
	switch {
	case larger > 0:
		return first
	case larger < 0, first == second:
		return second
	}
	return 0
}

// A sine is a + b√3 with small a and b.
type sine struct{ a, b int64 }

// twiceSine returns twice the sine of an hour's angle; three hours later, it is the cosine.
func twiceSine(hour int) sine {
	return sines[hour%Hours]
}

var sines = [Hours]sine{{0, 0}, {1, 0}, {0, 1}, {2, 0}, {0, 1}, {1, 0}, {0, 0}, {-1, 0}, {0, -1}, {-2, 0}, {0, -1}, {-1, 0}}

func (s sine) float() float64 { return float64(s.a) + float64(s.b)*math.Sqrt(3) }
func (s sine) exact() surd    { return surd{big.NewInt(s.a), big.NewInt(s.b)} }

// A surd is a + b√3.
type surd struct{ a, b *big.Int }

func whole(n int64) surd { return sine{n, 0}.exact() }

func (s surd) plus(t surd) surd {
	return surd{new(big.Int).Add(s.a, t.a), new(big.Int).Add(s.b, t.b)}
}

func (s surd) times(t surd) surd {
	mul := func(x, y *big.Int) *big.Int { return new(big.Int).Mul(x, y) }
	return surd{mul(s.a, t.a), mul(s.a, t.b)}.plus(surd{mul(big.NewInt(3), mul(s.b, t.b)), mul(s.b, t.a)})
}

func (s surd) sign() int {
	norm := s.times(surd{s.a, new(big.Int).Neg(s.b)}) // a² − 3b²
	return signOfSum(s.a.Sign(), s.b.Sign(), norm.a.Sign())
}
