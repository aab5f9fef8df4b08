// Package margin holds the ranged attack of Par le Fer et par le Verbe: a
// margin on 2d5 picks an error circle, which hits when it fits the target.
package margin

// A Size is a row of the circle table: the size of a target or of an error.
type Size int

// The sizes. Lost is a margin below the last row, which strikes nothing.
const (
	Tiny Size = iota
	VerySmall
	Small
	Medium
	Large
	VeryLarge
	Gigantic
	Lost
)

// Bands is the number of range bands, from very short (0) to very long.
const Bands = 5

// String returns the size's name in links and JSON.
func (s Size) String() string {
	return [...]string{"tiny", "verysmall", "small", "medium", "large", "verylarge", "gigantic", "lost"}[s]
}

// Radius returns half the circle's error, in millimetres.
func (s Size) Radius() int { return [...]int{25, 100, 250, 750, 1500, 2500, 5000}[s] }

// Inner returns the radius at which the size's ring starts.
func (s Size) Inner() int {
	if s == Tiny {
		return 0
	}
	return (s - 1).Radius()
}

// Least returns the table's cell: the least margin that reaches the circle in a band.
func (s Size) Least(band int) int { return 2 + 2*band - 2*int(s) }

// Circle returns the smallest circle that a margin reaches in a band.
func Circle(margin, band int) Size {
	s := Tiny
	for s < Lost && s.Least(band) > margin {
		s++
	}
	return s
}

// A Target is a kind of thing to shoot at. Only humanoids have parts.
type Target struct {
	Name     string
	Size     Size
	Humanoid bool
}

// Targets lists the named targets from the smallest, then the bare sizes.
func Targets() []Target {
	targets := []Target{
		{"coin", Tiny, false},
		{"hare", VerySmall, false}, {"bird", VerySmall, false},
		{"dwarf", Small, true}, {"wolf", Small, false},
		{"human", Medium, true}, {"elf", Medium, true},
		{"horse", Large, false}, {"borean", Large, true},
		{"elephant", VeryLarge, false}, {"giant", VeryLarge, true},
		{"dragon", Gigantic, false},
	}
	for s := Tiny; s < Lost; s++ {
		targets = append(targets, Target{s.String(), s, false})
	}
	return targets
}
