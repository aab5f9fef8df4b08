package margin

import (
	"math"
	"slices"
	"strings"

	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/picture"
	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/rules/body"
	rules "github.com/mouche/mouche/rules/margin"
)

// drawing is a diagram in the making.
type drawing struct {
	*shot
	picture.Picture
	l   words.Lang
	f   frame
	aim picture.Point
}

func (s *shot) Diagram(l words.Lang, held game.Frame) game.Diagram {
	f := frame(held)
	if f.Radius == 0 {
		f = s.frame()
	}
	d := drawing{shot: s, l: l, f: f, aim: f.point(s.Target.Centre(s.Aim))}
	d.Ground()
	d.rings(rules.Gigantic, s.Target.Size)
	// Only those smaller than the target stand in front of it.
	d.bystanders(func(size rules.Size) bool { return size >= s.Target.Size })
	d.target()
	d.bystanders(func(size rules.Size) bool { return size < s.Target.Size })
	d.rings(s.Target.Size-1, rules.Tiny)
	d.handles()
	d.labels()

	diagram := game.Diagram{
		Picture: d.Picture, Title: l.T("Où va le tir", "Where the shot goes"), Description: s.describe(l),
		Zoom: s.zoom(l, f), Frame: game.Frame(f), Move: s.mover(f),
	}
	for _, b := range s.Bystanders {
		diagram.Handles = append(diagram.Handles, f.point(b.Spot()))
	}
	if s.Target.Humanoid {
		diagram.Parts = game.PartChoices(l, aim, s.Aim, s.odds.Parts)
		diagram.Hint = l.T("Choisissez la partie du corps à viser.", "Tap a part to aim at it.")
	}
	if len(s.Bystanders) > 0 {
		diagram.Hint += l.T(" Faites glisser une cible proche pour la placer.", " Drag a bystander to place it.")
	}
	return diagram
}

// corner is farther from any aim point in the picture than a wide screen shows.
const corner = 2 * picture.Side

// rings draws circles from the larger to the smaller.
func (d *drawing) rings(from, to rules.Size) {
	for circle := from; circle >= to; circle-- {
		if d.f.length(circle.Inner()) > corner {
			continue
		}
		var ink picture.Ink
		switch below := d.Target.Size - circle; {
		case below == 0:
			ink = "edge"
		case below > 0:
			ink = "ring"
		case below%2 == 0:
			ink = "far"
		default:
			ink = "near"
		}
		d.Circle(ink, d.aim, min(d.f.length(circle.Radius()), corner))
	}
}

// shapeOf returns someone's shape in the picture, large enough to be seen.
func (d *drawing) shapeOf(t rules.Target, at rules.Spot) picture.Shape {
	return silhouette(t, d.f.point(at), max(3, d.f.length(t.Size.Radius())))
}

// bystanders draws those of some sizes, the largest at the back.
func (d *drawing) bystanders(of func(rules.Size) bool) {
	for size := rules.Gigantic; size >= rules.Tiny; size-- {
		for i, b := range d.Bystanders {
			if b.Target.Size == size && of(size) {
				d.bystanderFigure(i)
			}
		}
	}
}

func (d *drawing) bystanderFigure(i int) {
	b := d.Bystanders[i]
	shape := d.shapeOf(b.Target, b.Spot())
	if math.Hypot(shape.At.X-half, shape.At.Y-half) > shape.R+picture.Side {
		return
	}
	shape.Handle = i + 1
	switch {
	case d.result.Rolled && d.result.Bystander == i:
		shape.Ink = "struck"
	case shape.Kind == picture.Circle:
		shape.Ink = "disc"
	default:
		shape.Ink = "bystander"
	}
	d.Stand(shape)
}

// handles makes each bystander easy to grab, however small it is drawn and
// whatever covers it.
func (d *drawing) handles() {
	for i, b := range d.Bystanders {
		if at := d.f.point(b.Spot()); at.Shown() {
			d.Add(picture.Shape{Kind: picture.Circle, Ink: "reach", At: at, R: 24, Handle: i + 1})
		}
	}
}

func (d *drawing) target() {
	shape := d.shapeOf(d.Target, rules.Spot{})
	if d.Target.Humanoid {
		d.Body(shape.At, shape.R, d.Aim, d.result.Part, game.ToggleAim(aim, d.Aim))
		return
	}
	shape.Ink = "body"
	if d.result.Hit {
		shape.Ink = "struck"
	}
	if shape.Kind == picture.Circle {
		shape.R = min(0.9*shape.R, corner) // within its ring, which must show
	}
	d.Stand(shape)
}

