// Package dicetest lets tests check odds the slow way: by playing every possible roll.
package dicetest

import (
	"maps"
	"math/big"
	"slices"

	"github.com/mouche/mouche/rules/dice"
)

// A Tally adds up probabilities by outcome, in arithmetic that shares nothing with dice.Chance.
type Tally map[string]*big.Rat

// Add credits an outcome.
func (t Tally) Add(outcome string, p *big.Rat) { t[outcome] = new(big.Rat).Add(t.Of(outcome), p) }

// Of returns an outcome's probability.
func (t Tally) Of(outcome string) *big.Rat {
	if p, ok := t[outcome]; ok {
		return p
	}
	return new(big.Rat)
}

// Play calls resolve with every sequence of dice that it asks for, and the
// sequence's probability. Resolve returns the zero Die once it has enough.
func Play(start dice.Table, resolve func(t dice.Table, p *big.Rat) dice.Die) {
	play(start, big.NewRat(1, 1), resolve)
}

func play(t dice.Table, p *big.Rat, resolve func(dice.Table, *big.Rat) dice.Die) {
	die := resolve(t, p)
	if die.Name == "" {
		return
	}
	ways, total := map[int]int64{0: 1}, int64(1)
	for n := 0; n == 0 || die.Summed && n < die.Count; n++ {
		next := map[int]int64{}
		for sum, w := range ways {
			for face := die.Low; face <= die.High; face++ {
				next[sum+face] += w
			}
		}
		ways, total = next, total*int64(die.High-die.Low+1)
	}
	for value, w := range ways {
		next := dice.Table{}
		maps.Copy(next, t)
		next[die.Name] = append(slices.Clone(t[die.Name]), value)
		play(next, new(big.Rat).Mul(p, big.NewRat(w, total)), resolve)
	}
}
