package pool

import (
	"math"
	"strings"

	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/picture"
	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/rules/body"
	rules "github.com/mouche/mouche/rules/pool"
)

// The ranks stand on a horizon, evenly spaced; the successes are drawn below it.
const (
	horizon = 204
	rankGap = 46
	floor   = 362

	figureRadius = 24
)

func (s *shot) Diagram(l words.Lang, _ game.Frame) game.Diagram {
	d := game.Diagram{Title: l.T("Portée et réussites", "Range and successes")}
	if s.Obstacle() == rules.Clear && s.result.Needs.Name == "" {
		s.impact(&d.Picture)
		d.Description = game.Headline(l, s.result.Hit, body.None) + "."
		return d
	}
	s.ranks(l, &d.Picture)
	d.Description = l.T("Rangs de portée. Arme de portée {}, qui tire jusqu'à {}. Cible à {}.", "Range ranks. A weapon of range {}, which shoots up to {}. Target at {}.",
		s.Range.String(), s.length(l, s.Farthest().Edge(s.Squares)), s.length(l, s.Distance))
	if s.Obstacle() == rules.Clear {
		d.Description += " " + s.histogram(l, &d.Picture)
	} else {
		d.Picture.Caption("note", picture.Point{X: picture.Side / 2, Y: 310}, l.T("Pas de tir possible", "No shot is possible"), "")
	}
	return d
}

// coverTop gives the top of each degree of cover, from the figure's centre,
// as a share of its radius.
var coverTop = [...]float64{rules.Partial: 0.16, rules.Full: -0.5, rules.Hidden: -1.04}

// target draws the target behind its cover.
func (s *shot) target(p *picture.Picture, ink picture.Ink, at picture.Point, r float64) {
	p.Stand(picture.Shape{Kind: picture.Figure, Ink: ink, At: at, R: r})
	if s.Cover != rules.Open {
		from, to := at.Add(-0.66*r, coverTop[s.Cover]*r), at.Add(0.66*r, r)
		p.Box("cover", from, to, r/24)
		p.Reserve(picture.Area{Left: from.X, Top: from.Y, Right: to.X, Bottom: to.Y})
	}
}

// impact draws a shot once it is rolled. The rules give no location: a hit is
// drawn on what shows of the target, and a miss clear of it.
func (s *shot) impact(p *picture.Picture) {
	const r = 180
	centre := picture.Point{X: picture.Side / 2, Y: picture.Side / 2}
	p.Ground()
	p.Circle("halo", centre, r+12)
	if !s.result.Hit {
		s.target(p, "body", centre, r)
		p.Mark(centre.Add(0.5*r, -0.74*r))
		return
	}
	s.target(p, "struck", centre, r)
	p.Mark(centre.Add(0, min(-0.3, coverTop[s.Cover]-0.07)*r))
}

func (s *shot) ranks(l words.Lang, p *picture.Picture) {
	shooter := picture.Point{X: picture.Side / 2, Y: horizon}
	p.Ground()
	for rank := rules.XL; rank >= rules.S; rank-- {
		ink := picture.Ink("near")
		switch {
		case rank == s.Range:
			ink = "ideal-edge"
		case rank < s.Range:
			ink = "ideal"
		case rank <= s.Farthest():
			ink = "stretch"
		}
		p.Circle(ink, shooter, float64(rank+1)*rankGap)
	}
	p.Box("paper", picture.Point{X: -picture.Side, Y: horizon}, picture.Point{X: 2 * picture.Side, Y: picture.Side}, 0)
	for rank := range rules.Beyond {
		middle := (float64(rank) + 0.62) * rankGap
		p.Caption("label", shooter.Add(-middle, -12), "", rank.String())
		p.Caption("note", shooter.Add(-float64(rank+1)*rankGap, 12), words.Int(rank.Edge(s.Squares)/100), "")
		cost := words.Signed(rank.Difficulty())
		if rank > s.Farthest() {
			cost = "×"
		}
		p.Caption("label", shooter.Add(middle, -12), cost, "")
	}
	p.Caption("note", shooter.Add(2*rankGap+10, 12), l.T("difficulté ajoutée", "difficulty added"), "")
	p.Circle("shooter", shooter, 5)

	rank, r := s.Rank(), 4.25*rankGap
	if rank < rules.Beyond {
		inner := 0
		if rank > rules.S {
			inner = (rank - 1).Edge(s.Squares)
		}
		r = (float64(rank) + float64(s.Distance-inner)/float64(rank.Edge(s.Squares)-inner)) * rankGap
	}
	// A near target stands straight ahead, clear of the ranks' labels; a far one to the right, so as to fit.
	right, up := math.Sincos(min(r/(3*rankGap), 1) * math.Pi / 6)
	at := shooter.Add(right*r, -up*r)
	p.Lines("flight", shooter, at)
	at.Y = min(at.Y, horizon-figureRadius) // on its feet, however near
	s.target(p, "foe", at, figureRadius)
	length := picture.Label{Strong: s.length(l, s.Distance)}
	p.Point(length, at.Add(22+picture.Width(length.Strong)/2, 0), at.Add(16, 0))
	ideal := float64(s.Range+1) * rankGap
	p.Point(picture.Label{Text: l.T("Portée idéale", "Ideal range") + " ", Strong: s.Range.String()},
		picture.Point{}, shooter.Add(-0.5*ideal, -0.866*ideal))
}

