package fight

import (
	"math"
	"slices"

	"github.com/mouche/mouche/rules/plan"
)

// Where combatants are put who have no position.

// The room between newcomers, in centimetres. It is whole squares, and wide
// enough that nobody starts as another's bystander.
const (
	elbowRoom = 3 * plan.Square
	frontLine = 12 * plan.Square // from one side to the other
)

// A ground is the combatants that have been placed.
type ground []*Combatant

func (g ground) clear(p plan.Point, room int) bool {
	return p.OnGround() && !slices.ContainsFunc(g, func(c *Combatant) bool {
		return c.At().Minus(p).Squared() < int64(room*room)
	})
}

// home is where a side gathers, when the characters are at the origin.
func home(side Side) plan.Point {
	return [...]plan.Point{Opponents: {Y: frontLine}, Neutrals: {X: -5 * elbowRoom / 3, Y: frontLine / 2}}[side]
}

// anchor returns where a side has gathered, or else should.
func (g ground) anchor(side Side) plan.Point {
	standing := slices.DeleteFunc(slices.Clone(g), func(c *Combatant) bool { return !c.Standing() })
	if len(standing) == 0 {
		return home(side)
	}
	first := standing[max(slices.IndexFunc(standing, func(c *Combatant) bool { return c.Side == side }), 0)]
	return plan.Squares.Snap(first.At().Plus(home(side).Minus(home(first.Side))))
}

// freeSpot returns a place with a side: in a rank that fills from the middle,
// or else in one behind it.
func (g ground) freeSpot(side Side) plan.Point {
	const rankLength = 7
	anchor := g.anchor(side)
	back := -elbowRoom
	if side == Opponents {
		back = elbowRoom
	}
	if !anchor.Plus(plan.Point{Y: MaxKept * back}).OnGround() {
		back = -back
	}
	for n := 0; ; n++ {
		rank, file := n/rankLength, n%rankLength
		aside := (file + 1) / 2 * elbowRoom
		if file%2 == 0 {
			aside = -aside
		}
		if spot := anchor.Plus(plan.Point{X: aside, Y: rank * back}); g.clear(spot, elbowRoom) {
			return spot
		}
	}
}

// A tie is a distance that a combatant should keep from one who is placed.
type tie struct {
	to       *Combatant
	distance Distance
}

// fit returns the place that best keeps some ties, with room round it.
func (g ground) fit(side Side, ties []tie, scale plan.Scale, room int) plan.Point {
	best, least := g.freeSpot(side), math.Inf(1)
	for _, spot := range candidates(ties, scale, room) {
		if cost := strain(spot, side, ties, scale); cost < least && g.clear(spot, room) {
			best, least = spot, cost
		}
	}
	return best
}

// candidates returns places on the circle of each of the first few ties.
func candidates(ties []tie, scale plan.Scale, room int) []plan.Point {
	const mostCircles, perCircle = 3, 120
	var spots []plan.Point
	for _, t := range ties[:min(len(ties), mostCircles)] {
		radius := float64(min(max(scale.OnMap(int(t.distance)), room+1), plan.Extent))
		for i := range perCircle {
			y, x := math.Sincos(2 * math.Pi * float64(i) / perCircle)
			spots = append(spots, scale.Snap(t.to.At().Plus(plan.Point{X: int(radius * x), Y: int(radius * y)})))
		}
	}
	return spots
}

// strain measures how badly a place keeps some ties.
func strain(spot plan.Point, side Side, ties []tie, scale plan.Scale) float64 {
	// Every tie that is not kept exactly costs something, since it will be typed.
	const inexact, wrongSide = 100.0, 3.0
	cost := 0.0
	for _, t := range ties {
		if gap := float64(scale.Between(spot, t.to.At()) - int(t.distance)); gap != 0 {
			cost += inexact + math.Abs(gap)
		}
	}
	// The sides face each other as they do in a new fight.
	if above := spot.Y > ties[0].to.At().Y; above != (side == Opponents) {
		cost = wrongSide * (cost + inexact)
	}
	return cost + math.Abs(float64(spot.X-ties[0].to.At().X))/plan.Extent
}

// Settled returns the fight with everyone on the map, and the change that this
// took. The same records always give the same map, so it need not be stored
// until one of them changes.
func (f *Fight) Settled() (*Fight, Change) {
	var g ground
	var waiting []*Combatant
	for _, c := range f.Combatants {
		if c.Position != nil {
			g = append(g, c)
		} else if !f.ID.IsCast() {
			waiting = append(waiting, c)
		}
	}
	if waiting == nil {
		return f, Change{}
	}
	// Those without a usual distance are what the others' is measured from.
	slices.SortStableFunc(waiting, func(a, b *Combatant) int { return int(a.usualDistance() - b.usualDistance()) })

	header := *f.Header
	header.Distances = f.Distances.clone()
	change := Change{Header: Swap[Header]{f.Header, &header}}
	for _, c := range waiting {
		ties := f.legacyTies(c, g)
		placed := c.standingAt(g.freeSpot(c.Side))
		if ties != nil {
			placed = c.standingAt(g.fit(c.Side, ties, f.Scale(), f.legacyRoom()))
		}
		for _, t := range ties {
			header.Distances.set(PairOf(c.ID, t.to.ID), f.unlessOnMap(t.distance, placed, t.to))
		}
		g = append(g, placed)
		change.Combatants = append(change.Combatants, Swap[Combatant]{c, placed})
	}
	change = change.withoutIdleSwaps()
	return f.after(change), change
}

// unlessOnMap returns a distance, or NoDistance if the map gives the same.
func (f *Fight) unlessOnMap(d Distance, a, b *Combatant) Distance {
	if int(d) == f.Scale().Between(a.At(), b.At()) {
		return NoDistance
	}
	return d
}
