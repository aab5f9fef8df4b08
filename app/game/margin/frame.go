package margin

import (
	"math"

	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/picture"
	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/rules/body"
	rules "github.com/mouche/mouche/rules/margin"
)

// A frame maps millimetres round the target to the picture.
type frame game.Frame

const half = picture.Side / 2

func (f frame) length(mm int) float64 { return float64(mm) * half / f.Radius }

func (f frame) point(s rules.Spot) picture.Point {
	return picture.Point{X: half + (s.X-f.X)*half/f.Radius, Y: half - (s.Y-f.Y)*half/f.Radius}
}

func (f frame) spot(p picture.Point) rules.Spot {
	return rules.Spot{X: f.X + (p.X-half)*f.Radius/half, Y: f.Y - (p.Y-half)*f.Radius/half}
}

func shown(p picture.Point) bool { return min(p.X, p.Y) >= 0 && max(p.X, p.Y) <= picture.Side }

// zoomed frames one ring.
func (s *shot) zoomed(circle rules.Size) frame {
	centre := s.Target.Centre(s.Aim)
	return frame{centre.X, centre.Y, 1.12 * float64(circle.Radius())}
}

// whole frames the target, every bystander and the impact.
func (s *shot) whole() frame {
	size := float64(s.Target.Size.Radius())
	reach := 1.65 * size
	if s.Aim != body.None || len(s.Bystanders) > 0 {
		reach = 1.3 * size
	}
	for _, b := range s.Bystanders {
		at, r := b.Spot(), float64(b.Target.Size.Radius())
		wide := r
		if b.Target.Humanoid {
			wide *= 0.6
		}
		reach = max(reach, 1.06*(math.Abs(at.X)+wide), 1.12*(math.Abs(at.Y)+r))
	}
	if at, ok := s.Impact(s.result); ok {
		reach = max(reach, 1.15*math.Abs(at.X), 1.15*math.Abs(at.Y))
	}
	return frame{Radius: reach}
}

func (s *shot) frame() frame {
	if circle := zoom.Of(s.values); circle != wholeScene {
		return s.zoomed(circle)
	}
	return s.whole()
}

// zoom returns the buttons that step from a frame through the rings.
func (s *shot) zoom(l words.Lang, f frame) []game.Choice {
	var closer, wider, reset link.Edit
	for circle := range rules.Lost {
		switch radius := s.zoomed(circle).Radius; {
		case radius < 0.9*f.Radius:
			closer = zoom.Set(circle)
		case radius > 1.1*f.Radius && wider == nil:
			wider = zoom.Set(circle)
		}
	}
	if zoom.Of(s.values) != wholeScene {
		reset = zoom.Set(wholeScene)
	}
	return []game.Choice{
		{Label: l.T("Tout", "All"), Detail: l.T("Tout cadrer", "Frame it all"), Do: reset},
		{Label: "−", Detail: l.T("Dézoomer", "Zoom out"), Do: wider},
		{Label: "+", Detail: l.T("Zoomer", "Zoom in"), Do: closer},
	}
}

// mover returns the edit that stands a bystander at the hour and distance nearest to a point.
func (s *shot) mover(f frame) func(int, picture.Point) link.Edit {
	return func(i int, to picture.Point) link.Edit {
		hour, mm := rules.Spot{}.To(f.spot(to))
		step := 10 // centimetres
		if f.Radius < 600 {
			step = 1
		}
		cm := min(step*int(math.Round(mm/10/float64(step))), farthestBystander)
		row := crowd.In(s.values).Rows[i]
		row = row.With(byHour, byHour.Write(hour)).With(byMetres, byMetres.Write(cm))
		return link.PutRow{Control: crowd.Cell(row.Index, 0), Text: row.Text()}
	}
}
