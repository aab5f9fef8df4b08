package lens

import (
	"math"
	"slices"
	"sort"

	"github.com/mouche/mouche/app/picture"
)

// inRows draws the tokens that are in sight in rows, keeping their order from
// top to bottom, and from left to right in each row.
func (l Lens) inRows(pixels []picture.Point) []picture.Point {
	const edge = TokenWidth / 2
	drawn := slices.Clone(pixels)
	var seen []*picture.Point
	for i := range drawn {
		if l.Shows(drawn[i], 0) {
			seen = append(seen, &drawn[i])
		}
	}
	top, right := float64(topMargin-margin+edge), l.Width-edge
	perRow := max(1+int((right-edge)/stepAcross), 1)
	// With too many to fit, the rows close up: odds may be covered, but nobody is out of sight.
	tall := max(l.Height-edge-top, stepDown)
	lastRow := max(int(tall/stepDown), (len(seen)-1)/perRow)
	step := min(stepDown, tall/float64(lastRow))

	sort.SliceStable(seen, func(i, j int) bool { return seen[i].Y < seen[j].Y })
	wanted := make([]float64, len(seen))
	for i, at := range seen {
		wanted[i] = math.Round((at.Y - top) / step)
	}
	rows := make([][]*picture.Point, lastRow+1)
	for i, row := range spaced(wanted, perRow, 1, 0, float64(lastRow)) {
		rows[int(row)] = append(rows[int(row)], seen[i])
	}

	for n, row := range rows {
		sort.SliceStable(row, func(i, j int) bool { return row[i].X < row[j].X })
		for i, at := range row {
			wanted[i] = at.X
		}
		for i, x := range spaced(wanted[:len(row)], 1, stepAcross, edge, right) {
			*row[i] = picture.Point{X: x, Y: top + float64(n)*step}
		}
	}
	return drawn
}

// spaced returns rising values moved between two bounds, so that each is a gap
// above the one that comes some places before it. It takes the mean of pushing
// them up and pushing them down, so that a cluster opens about its middle.
func spaced(values []float64, places int, gap, low, high float64) []float64 {
	pushUp := func(v []float64) {
		for i := range v {
			v[i] = max(v[i], low)
			if i >= places {
				v[i] = max(v[i], v[i-places]+gap)
			}
		}
	}
	pushDown := func(v []float64) {
		for i := len(v) - 1; i >= 0; i-- {
			v[i] = min(v[i], high)
			if i+places < len(v) {
				v[i] = min(v[i], v[i+places]-gap)
			}
		}
	}
	up, down := slices.Clone(values), slices.Clone(values)
	pushUp(up)
	pushDown(up)
	pushDown(down)
	pushUp(down)
	for i := range up {
		up[i] = (up[i] + down[i]) / 2
	}
	return up
}
