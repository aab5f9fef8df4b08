package margin

import (
	"math"

	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/picture"
	"github.com/mouche/mouche/app/words"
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

// zoomed frames one ring.
func (s *shot) zoomed(circle rules.Size) frame {
	centre := s.Target.Centre(s.Aim)
	return frame{centre.X, centre.Y, 1.12 * float64(circle.Radius())}
}

// whole frames the target, the bystanders and the impact, as long as that
// leaves the target large enough to be the subject.
func (s *shot) whole() frame {
	const (
		widest = 9    // times the target's radius
		sides  = 1.06 // of the room taken, for the margins
		ends   = 1.22 // likewise, with a label above and below
	)
	r := float64(s.Target.Size.Radius())
	// In millimetres with Y downwards, as the picture has them.
	seen := picture.Around(picture.Point{}, 2*r, 2*r)
	frameOf := func(a picture.Area) frame {
		centre := a.Centre()
		return frame{centre.X, -centre.Y, max(sides*(a.Right-a.Left), ends*(a.Bottom-a.Top)) / 2}
	}
	include := func(a picture.Area) {
		if wider := seen.Union(a); frameOf(wider).Radius <= widest*r {
			seen = wider
		}
	}
	if at, placed := s.impact(); placed {
		include(picture.Around(flipped(at), r/4, r/4))
	}
	for _, b := range s.Bystanders {
		include(silhouette(b.Target, flipped(b.Spot()), float64(b.Target.Size.Radius())).Bounds())
	}
	return frameOf(seen)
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
