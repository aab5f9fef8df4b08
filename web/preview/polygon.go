package preview

import (
	"math"

	"github.com/mouche/mouche/app/picture"
)

// The rasterizer only fills, so every curve and line becomes polygons.
type polygon []picture.Point

// roundedBox returns a rectangle with corners of radius r, which is a circle if they meet.
func roundedBox(from, to picture.Point, r float64) polygon {
	left, right := min(from.X, to.X)+r, max(from.X, to.X)-r
	top, bottom := min(from.Y, to.Y)+r, max(from.Y, to.Y)-r
	steps := int(math.Ceil(2 * math.Sqrt(r))) // a side strays from the arc by under a tenth of a unit
	var p polygon
	for quarter, centre := range []picture.Point{{X: right, Y: bottom}, {X: left, Y: bottom}, {X: left, Y: top}, {X: right, Y: top}} {
		for step := range steps + 1 {
			sin, cos := math.Sincos((float64(quarter) + float64(step)/float64(max(steps, 1))) * math.Pi / 2)
			p = append(p, centre.Add(r*cos, r*sin))
		}
	}
	return p
}

// ribbon returns a rectangle for each segment of a line, or for each dash if it has any.
func ribbon(line []picture.Point, width, dash float64) []polygon {
	var pieces []polygon
	travelled := 0.0
	for i := 1; i < len(line); i++ {
		start := line[i-1]
		length := math.Hypot(line[i].X-start.X, line[i].Y-start.Y)
		if length == 0 {
			continue
		}
		x, y := (line[i].X-start.X)/length, (line[i].Y-start.Y)/length
		piece := func(from, to float64) {
			a, b, side := start.Add(x*from, y*from), start.Add(x*to, y*to), width/2
			pieces = append(pieces, polygon{a.Add(y*side, -x*side), b.Add(y*side, -x*side), b.Add(-y*side, x*side), a.Add(-y*side, x*side)})
		}
		if dash == 0 {
			piece(0, length)
			continue
		}
		for from := -math.Mod(travelled, 2*dash); from < length; from += 2 * dash {
			if from+dash > 0 {
				piece(max(from, 0), min(from+dash, length))
			}
		}
		travelled += length
	}
	return pieces
}

// clipped returns what lies of the polygon within a margin round the picture.
func (p polygon) clipped(margin float64) polygon {
	p = p.within(func(at picture.Point) float64 { return at.X + margin })
	p = p.within(func(at picture.Point) float64 { return at.Y + margin })
	p = p.within(func(at picture.Point) float64 { return picture.Side + margin - at.X })
	return p.within(func(at picture.Point) float64 { return picture.Side + margin - at.Y })
}

// within cuts the polygon along a line, and keeps the side where depth is positive.
func (p polygon) within(depth func(picture.Point) float64) polygon {
	var kept polygon
	for i, to := range p {
		from := p[(i+len(p)-1)%len(p)]
		before, after := depth(from), depth(to)
		if (before < 0) != (after < 0) {
			share := before / (before - after)
			kept = append(kept, from.Add((to.X-from.X)*share, (to.Y-from.Y)*share))
		}
		if after >= 0 {
			kept = append(kept, to)
		}
	}
	return kept
}
