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

func (s *shot) Diagram(l words.Lang, _ game.Frame) game.Diagram {
	const r = 186
	d := game.Diagram{Title: l.T("Où porte le coup", "Where it lands")}
	p, centre := &d.Picture, picture.Point{X: picture.Side / 2, Y: picture.Side / 2}
	tap := func(body.Part) link.Edit { return nil }
	if !s.Melee {
		tap, d.Parts = game.ToggleAim(aim, s.Aim), game.PartChoices(l, aim, s.Aim, s.odds.Parts)
		d.Hint = l.T("Touchez une partie pour la viser.", "Tap a part to aim at it.")
	}
	p.Box("ground", picture.Point{}, picture.Point{X: picture.Side, Y: picture.Side}, 0)
	p.Circle("halo", centre, r+6)
	p.Body(centre, r, s.Aim, s.result.Part, tap)
	if s.result.Part != body.None {
		p.Mark(picture.PartCentre(centre, r, s.result.Part))
	} else if s.Aim != body.None {
		p.Sight(picture.PartCentre(centre, r, s.Aim))
	}

	const left, right = 62, picture.Side - 62
	places := [body.Count]picture.Point{
		body.Head: {X: left, Y: 44}, body.Torso: {X: right, Y: 44},
		body.RightArm: {X: left, Y: 126}, body.LeftArm: {X: right, Y: 126},
		body.RightLeg: {X: left, Y: 300}, body.LeftLeg: {X: right, Y: 300},
	}
	var said []string
	for _, span := range rules.Locations() {
		name, faces, percent := l.Say(words.Part(span.Part)), words.Span(span.Low, span.High), l.Percent(s.odds.Parts[span.Part])
		p.Caption("label", places[span.Part].Add(0, -22), "", name)
		p.Label(places[span.Part], faces+" · ", percent)
		p.Lead(picture.PartCentre(centre, r, span.Part))
		said = append(said, l.T("{}, {} au d20 : {}", "{}, {} on a d20: {}", name, faces, percent))
	}
	miss := l.Percent(s.odds.Hit.Not())
	p.Label(picture.Point{X: picture.Side, Y: picture.Side}, l.T("Raté", "Miss")+" · ", miss)
	d.Description = strings.Join(said, ". ") + l.T(". Raté : {}.", ". Miss: {}.", miss)
	return d
}
