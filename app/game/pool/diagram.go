package pool

import (
	"math"
	"strings"

	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/picture"
	"github.com/mouche/mouche/app/words"
	rules "github.com/mouche/mouche/rules/pool"
)

// The ranks stand on a horizon, evenly spaced; the successes are drawn below it.
const (
	horizon = 204
	rankGap = 46
	floor   = 362
)

func (s *shot) Diagram(l words.Lang, _ game.Frame) game.Diagram {
	d := game.Diagram{Title: l.T("Portée et réussites", "Range and successes")}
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

func (s *shot) ranks(l words.Lang, p *picture.Picture) {
	shooter := picture.Point{X: picture.Side / 2, Y: horizon}
	p.Box("ground", picture.Point{}, picture.Point{X: picture.Side, Y: horizon}, 0)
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
	p.Box("paper", picture.Point{Y: horizon}, picture.Point{X: picture.Side, Y: picture.Side}, 0)
	for rank := range rules.Beyond {
		middle := (float64(rank) + 0.55) * rankGap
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
	p.Add(picture.Shape{Kind: picture.Figure, Ink: "foe", At: at, R: 24})
	p.Reserve(at, 28, 48)
	if s.Cover != rules.Open {
		p.Box("cover", at.Add(-16, [...]float64{rules.Partial: 4, rules.Full: -12, rules.Hidden: -25}[s.Cover]), at.Add(16, 25), 2)
	}
	if s.result.Hit && s.Obstacle() == rules.Clear {
		p.Mark(at.Add(0, [...]float64{-6, -6, -15, 0}[s.Cover]))
	}
	length := s.length(l, s.Distance)
	p.Label(at.Add(20+picture.Width(length)/2, 0), "", length)
	p.Label(picture.Point{}, l.T("Portée idéale", "Ideal range")+" · ", s.Range.String())
	p.Lead(shooter.Add(-0.5*float64(s.Range+1)*rankGap, -0.866*float64(s.Range+1)*rankGap))
}

// histogram draws the chance of each count of successes that is likely enough to show, and describes them.
func (s *shot) histogram(l words.Lang, p *picture.Picture) string {
	const scale, left, tallest = 100_000, 12.0, 82.0
	spread := s.spread
	heights, top := make([]int, spread.Max()+1), 0
	for n := range heights {
		heights[n] = spread.Exactly(n).Scaled(scale)
		top = max(top, heights[n])
	}
	rolled := -1
	if s.result.Needs.Name == "" {
		rolled = s.result.Successes
	}
	low, high := 0, spread.Max()
	for heights[low] < top/200 && low != rolled {
		low++
	}
	for heights[high] < top/200 && high != rolled {
		high--
	}
	width := (picture.Side - 2*left) / float64(max(high-low+1, 6))
	start := (picture.Side - width*float64(high-low+1)) / 2
	every := 1 + int(26/width)
	bar := func(n int) (foot, head picture.Point) {
		foot = picture.Point{X: start + (float64(n-low)+0.5)*width, Y: floor}
		return foot, foot.Add(0, -max(1, tallest*float64(heights[n])/float64(top)))
	}
	bars := map[picture.Ink][]picture.Point{}
	for n := low; n <= high; n++ {
		foot, head := bar(n)
		ink := picture.Ink("bar-miss")
		switch {
		case n == rolled:
			ink = "bar-rolled"
		case s.Hits(n):
			ink = "bar-hit"
		}
		bars[ink] = append(bars[ink], head.Add(-0.42*width, 0), foot.Add(0.42*width, 0))
	}
	for _, ink := range []picture.Ink{"bar-miss", "bar-hit", "bar-rolled"} { // a shape for each bar would be slow to update
		p.Add(picture.Shape{Kind: picture.Bars, Ink: ink, Points: bars[ink]})
	}
	var said []string
	for n := low; n <= high; n++ {
		foot, head := bar(n)
		if n%every == 0 {
			p.Caption("label", foot.Add(0, 13), words.Int(n), "")
			said = append(said, l.T("{} : {}", "{}: {}", successes(l, n), l.Percent(spread.Exactly(n))))
		}
		if percent := spread.Exactly(n).Scaled(100); width >= 32 && percent > 0 && (percent < 100 || spread.Exactly(n).Always()) {
			p.Caption("note", head.Add(0, -9), l.T("{} %", "{}%", words.Int(percent)), "")
		}
	}
	needed := max(s.Needed(), 1-min(s.Dice(), 1))
	edge := picture.Point{X: start + width*float64(min(max(needed, low), high+1)-low), Y: 234}
	p.Lines("threshold", edge, picture.Point{X: edge.X, Y: floor + 4})
	hit, miss := l.T("Touché", "Hit")+" · ", l.T("Raté", "Miss")+" · "
	hits, misses := l.Percent(s.hit), l.Percent(s.hit.Not())
	w, v := picture.Width(miss+misses), picture.Width(hit+hits)
	edge.X = min(max(edge.X, w+12), picture.Side-v-12)
	p.Label(edge.Add(-w/2-5, 8), miss, misses)
	p.Label(edge.Add(v/2+5, 8), hit, hits)
	p.Caption("note", picture.Point{X: picture.Side / 2, Y: floor + 29}, l.T("réussites", "successes"), "")
	return strings.Join(said, ", ") + "."
}
