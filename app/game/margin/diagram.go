package margin

import (
	"cmp"
	"math"
	"slices"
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
		d.bystanderLabels() // first those that must stay by their subject
		d.partLabels()
		d.ringLabels()
	}
	if !s.Target.Humanoid {
		r := f.length(s.Target.Size.Radius())
		d.Label(f.point(rules.Spot{}).Add(0, min(r, half)+16), "", called(l, s.Target))
	} else {
		diagram.Parts = game.PartChoices(l, aim, s.Aim, s.odds.Parts)
		diagram.Hint = l.T("Touchez une partie pour la viser.", "Tap a part to aim at it.")
	}
	if len(s.Bystanders) > 0 {
		diagram.Hint += l.T(" Faites glisser un voisin pour le placer.", " Drag a bystander to place it.")
	}
	diagram.Picture = d.Picture
	diagram.Description = l.T("Cercles d'erreur. {}.", "Error circles. {}.", strings.Join(append([]string{called(l, s.Target)}, d.description...), ". "))
	return diagram
}

// roomyFigure is the least radius of a figure with room for a label on each part.
const roomyFigure = 60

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
	centre, tick := d.Target.Centre(d.Aim), 5*d.f.Radius/half
	var points []picture.Point
	for hour := 0; hour < rules.Hours && r > 6*tick; hour++ {
		points = append(points, d.f.point(centre.Toward(hour, r)), d.f.point(centre.Toward(hour, r+tick)))
	}
	d.Lines("tick", points...)
}

func (d *drawing) standing(i int, b rules.Bystander) {
	shape := picture.Shape{Kind: picture.Circle, Ink: "bystander", At: d.f.point(b.Spot()), R: max(3, d.f.length(b.Target.Size.Radius())), Handle: i + 1}
	switch {
	case d.result.Rolled && d.result.Bystander == i:
		shape.Ink = "struck"
	case !b.Target.Humanoid:
		shape.Ink = "beast"
	}
	if math.Hypot(shape.At.X-half, shape.At.Y-half) > shape.R+corner/2 {
		return
	}
	if b.Target.Humanoid {
		d.Circle("zone", shape.At, shape.R)
		shape.Kind = picture.Figure
	}
	d.Reserve(shape.At, min(shape.R*0.6, 50), min(shape.R*1.9, 150))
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
	d.Body(at, r, d.Aim, d.result.Part, game.ToggleAim(aim, d.Aim))
	if r < roomyFigure {
		d.Reserve(at, r, 2*r)
	} else if len(d.Bystanders) > 0 {
		d.Reserve(at, min(r, half)/2, 2*min(r, half))
	}
}

func (d *drawing) impact() {
	if d.Aim != body.None {
		d.Sight(d.aim)
	}
	r := d.result
	at, placed := d.Impact(r)
	switch {
	case placed:
		d.Mark(d.f.point(at))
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
	d.Add(d.Plate(right.Add(-w/2, -9), w+14, 28))
	d.Lines("rule", left.Add(0, -5), left, left, right, right, right.Add(0, -5))
	d.Caption("note", right.Add(-w/2, -13), d.l.About(float64(mm)), "")
}

// ringLabels gives each ring's chance. Those in sight fan out down the emptier side, each with a leader that stops in
// its ring; the others pile up from the bottom.
func (d *drawing) ringLabels() {
	const pitch = picture.LabelHeight + 3
	if len(d.Bystanders) > 0 { // who would otherwise push these labels onto the target
		r := min(d.f.length(d.Target.Size.Radius()), half/2)
		d.Reserve(d.f.point(rules.Spot{}), 1.2*r, 2*r)
	}
	side, edge, arrow := -1.0, 0.0, "← "
	if d.leaning() < 0 {
		side, edge, arrow = 1, picture.Side, "→ "
	}
	sight, bottom := min(d.aim.X, half)*1.15, float64(picture.Side-15)
	var seen []rules.Size
	for circle := rules.Lost; circle >= rules.Tiny; circle-- {
		switch chance := d.odds.Circles[circle]; {
		case chance.Never():
		case circle == rules.Lost || d.f.length(circle.Inner()) > sight:
			d.Label(picture.Point{X: edge, Y: bottom}, d.ringName(circle, arrow), d.l.Percent(chance))
			bottom -= pitch
		default:
			seen = append(seen, circle)
		}
	}
	gap := min(2.6*pitch, (bottom-15)/float64(max(len(seen)-1, 1)))
	for i, circle := range slices.Backward(seen) {
		name, percent := d.ringName(circle, ""), d.l.Percent(d.odds.Circles[circle])
		at := d.Label(picture.Point{X: edge, Y: (15+bottom)/2 + gap*(float64(len(seen)-1)/2-float64(i))}, name, percent)
		x, y := at.X-side*picture.Width(name+percent)/2-d.aim.X, at.Y-d.aim.Y
		inner, outer := d.f.length(circle.Inner()), d.f.length(circle.Radius())
		if far := math.Hypot(at.X-d.aim.X, y); far < inner {
			r := min(inner+8, sight) / far
			d.Lead(d.aim.Add((at.X-d.aim.X)*r, y*r))
		} else if far > outer {
			far = math.Hypot(x, y)
			r := max(min((inner+2*outer)/3, far-16), (2*inner+outer)/3) / far
			d.Lead(d.aim.Add(x*r, y*r))
		}
	}
}

// leaning returns how many more bystanders stand on the right than on the left.
func (d *drawing) leaning() (n int) {
	for _, b := range d.Bystanders {
		n += cmp.Compare(math.Round(b.Spot().X), 0)
	}
	return n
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
		if !shown(at) || d.odds.Parts[part].Never() || r < roomyFigure && part != d.Aim {
			continue
		}
		side, rise := 1.0, 0.0
		switch {
		case part.Centre().X < 0:
			side = -1
		case part == body.Torso:
			rise = 0.27 * min(r, half)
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
