package all_test

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/game/all"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/picture"
	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/web/theme"
)

func shapesOf(d *game.Draft) []picture.Shape {
	diagram := d.Shot.Diagram(words.FR, game.Frame{})
	return diagram.Picture.All()
}

func margin(query string) *game.Draft { return all.New().Find("margin").Draft(link.ParseQuery(query)) }

func isFigure(s picture.Shape) bool {
	return s.Kind == picture.Part || s.Kind == picture.Figure || s.Kind == picture.Beast
}

// covers reports whether an area overlaps a figure's very outline.
func covers(a picture.Area, figure picture.Shape) bool {
	polygons := figure.Polygons()
	return picture.Inside(polygons, a.Centre()) || slices.ContainsFunc(slices.Concat(polygons...), func(p picture.Point) bool {
		return p.X > a.Left && p.X < a.Right && p.Y > a.Top && p.Y < a.Bottom
	})
}

func checkLabels(t *testing.T, d *game.Draft) {
	t.Helper()
	shapes := shapesOf(d)
	var labels []picture.Area
	for _, s := range shapes {
		if s.Kind != picture.Text {
			continue
		}
		text := s.Text + s.Strong
		a := picture.TextArea(s.At, text)
		switch {
		case min(a.Left, a.Top) < 0 || max(a.Right, a.Bottom) > picture.Side:
			t.Fatalf("%s: %q leaves the picture", d.Link(), text)
		case slices.ContainsFunc(labels, a.Touches):
			t.Fatalf("%s: %q covers another label", d.Link(), text)
		case slices.ContainsFunc(shapes, func(s picture.Shape) bool { return isFigure(s) && covers(a, s) }):
			t.Fatalf("%s: %q covers a figure", d.Link(), text)
		case strings.Contains(text, "%") && !strings.ContainsFunc(text, unicode.IsLetter):
			t.Fatalf("%s: %q is unnamed", d.Link(), text)
		}
		labels = append(labels, a)
	}
}

func TestDiagramsAreLegible(t *testing.T) {
	pens := theme.Pens()
	eachShot(t, func(d *game.Draft) {
		if d.Shot.Diagram(words.FR, game.Frame{}).Description == "" {
			t.Fatalf("%s has no text equivalent", d.Link())
		}
		for _, s := range shapesOf(d) {
			if _, known := pens[s.Ink]; !known || math.IsNaN(s.At.X+s.At.Y+s.R) {
				t.Fatalf("%s has the shape %+v", d.Link(), s)
			}
		}
		checkLabels(t, d)
	})
}

func TestEachRiskIsUnderItsOwnName(t *testing.T) {
	d := margin("skill=9&mod=-2&dist=25&aim=head&by=3:0.5:8:5:human:Villageoise+blonde&by=3:0.9:2:5:human:Villageoise+rousse")
	checkLabels(t, d)
	var percentages []string
	for _, s := range shapesOf(d) {
		if strings.Contains(s.Strong, "%") {
			percentages = append(percentages, strings.ReplaceAll(s.Text+s.Strong, words.NBSP, " "))
		}
	}
	if want := []string{"Tête 27,8 %", "Villageoise blonde 9,4 %", "Villageoise rousse 3,0 %"}; !slices.Equal(percentages, want) {
		t.Errorf("got %q", percentages)
	}
}

var creatures = []string{"coin", "hare", "bird", "wolf", "horse", "elephant", "dragon"}

func TestCreaturesFillTheirCircles(t *testing.T) {
	for _, name := range creatures {
		farthest := 0.0
		shape := picture.Shape{Kind: picture.Beast, Creature: picture.CreatureNamed(name), R: 1}
		for _, p := range slices.Concat(shape.Polygons()...) {
			farthest = max(farthest, math.Hypot(p.X, p.Y))
		}
		if farthest > 1 || farthest < 0.95 || !picture.Inside(shape.Polygons(), picture.Point{}) {
			t.Errorf("the %s reaches %.2f of its radius, or is not at its centre", name, farthest)
		}
	}
}

