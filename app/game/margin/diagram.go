package margin

import (
	"math"
	"strings"

	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/picture"
	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/rules/body"
	rules "github.com/mouche/mouche/rules/margin"
)

// drawing is a diagram in the making. What it labels, it also describes.
type drawing struct {
	*shot
	picture.Picture
	l           words.Lang
	f           frame
	aim         picture.Point
	description []string
}

func (s *shot) Diagram(l words.Lang, held game.Frame) game.Diagram {
	f := frame(held)
	if f.Radius == 0 {
		f = s.frame()
	}
	d := drawing{shot: s, l: l, f: f, aim: f.point(s.Target.Centre(s.Aim))}
	diagram := game.Diagram{Title: l.T("Où va le tir", "Where the shot goes"), Zoom: s.zoom(l, f), Frame: game.Frame(f), Move: s.mover(f)}

	d.Box("ground", picture.Point{}, picture.Point{X: picture.Side, Y: picture.Side}, 0)
	d.rings(rules.Gigantic, s.Target.Size)
	d.clock()
	for i, b := range s.Bystanders {
		diagram.Handles = append(diagram.Handles, f.point(b.Spot()))
		d.standing(i, b)
	}
	d.target()
	d.rings(s.Target.Size-1, rules.Tiny)
	d.handles()
	d.impact()
	d.scale()
	if s.possible {
		d.ringLabels()
		d.partLabels()
		d.bystanderLabels()
	}
	if !s.Target.Humanoid {
		r := f.length(s.Target.Size.Radius())
		d.Label(f.point(rules.Spot{}).Add(0, min(r, half)+16), "", called(l, s.Target))
	} else {
		diagram.Parts = game.PartChoices(l, s.Aim, s.odds.Parts)
		diagram.Hint = l.T("Touchez une partie pour la viser.", "Tap a part to aim at it.")
	}
	if len(s.Bystanders) > 0 {
		diagram.Hint += l.T(" Faites glisser un voisin pour le placer.", " Drag a bystander to place it.")
	}
	diagram.Picture = d.Picture
	diagram.Description = l.T("Cercles d'erreur. {}.", "Error circles. {}.", strings.Join(append([]string{called(l, s.Target)}, d.description...), ". "))
	return diagram
}

// corner is farther from any aim point in the picture than its corners are.
const corner = picture.Side * math.Sqrt2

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

// clock marks the hours on the widest ring that shows whole.
func (d *drawing) clock() {
	r := 0.0
	for circle := rules.Tiny; circle < rules.Lost && d.f.length(circle.Radius()) < half; circle++ {
		r = float64(circle.Radius())
	}
	aim, tick := d.Target.Centre(d.Aim), 5*d.f.Radius/half
	var points []picture.Point
	for hour := 0; hour < rules.Hours && r > 6*tick; hour++ {
		points = append(points, d.f.point(aim.Toward(hour, r)), d.f.point(aim.Toward(hour, r+tick)))
	}
	d.Lines("tick", points...)
}

func (d *drawing) standing(i int, b rules.Bystander) {
	shape := picture.Shape{Kind: picture.Circle, Ink: "bystander", At: d.f.point(b.Spot()), R: max(3, d.f.length(b.Target.Size.Radius())), Handle: i + 1}
	if d.result.Rolled && d.result.Bystander == i {
		shape.Ink = "struck"
	}
	if math.Hypot(shape.At.X-half, shape.At.Y-half) > shape.R+corner/2 {
		return
	}
	if b.Target.Humanoid {
		d.Circle("zone", shape.At, shape.R)
		shape.Kind = picture.Figure
	}
	d.Add(shape)
}

// handles makes each bystander easy to grab, however small it is drawn and whatever covers it.
func (d *drawing) handles() {
	for i, b := range d.Bystanders {
		if at := d.f.point(b.Spot()); shown(at) {
			d.Add(picture.Shape{Kind: picture.Circle, Ink: "reach", At: at, R: 24, Handle: i + 1})
		}
	}
}

func (d *drawing) target() {
	at, r := d.f.point(rules.Spot{}), d.f.length(d.Target.Size.Radius())
	if !d.Target.Humanoid {
		d.Circle("disc", at, min(max(r, 2), corner))
		return
	}
	d.Body(at, r, d.Aim, d.result.Part, game.ToggleAim(d.Aim))
}

func (d *drawing) impact() {
	if d.Aim != body.None {
		d.Sight(d.aim)
	}
	r := d.result
	at, placed := d.shot.Impact(r)
	switch {
	case placed:
		d.Picture.Impact(d.f.point(at))
	case r.Rolled && r.Circle != rules.Lost:
		d.Circle("reached", d.aim, min(d.f.length(r.Circle.Radius()), corner))
	}
	if r.Rolled {
		d.description = append(d.description, strings.TrimSuffix(d.story(d.l), "."))
	}
}