// histogram draws the chance of each count of successes that is likely enough to show, and describes them.
func (s *shot) histogram(l words.Lang, p *picture.Picture) string {
	const scale, left, tallest = 100_000, 12.0, 100.0
	spread := s.spread
	heights, top := make([]int, spread.Max()+1), 0
	for n := range heights {
		heights[n] = spread.Exactly(n).Scaled(scale)
		top = max(top, heights[n])
	}
	low, high := 0, spread.Max()
	for heights[low] < top/200 {
		low++
	}
	for heights[high] < top/200 {
		high--
	}
	width := (picture.Side - 2*left) / float64(max(high-low+1, 6))
	start := (picture.Side - width*float64(high-low+1)) / 2
	every := 1 + int(30/width)
	bar := func(n int) (foot, head picture.Point) {
		foot = picture.Point{X: start + (float64(n-low)+0.5)*width, Y: floor}
		return foot, foot.Add(0, -max(1, tallest*float64(heights[n])/float64(top)))
	}
	bars := map[picture.Ink][]picture.Point{}
	for n := low; n <= high; n++ {
		foot, head := bar(n)
		ink := picture.Ink("bar-miss")
		if s.Hits(n) {
			ink = "bar-hit"
		}
		bars[ink] = append(bars[ink], head.Add(-0.42*width, 0), foot.Add(0.42*width, 0))
	}
	for _, ink := range []picture.Ink{"bar-miss", "bar-hit"} { // a shape for each bar would be slow to update
		p.Add(picture.Shape{Kind: picture.Bars, Ink: ink, Points: bars[ink]})
	}
	var said []string
	for n := low; n <= high; n++ {
		foot, _ := bar(n)
		if n%every == 0 {
			p.Caption("label", foot.Add(0, 13), words.Int(n), "")
			said = append(said, l.T("{} : {}", "{}: {}", successes(l, n), l.Percent(spread.Exactly(n))))
		}
	}
	needed := max(s.Needed(), 1-min(s.Dice(), 1))
	edge := picture.Point{X: start + width*float64(min(max(needed, low), high+1)-low), Y: 234}
	p.Lines("threshold", edge, picture.Point{X: edge.X, Y: floor + 4})
	hit, miss := l.T("Touché", "Hit")+" ", l.T("Raté", "Miss")+" "
	hits, misses := l.Percent(s.hit), l.Percent(s.hit.Not())
	w, v := picture.Width(miss+misses), picture.Width(hit+hits)
	edge.X = min(max(edge.X, w+12), picture.Side-v-12)
	p.Put(picture.Label{Text: miss, Strong: misses}, edge.Add(-w/2-5, 8))
	p.Put(picture.Label{Text: hit, Strong: hits}, edge.Add(v/2+5, 8))
	p.Caption("note", picture.Point{X: picture.Side / 2, Y: floor + 29}, l.T("réussites", "successes"), "")
	return strings.Join(said, ", ") + "."
}
