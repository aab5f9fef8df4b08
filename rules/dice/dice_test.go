package dice_test

import (
	"crypto/rand"
	"fmt"
	"math/big"
	"testing"

	"github.com/mouche/mouche/rules/dice"
)

func ExampleSum() {
	twoD5 := dice.Sum(2, 1, 1, 1, 1, 1, 1)
	fmt.Println(twoD5.Exactly(5), twoD5.AtLeast(8).Not(), twoD5.AtLeast(11))
	// Output: 1/6 5/6 0
}

func TestSumMatchesConvolution(t *testing.T) {
	for _, faces := range [][]int{{3, 2, 1}, {3, 3}} {
		want := []*big.Rat{big.NewRat(1, 1)}
		for n := 0; n <= 100; n++ {
			got := dice.Sum(n, faces...)
			next := make([]*big.Rat, len(want)+len(faces)-1)
			for k := range next {
				next[k] = new(big.Rat)
			}
			for k, p := range want {
				if got.Exactly(k).String() != p.RatString() {
					t.Fatalf("%d dice %v, total %d: got %v, want %v", n, faces, k, got.Exactly(k), p)
				}
				for v, f := range faces {
					next[k+v].Add(next[k+v], new(big.Rat).Mul(p, big.NewRat(int64(f), 6)))
				}
			}
			want = next
		}
	}
}

func TestScaledRoundsHalfUpAtAnySize(t *testing.T) {
	huge := new(big.Int).Lsh(big.NewInt(1), 200)
	for _, c := range []struct{ ways, total, want int }{{5, 6, 833}, {1, 16, 63}, {1, 2001, 0}, {1, 2000, 1}, {1, 1, 1000}} {
		small := dice.Of(c.ways, c.total)
		large := small.And(dice.Ratio(huge, huge))
		if small.Scaled(1000) != c.want || large.Scaled(1000) != c.want {
			t.Errorf("%v: got %d and %d, want %d", small, small.Scaled(1000), large.Scaled(1000), c.want)
		}
	}
}

// Feeding every byte once shows the absence of bias exactly: a modulo would favour the low faces.
func TestRollIsUnbiased(t *testing.T) {
	for _, sides := range []int{6, 10, 12, 20} {
		source := &everyByte{}
		counts := make([]int, sides+1)
		for range 8 * sides {
			counts[dice.Plain("", sides).Roll(source)[0]]++
		}
		for face := 1; face <= sides; face++ {
			if counts[face] != 8 {
				t.Errorf("d%d: counts %v are uneven", sides, counts[1:])
				break
			}
		}
	}
}

type everyByte struct{ next byte }

func (e *everyByte) Read(p []byte) (int, error) {
	p[0] = e.next
	e.next++
	return 1, nil
}

// With at most 19 degrees of freedom, fair dice pass 100 less than once in 10¹² runs.
func TestRollIsUniformWithCryptoRand(t *testing.T) {
	const each = 5000
	for _, die := range []dice.Die{{High: 5}, {Low: 1, High: 6}, {Low: 1, High: 10}, {Low: 1, High: 12}, {Low: 1, High: 20}} {
		counts := make([]float64, die.High-die.Low+1)
		die.Count = each * len(counts)
		for _, face := range die.Roll(rand.Reader) {
			counts[face-die.Low]++
		}
		chi2 := 0.0
		for _, n := range counts {
			chi2 += (n - each) * (n - each) / each
		}
		if chi2 > 100 {
			t.Errorf("faces %d to %d: χ² = %.1f", die.Low, die.High, chi2)
		}
	}
}