func (d *drawing) scale() {
	mm := 10
	for _, round := range [...]int{20, 50, 100, 200, 500, 1000, 2000, 5000, 10000} {
		if d.f.length(round) <= 90 {
			mm = round
		}
	}
	right := picture.Point{X: picture.Side - 14, Y: picture.Side - 10}
	w := d.f.length(mm)
	left := right.Add(-w, 0)
	d.Lines("rule", left.Add(0, -5), left, left, right, right, right.Add(0, -5))
	d.Caption("note", right.Add(-w/2, -13), d.l.About(float64(mm)), "")
	d.Reserve(right.Add(-w/2, 0), w, 10)
}

// ringLabels gives each ring's chance: down the left side with a leader, or from the bottom for those out of sight.
func (d *drawing) ringLabels() {
	const pitch = picture.LabelHeight + 3
	top, bottom := picture.Point{Y: 15}, picture.Point{Y: picture.Side - 15}
	sight := min(d.aim.X, half) * 1.15
	for circle := rules.Lost; circle >= rules.Tiny; circle-- {
		if chance := d.odds.Circles[circle]; !chance.Never() && (circle == rules.Lost || d.f.length(circle.Inner()) > sight) {
			d.Label(bottom, d.ringName(circle, "← "), d.l.Percent(chance))
			bottom.Y -= pitch
		}
	}
	for circle := rules.Tiny; circle < rules.Lost && d.f.length(circle.Inner()) <= sight; circle++ {
		chance := d.odds.Circles[circle]
		if chance.Never() {
			continue
		}
		name, percent := d.ringName(circle, ""), d.l.Percent(chance)
		from := d.Label(top, name, percent).Add(picture.Width(name+percent)/2, 0)
		top.Y += pitch
		// A leader runs from its label towards the centre, and stops in its ring.
		x, y := from.X-d.aim.X, from.Y-d.aim.Y
		far, inner, outer := math.Hypot(x, y), d.f.length(circle.Inner()), d.f.length(circle.Radius())
		switch {
		case far > outer:
			r := (inner + outer) / 2 / far
			d.Lead(d.aim.Add(x*r, y*r))
		case far < inner:
			d.Lead(d.aim.Add(-min(inner+8, sight)*0.85, min(inner+8, sight)*0.53))
		}
	}
}

func (d *drawing) ringName(circle rules.Size, arrow string) string {
	name := width(d.l, circle)
	d.description = append(d.description, d.l.T("{} : {}", "{}: {}", name, d.l.Percent(d.odds.Circles[circle])))
	if circle == rules.Lost {
		arrow = ""
	}
	return arrow + name + " · "
}

// partLabels gives an aimed shot's chance of each part, and of a miss.
func (d *drawing) partLabels() {
	if d.Aim == body.None {
		return
	}
	miss := d.l.Percent(d.odds.Hit.Not())
	d.Label(picture.Point{X: picture.Side}, d.l.T("Raté", "Miss")+" · ", miss)
	d.description = append(d.description, d.l.T("Raté : {}", "Miss: {}", miss))
	r := d.f.length(d.Target.Size.Radius())
	for _, part := range body.Parts() {
		at, percent := d.f.point(d.Target.Centre(part)), d.l.Percent(d.odds.Parts[part])
		d.description = append(d.description, d.l.T("{} : {}", "{}: {}", d.l.Say(words.Part(part)), percent))
		if !shown(at) || d.odds.Parts[part].Never() {
			continue
		}
		side, rise := 1.0, 0.0
		switch {
		case part.Centre().X < 0:
			side = -1
		case part == body.Torso:
			rise = 0.27 * r
		}
		d.Label(at.Add(side*(min(r, half)*0.3+picture.Width(percent)/2), -rise), "", percent)
		d.Lead(at.Add(0, -rise/2))
	}
}

func (d *drawing) bystanderLabels() {
	for i, b := range d.Bystanders {
		name, risk := d.bystander(d.l, i), d.l.Percent(d.Risks()[i])
		d.description = append(d.description, d.l.T("{}, à {} h et {} : {}", "{}, at {} o'clock and {}: {}", name, words.Int(b.Hour), d.l.Metres(b.Distance), risk))
		if letters := []rune(name); len(letters) > 11 {
			name = string(letters[:10]) + "…"
		}
		at := d.f.point(b.Spot())
		feet := at.Add(0, min(d.f.length(b.Target.Size.Radius()), half)+13)
		if put := d.Label(feet, name+" · ", risk); shown(at) && (math.Abs(put.Y-feet.Y) > 1 || math.Abs(put.X-feet.X) > 40) {
			d.Lead(at)
		}
	}
}
