// Package dice holds exact probabilities and the dice that the games ask for.
package dice

import "math/big"

// A Chance is an exact probability. It is immutable, and its zero value is 0.
// It is reduced only when printed, because reducing costs more than everything else.
type Chance struct{ ways, total *big.Int }

// Of returns ways out of total.
func Of(ways, total int) Chance {
	return Chance{big.NewInt(int64(ways)), big.NewInt(int64(total))}
}

// Ratio returns ways out of total. The caller must not change them afterwards.
func Ratio(ways, total *big.Int) Chance { return Chance{ways, total} }

func (c Chance) terms() (ways, total *big.Int) {
	if c.total == nil {
		return new(big.Int), big.NewInt(1)
	}
	return c.ways, c.total
}

func product(a, b *big.Int) *big.Int { return new(big.Int).Mul(a, b) }

// Or returns the chance of either of two exclusive events.
func (c Chance) Or(d Chance) Chance {
	a, b := c.terms()
	x, y := d.terms()
	if b.Cmp(y) == 0 {
		return Chance{new(big.Int).Add(a, x), b}
	}
	sum := product(a, y)
	return Chance{sum.Add(sum, product(x, b)), product(b, y)}
}

// And returns the chance of both of two independent events.
func (c Chance) And(d Chance) Chance {
	a, b := c.terms()
	x, y := d.terms()
	return Chance{product(a, x), product(b, y)}
}

// Not returns the chance that the event does not happen.
func (c Chance) Not() Chance {
	a, b := c.terms()
	return Chance{new(big.Int).Sub(b, a), b}
}

// Cmp returns -1, 0 or +1 as c is less than, equal to or more than d.
func (c Chance) Cmp(d Chance) int {
	a, b := c.terms()
	x, y := d.terms()
	return product(a, y).Cmp(product(x, b))
}

// Never reports whether the chance is exactly 0.
func (c Chance) Never() bool { return c.total == nil || c.ways.Sign() == 0 }

// Always reports whether the chance is exactly 1.
func (c Chance) Always() bool { return c.total != nil && c.ways.Cmp(c.total) == 0 }

// Scaled returns the chance times scale, rounded half up.
func (c Chance) Scaled(scale int) int {
	a, b := c.terms()
	if b.BitLen() <= 32 {
		return int((2*a.Int64()*int64(scale) + b.Int64()) / (2 * b.Int64()))
	}
	n := product(a, big.NewInt(2*int64(scale)))
	n.Quo(n, b)
	return int(n.Int64()+1) / 2
}

// String returns the reduced fraction: "5/6", "0" or "1".
func (c Chance) String() string {
	a, b := c.terms()
	gcd := new(big.Int).GCD(nil, nil, a, b)
	text := new(big.Int).Quo(a, gcd).String()
	if gcd.Cmp(b) == 0 {
		return text
	}
	return text + "/" + new(big.Int).Quo(b, gcd).String()
}

// MarshalText writes the chance as String does.
func (c Chance) MarshalText() ([]byte, error) { return []byte(c.String()), nil }
