package margin

import (
	"math"
	"slices"

	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/picture"
	rules "github.com/mouche/mouche/rules/margin"
)

// newBystander returns the row of a human who joins a shot.
func newBystander(shot link.Values) string {
	human := target.Of(link.Read([]*link.Field{target.Field}, nil).Values)
	b := freePlace(plain(shot), human)
	return crowd.NewRow(map[*link.Field]string{byHour: byHour.Write(b.Hour), byMetres: byMetres.Write(b.Distance)})
}

// freePlace stands someone near the target, clear of all who are there:
// beside it if there is room, since they stand on the same ground.
func freePlace(s rules.Shot, kind rules.Target) rules.Bystander {
	room := func(b rules.Bystander) picture.Area {
		const elbow = 1.1
		return silhouette(b.Target, flipped(b.Spot()), elbow*float64(b.Target.Size.Radius())).Bounds()
	}
	taken := []picture.Area{room(rules.Bystander{Target: s.Target})}
	for _, b := range s.Bystanders {
		taken = append(taken, room(b))
	}
	// A stride away, as two humans at 1.2 m.
	const step = 10 // centimetres
	stride := 0.08 * float64(s.Target.Size.Radius()+kind.Size.Radius())
	nearest := step * int(math.Ceil(stride/step))

	b := rules.Bystander{Target: kind}
	for _, hours := range [][]int{{3, 9}, {12, 6, 2, 10, 4, 8}} {
		for b.Distance = nearest; b.Distance <= farthestBystander; b.Distance += step {
			for _, b.Hour = range hours {
				if !slices.ContainsFunc(taken, room(b).Touches) {
					return b
				}
			}
		}
	}
	b.Distance = farthestBystander // among six dragons
	return b
}