// under returns the inks of the figures that the impact is drawn on, and
// whether it is drawn at all.
func under(d *game.Draft) (inks []picture.Ink, drawn bool) {
	shapes := shapesOf(d)
	at := slices.IndexFunc(shapes, func(s picture.Shape) bool { return s.Ink == "impact" })
	for _, s := range shapes {
		if at >= 0 && isFigure(s) && picture.Inside(s.Polygons(), shapes[at].At) {
			inks = append(inks, s.Ink)
		}
	}
	return inks, at >= 0
}

func eachPoint(check func(dice string)) {
	for point := range 120 {
		check("&dir=" + strconv.Itoa(1+point%12) + "&depth=" + strconv.Itoa(1+point/12))
	}
}

func TestAHitLandsOnTheCreatureAndAMissClearOfIt(t *testing.T) {
	for i, name := range creatures {
		size := []int{0, 1, 1, 2, 4, 5, 6}[i]
		for offset, hits := range map[int]bool{0: true, -1: false} {
			eachPoint(func(dice string) {
				d := margin("roll=0&target=" + name + "&skill=" + strconv.Itoa(2-2*size+offset) + dice)
				inks, drawn := under(d)
				if hits != (inks != nil) || !drawn && (hits || name != "dragon") { // past a dragon, the shot is lost
					t.Fatalf("%s: the dot is on %v", d.Link(), inks)
				}
			})
		}
	}
}

func TestAStrayShotIsDrawnOnWhomItHits(t *testing.T) {
	struck := 0
	for _, kind := range []string{"human", "wolf", "horse"} {
		for _, exposure := range []string{"1", "10"} {
			eachPoint(func(dice string) {
				d := margin("skill=9&mod=-2&dist=25&roll=8&by=3:1.1:4:5:" + kind + "&exposure=" + exposure + dice)
				inks, _ := under(d)
				hit := d.Report(words.FR).Result.Bystander != nil
				if hit != slices.Contains(inks, "struck") || !hit && inks != nil {
					t.Fatalf("%s: the dot is on %v", d.Link(), inks)
				}
				if hit {
					struck++
				}
			})
		}
	}
	if struck < 50 {
		t.Errorf("only %d shots struck a bystander", struck)
	}
}

func TestAnImpactOutsideTheZoomGetsAnArrow(t *testing.T) {
	shapes := shapesOf(margin("zoom=small&roll=9&dir=3&depth=5&skill=2"))
	arrow := shapes[slices.IndexFunc(shapes, func(s picture.Shape) bool { return s.Ink == "arrow" })]
	if tail, tip := arrow.Points[0], arrow.Points[1]; tip.X <= tail.X || !tip.Shown() {
		t.Errorf("the arrow goes from %v to %v", tail, tip)
	}
}

func TestALargeBystanderNeverHidesTheTarget(t *testing.T) {
	for _, name := range []string{"coin", "wolf", "human"} {
		figures := slices.DeleteFunc(shapesOf(margin("by=3:0:4:5:dragon&target="+name)), func(s picture.Shape) bool { return !isFigure(s) })
		if front := figures[len(figures)-1]; front.Ink != "body" || front.R < 20 {
			t.Errorf("%s: in front is %+v", name, front)
		}
	}
}

func TestANewBystanderLandsOnNobody(t *testing.T) {
	for _, start := range []string{"", "target=horse", "target=coin&by=9:1.2:4:5:elephant", "by=3:1.2:4:5:human&by=9:2:4:5:horse"} {
		d := margin(start + "&zoom=gigantic")
		g := d.Game
		for n := len(d.Form[g.Crowd.Key]); n < g.Crowd.Most; n++ {
			d = edit(t, d, link.PutRow{Control: g.Crowd.Cell(n, 0), Text: g.Fight.Bystander(d.Values)})
			figures := slices.DeleteFunc(shapesOf(d), func(s picture.Shape) bool { return !isFigure(s) })
			added := figures[slices.IndexFunc(figures, func(s picture.Shape) bool { return s.Handle == n+1 })]
			for _, other := range figures {
				if other.Handle != added.Handle && covers(added.Bounds(), other) {
					t.Fatalf("%s: the last lands on another", d.Link())
				}
			}
		}
	}
}