// labels names few things: before the roll the risks and the aim, and after
// it the impact alone.
func (d *drawing) labels() {
	d.Reserve(picture.Area{Left: picture.Side - 150, Right: picture.Side, Bottom: 46}) // the page's zoom buttons
	if d.Aim != body.None {
		d.Sight(d.aim)
	}
	switch {
	case d.result.Rolled:
		d.impactLabels()
	case d.possible:
		d.aimLabel()
		for i, name := range d.shortNames() {
			b := d.Bystanders[i]
			label := picture.Label{Text: name + " ", Strong: d.l.Percent(d.Risks()[i])}
			d.Name(label, d.shapeOf(b.Target, b.Spot()).Bounds())
		}
		d.widthLabel()
	}
	d.scale()
}

func (d *drawing) impactLabels() {
	r := d.result
	spot, placed := d.impact()
	if !placed {
		if r.Circle != rules.Lost {
			d.Circle("reached", d.aim, min(d.f.length(r.Circle.Radius()), corner))
		}
		return
	}
	at := d.f.point(spot)
	_, mm := d.Target.Centre(d.Aim).To(spot)
	distance := picture.Label{Strong: d.l.About(mm), Ink: "alarm"}
	if !at.Shown() {
		tail := d.Arrow(at)
		d.Point(distance, tail, tail)
		return
	}
	if !r.Hit {
		d.Lines("stray", d.aim, at)
	}
	d.Mark(at)
	if r.Bystander != rules.Nobody {
		b := d.Bystanders[r.Bystander]
		d.Name(picture.Label{Strong: d.shortNames()[r.Bystander], Ink: "alarm"}, d.shapeOf(b.Target, b.Spot()).Bounds())
	} else if !r.Hit {
		d.Name(distance, picture.Around(at, 2*picture.MarkRadius+2, 2*picture.MarkRadius+2))
	}
}

func (d *drawing) aimLabel() {
	if d.Aim == body.None || !d.aim.Shown() {
		return
	}
	label := picture.Label{Text: d.l.Say(words.Part(d.Aim)) + " ", Strong: d.l.Percent(d.odds.Parts[d.Aim])}
	away := 0.3*d.f.length(d.Target.Size.Radius()) + picture.Width(label.Text+label.Strong)/2
	if d.Aim.Centre().X <= 0 {
		away = -away
	}
	d.Point(label, d.aim.Add(away, 0), d.aim)
}

// widthLabel gives the width of the circle that still hits, on its edge.
func (d *drawing) widthLabel() {
	r := float64(d.Target.Size.Radius())
	var places []picture.Point
	for _, hour := range []int{12, 11, 1, 10, 2, 8, 4, 6} {
		away := r + (picture.LabelHeight/2+2)*d.f.Radius/half
		places = append(places, d.f.point(d.Target.Centre(d.Aim).Toward(hour, away)))
	}
	d.Put(picture.Label{Strong: width(d.l, d.Target.Size), Ink: "width"}, places...)
}

// shortNames returns the bystanders' names as labels have room for them. Two
// that would read alike get their numbers.
func (d *drawing) shortNames() []string {
	const mostLetters = 20
	names := make([]string, len(d.Bystanders))
	for i := range names {
		names[i] = words.Abridge(d.bystander(d.l, i), mostLetters)
	}
	short := slices.Clone(names)
	for i, name := range names {
		if slices.Index(names, name) != i || slices.Contains(names[i+1:], name) {
			short[i] = name + " (" + words.Int(i+1) + ")"
		}
	}
	return short
}

// scale draws a ruler in a free corner.
func (d *drawing) scale() {
	mm := 5
	for _, round := range [...]int{10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10000} {
		if d.f.length(round) <= 90 {
			mm = round
		}
	}
	w, text := d.f.length(mm), d.l.About(float64(mm))
	const inset, low, high = 52, picture.Side - 20, 20
	for _, at := range []picture.Point{{X: inset, Y: low}, {X: picture.Side - inset, Y: low}, {X: inset, Y: high}} {
		if mm >= 10 && d.Free(picture.Around(at, max(w, picture.Width(text)), 30)) {
			left, right := at.Add(-w/2, 12), at.Add(w/2, 12)
			d.Lines("rule", left.Add(0, -5), left, left, right, right, right.Add(0, -5))
			d.Caption("note", at.Add(0, -2), text, "")
			return
		}
	}
}

// describe is the picture's text equivalent, with the figures that it leaves
// to the strip.
func (s *shot) describe(l words.Lang) string {
	said := []string{called(l, s.Target)}
	say := func(what, percent string) { said = append(said, l.T("{} : {}", "{}: {}", what, percent)) }
	if s.result.Rolled {
		said = append(said, strings.TrimSuffix(s.story(l), "."))
	}
	for circle, chance := range s.odds.Circles {
		if !chance.Never() {
			say(width(l, rules.Size(circle)), l.Percent(chance))
		}
	}
	for i, b := range s.Bystanders {
		where := l.T("{}, à {} h et {}", "{}, at {} o'clock and {}", s.bystander(l, i), words.Int(b.Hour), l.Metres(b.Distance))
		say(where, l.Percent(s.Risks()[i]))
	}
	return l.T("Cercles d'erreur. {}.", "Error circles. {}.", strings.Join(said, ". "))
}
