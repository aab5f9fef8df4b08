package pool

import (
	"math/big"
	"testing"

	"github.com/mouche/mouche/rules/dice"
	"github.com/mouche/mouche/rules/dice/dicetest"
)

func TestOddsEqualTheResolverOverEveryRoll(t *testing.T) {
	for readings := range 4 {
		for size := -1; size <= 4; size++ {
			for extra := -2; extra <= 8; extra++ {
				s := Shot{Bonus: size, Extra: extra, Move: Moving, SingleSix: readings&1 == 1, TieHits: readings&2 == 2}
				want := new(big.Rat)
				dicetest.Play(nil, func(t dice.Table, p *big.Rat) dice.Die {
					r := s.Resolve(t)
					if r.Hit {
						want.Add(want, p)
					}
					return r.Needs
				})
				if s.Hit().String() != want.RatString() {
					t.Errorf("%+v: got %v, but the resolver gives %v", s, s.Hit(), want)
				}
			}
		}
	}
}
