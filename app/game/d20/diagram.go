package d20

import (
	"strings"

	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/picture"
	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/rules/body"
	rules "github.com/mouche/mouche/rules/d20"
)

// The figure fills the picture.
const figureRadius = 186

var centre = picture.Point{X: picture.Side / 2, Y: picture.Side / 2}

func (s *shot) Diagram(l words.Lang, _ game.Frame) game.Diagram {
	d := game.Diagram{Title: l.T("Où porte le coup", "Where it lands")}
	tap := func(body.Part) link.Edit { return nil }
	if !s.Melee {
		tap = game.ToggleAim(aim, s.Aim)
		d.Parts = game.PartChoices(l, aim, s.Aim, s.odds.Parts)
		d.Hint = l.T("Choisissez la partie du corps à viser.", "Tap a part to aim at it.")
	}
	p := &d.Picture
	p.Ground()
	p.Circle("halo", centre, figureRadius+6)
	p.Body(centre, figureRadius, s.Aim, s.result.Part, tap)

	switch r := s.result; {
	case r.Part != body.None:
		at := picture.PartCentre(centre, figureRadius, r.Part)
		p.Mark(at)
		p.Point(picture.Label{Strong: l.Say(words.Part(r.Part)), Ink: "alarm"}, besides(r.Part), at)
		d.Description = game.Headline(l, true, r.Part) + "."
	case r.Known && !r.Hit:
		// The rules do not say where a miss goes, only that it is clear.
		p.Mark(centre.Add(0.5*figureRadius, -0.72*figureRadius))
		d.Description = game.Headline(l, false, body.None) + "."
	default:
		if s.Aim != body.None {
			p.Sight(picture.PartCentre(centre, figureRadius, s.Aim))
		}
		d.Description = s.labelParts(l, p)
	}
	return d
}

// besides returns where the label of a part goes, on its own side.
func besides(part body.Part) picture.Point {
	const left, right = 52, picture.Side - 52
	return [body.Count]picture.Point{
		body.Head: {X: left, Y: 30}, body.Torso: {X: right, Y: 30},
		body.RightArm: {X: left, Y: 110}, body.LeftArm: {X: right, Y: 110},
		body.RightLeg: {X: left, Y: 300}, body.LeftLeg: {X: right, Y: 300},
	}[part]
}

// labelParts gives each part's chance, and returns them in words.
func (s *shot) labelParts(l words.Lang, p *picture.Picture) string {
	var said []string
	for _, span := range rules.Locations() {
		part, percent := span.Part, l.Percent(s.odds.Parts[span.Part])
		label := picture.Label{Text: l.Short(part) + " ", Strong: l.WholePercent(s.odds.Parts[part])}
		p.Point(label, besides(part), picture.PartCentre(centre, figureRadius, part))
		said = append(said, l.T("{}, {} au d20 : {}", "{}, {} on a d20: {}", l.Say(words.Part(part)), words.Span(span.Low, span.High), percent))
	}
	return strings.Join(said, ". ") + l.T(". Raté : {}.", ". Miss: {}.", l.Percent(s.odds.Hit.Not()))
}
