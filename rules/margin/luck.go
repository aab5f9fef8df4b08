package margin

import (
	"math/big"
	"math/bits"
	"slices"

	"github.com/mouche/mouche/rules/dice"
)

const crowds = 1 << MaxBystanders

// risks returns each bystander's chance of being hit, given in how many ways
// out of total each crowd finds itself near the impact.
//
// A luck roll hands a crowd's weight on to the smaller crowds that can tie for
// worst; a tie of everyone only starts again, so it is left out of the divisor.
// A weight meets at most one divisor for each size of crowd, so scaling all
// weights first by the product of the distinct divisors keeps them whole.
func (s Shot) risks(ways *[crowds]int, total int) []dice.Chance {
	luck := s.luckTable()
	everyone := crowd(1)<<len(s.Bystanders) - 1
	var divisors [crowds]int64
	var reached [crowds]bool
	var seen [][2]int64
	var factor, term big.Int
	scale := big.NewInt(1)
	for c := everyone; c > 0; c-- {
		size := int64(bits.OnesCount(uint(c)))
		if size == 1 || ways[c] == 0 && !reached[c] {
			continue
		}
		for worst := (c - 1) & c; worst > 0; worst = (worst - 1) & c {
			reached[worst] = true
			divisors[c] += luck.ties(c, worst)
		}
		if key := [2]int64{size, divisors[c]}; !slices.Contains(seen, key) {
			seen = append(seen, key)
			scale.Mul(scale, factor.SetInt64(divisors[c]))
		}
	}

	var weights [crowds]big.Int
	for c := everyone; c > 0; c-- {
		if divisors[c] == 0 {
			continue
		}
		w := &weights[c]
		w.Add(w, term.Mul(scale, factor.SetInt64(int64(ways[c]))))
		w.Quo(w, factor.SetInt64(divisors[c]))
		for worst := (c - 1) & c; worst > 0; worst = (worst - 1) & c {
			weights[worst].Add(&weights[worst], term.Mul(w, factor.SetInt64(luck.ties(c, worst))))
		}
	}

	risks := make([]dice.Chance, len(s.Bystanders))
	whole := new(big.Int).Mul(scale, factor.SetInt64(int64(10*total)))
	for i, b := range s.Bystanders {
		tenths := 10
		if s.LuckExposure {
			tenths = b.Exposure
		}
		hit := new(big.Int).Mul(&weights[1<<i], factor.SetInt64(int64(tenths)))
		alone := term.Mul(scale, factor.SetInt64(int64(ways[1<<i]*b.Exposure)))
		risks[i] = dice.Ratio(hit.Add(hit, alone), whole)
	}
	return risks
}

// A luckTable counts, for each crowd and each margin that can be the worst, the
// ways for all its members to roll exactly that margin, and to roll better.
type luckTable struct {
	margins      int
	equal, above []int64 // by crowd, then margin
}

func (s Shot) luckTable() luckTable {
	var margins []int
	for _, b := range s.Bystanders {
		for roll := range MaxRoll + 1 {
			margins = append(margins, b.Luck-roll)
		}
	}
	slices.Sort(margins)
	margins = slices.Compact(margins)
	n := len(margins)
	t := luckTable{n, make([]int64, n<<len(s.Bystanders)), make([]int64, n<<len(s.Bystanders))}
	for m, margin := range margins {
		t.equal[m], t.above[m] = 1, 1
		for i, b := range s.Bystanders {
			equal, above := int64(Ways(b.Luck-margin)), int64(0)
			for roll := range min(b.Luck-margin, MaxRoll+1) {
				above += int64(Ways(roll))
			}
			for rest := range 1 << i {
				from, to := rest*n+m, (rest|1<<i)*n+m
				t.equal[to], t.above[to] = t.equal[from]*equal, t.above[from]*above
			}
		}
	}
	return t
}

// ties counts the rolls of a crowd in which exactly worst tie for the worst margin.
func (t luckTable) ties(all, worst crowd) (ways int64) {
	above := t.above[int(all&^worst)*t.margins:]
	for m, equal := range t.equal[int(worst)*t.margins:][:t.margins] {
		ways += equal * above[m]
	}
	return ways
}
