package dice

import (
	"crypto/rand"
	"io"
	"math/big"
)

// A Die is a request for dice, named by its purpose. Its zero value asks for none.
type Die struct {
	Name      string
	Count     int  // how many dice
	Low, High int  // the faces of each
	Summed    bool // only their total matters
}

// Plain returns one die numbered from 1.
func Plain(name string, sides int) Die { return Die{Name: name, Count: 1, Low: 1, High: sides} }

// Roll draws each face without bias from random, which is crypto/rand's Reader outside tests.
func (d Die) Roll(random io.Reader) []int {
	faces := make([]int, d.Count)
	for i := range faces {
		n, err := rand.Int(random, big.NewInt(int64(d.High-d.Low+1)))
		if err != nil {
			panic(err) // crypto/rand's Reader does not fail
		}
		faces[i] = d.Low + int(n.Int64())
	}
	return faces
}

// A Table holds the dice already rolled, by name.
type Table map[string][]int

// Total returns the sum of the named dice, and whether they have been rolled.
func (t Table) Total(name string) (int, bool) { return Total(t[name]), len(t[name]) > 0 }

// Total adds faces up.
func Total(faces []int) int {
	sum := 0
	for _, f := range faces {
		sum += f
	}
	return sum
}
