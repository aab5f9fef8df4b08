package dice

import "math/big"

// A Distribution counts the ways to reach each total, from 0 up.
type Distribution struct {
	ways  []big.Int
	total *big.Int
}

// Sum returns the distribution of the total of n dice that each show the value
// v on faces[v] of their faces. faces[0] must not be 0.
//
// The counts are the coefficients c of P^n, where P has the coefficients faces.
// Differentiating gives k·P₀·cₖ = Σⱼ ((n+1)j − k)·Pⱼ·cₖ₋ⱼ, so each count costs a
// few small products, not a convolution.
func Sum(n int, faces ...int) Distribution {
	sides := 0
	for _, f := range faces {
		sides += f
	}
	ways := make([]big.Int, n*(len(faces)-1)+1)
	ways[0].SetInt64(1)
	total := big.NewInt(1)
	var factor, term, sum big.Int
	for range n {
		ways[0].Mul(&ways[0], factor.SetInt64(int64(faces[0])))
		total.Mul(total, factor.SetInt64(int64(sides)))
	}
	for k := 1; k < len(ways); k++ {
		sum.SetInt64(0)
		for j := 1; j < len(faces) && j <= k; j++ {
			factor.SetInt64(int64(((n+1)*j - k) * faces[j]))
			sum.Add(&sum, term.Mul(&ways[k-j], &factor))
		}
		ways[k].Quo(&sum, factor.SetInt64(int64(k*faces[0])))
	}
	return Distribution{ways, total}
}

// Max returns the highest total.
func (d Distribution) Max() int { return len(d.ways) - 1 }

// Exactly returns the chance of a total from 0 to Max.
func (d Distribution) Exactly(total int) Chance { return Chance{&d.ways[total], d.total} }

// AtLeast returns the chance of that total or more.
func (d Distribution) AtLeast(total int) Chance {
	sum := new(big.Int)
	for k := max(total, 0); k < len(d.ways); k++ {
		sum.Add(sum, &d.ways[k])
	}
	return Chance{sum, d.total}
}
