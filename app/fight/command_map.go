package fight

import (
	"slices"

	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/rules/plan"
)

// The commands on the map.

// Move shifts some combatants, and those who follow them.
type Move struct {
	Who []ID
	By  plan.Point
}

// Advance moves some combatants straight towards a goal, each on its own line.
type Advance struct {
	Who      []ID
	Goal     Goal
	Distance Distance // away from the goal, if it is negative
}

// A Goal is one combatant, or else the nearest of a side.
type Goal struct {
	Who  ID
	Side Side
}

// Follow makes a combatant move with another, held or mounted, or with nobody.
type Follow struct{ Who, Leader ID }

func (Follow) Verb() string { return "follow" }

func (c Move) plan(f *Fight) (Change, error) {
	return f.planMoves(c.Who, func(who *Combatant) plan.Point { return f.Scale().Snap(who.At().Plus(c.By)) })
}

// Preview returns the fight as it would be after the move, which is unchecked
// and far cheaper than applying it.
func (c Move) Preview(f *Fight) *Fight {
	change, err := c.plan(f)
	if err != nil {
		return f
	}
	return f.after(change)
}

func (c Advance) plan(f *Fight) (Change, error) {
	moving := f.Followers(c.Who...)
	goals := f.those(func(goal *Combatant) bool {
		ofSide := c.Goal.Who == "" && goal.Side == c.Goal.Side && goal.Standing()
		return (ofSide || goal.ID == c.Goal.Who) && !slices.Contains(moving, goal.ID)
	})
	if goals == nil {
		return Change{}, words.New("Il n'y a personne vers qui avancer.", "There is nobody to advance towards.")
	}
	return f.planMoves(c.Who, func(who *Combatant) plan.Point {
		nearest := goals[0].At()
		for _, goal := range goals {
			if goal.At().Minus(who.At()).Squared() < nearest.Minus(who.At()).Squared() {
				nearest = goal.At()
			}
		}
		return f.Scale().Towards(who.At(), nearest, int(c.Distance))
	})
}

// planMoves plans the move of some combatants, each to a point of its own. A
// follower keeps its place beside its leader, even if it was to move too.
func (f *Fight) planMoves(ids []ID, to func(*Combatant) plan.Point) (Change, error) {
	if len(ids) == 0 || slices.ContainsFunc(ids, func(id ID) bool { return f.Find(id) == nil }) {
		return Change{}, errNoCombatant
	}
	moving := f.Followers(ids...)
	var change Change
	for _, id := range moving {
		who := f.Find(id)
		leader := f.leaderAmong(who, moving)
		spot := f.Scale().Snap(who.At().Plus(to(leader).Minus(leader.At())))
		if spot != who.At() {
			change.Combatants = append(change.Combatants, Swap[Combatant]{who, who.standingAt(spot)})
		}
	}
	change.Header = f.withoutTypedDistances(change.Combatants)
	change.Name = words.Compose(func(l words.Lang) string { return l.T("déplacement ({})", "moving {}", f.namesOf(l, ids)) })
	return change, nil
}

// leaderAmong returns the farthest of some combatants that one follows, at any
// remove, or itself. Those who follow each other in a ring all get the same.
func (f *Fight) leaderAmong(who *Combatant, among []ID) *Combatant {
	chain := []ID{who.ID}
	for slices.Contains(among, who.Follows) {
		if ring := slices.Index(chain, who.Follows); ring >= 0 {
			return f.Find(slices.Min(chain[ring:]))
		}
		who = f.Find(who.Follows)
		chain = append(chain, who.ID)
	}
	return who
}

// withoutTypedDistances returns the swap that ends the typed distances of
// those who have moved. It is zero if they had none.
func (f *Fight) withoutTypedDistances(moved []Swap[Combatant]) Swap[Header] {
	h := *f.Header
	h.Distances = f.Distances.clone()
	for pair := range f.Distances {
		a, b := pair.Members()
		if slices.ContainsFunc(moved, func(s Swap[Combatant]) bool { return s.After.ID == a || s.After.ID == b }) {
			h.Distances.set(pair, NoDistance)
		}
	}
	if len(h.Distances) == len(f.Distances) {
		return Swap[Header]{}
	}
	return Swap[Header]{f.Header, &h}
}

// namesOf names one combatant, or counts several.
func (f *Fight) namesOf(l words.Lang, ids []ID) string {
	if len(ids) == 1 && f.Anyone(ids[0]) != nil {
		return l.Called(f.Anyone(ids[0]).Name)
	}
	return l.Count(len(ids), words.Both("combattant", "combatant"), words.Both("combattants", "combatants"))
}

func (c Follow) plan(f *Fight) (Change, error) {
	leader := f.Find(c.Leader)
	if c.Leader != "" && leader == nil {
		return Change{}, errNoCombatant
	}
	if slices.Contains(f.Followers(c.Who), c.Leader) {
		return Change{}, words.New("On ne peut suivre ni soi-même, ni quelqu'un qui vous suit.",
			"Nobody can follow themselves, or someone who follows them.")
	}
	follow, err := f.editCombatant(c.Who, func(who *Combatant) (words.Message, error) {
		who.Follows = c.Leader
		if leader == nil {
			return words.New("séparation", "letting go"), nil
		}
		return words.Compose(func(l words.Lang) string { return l.T("suivre {}", "following {}", l.Called(leader.Name)) }), nil
	})
	if err != nil || leader == nil || leader.At().Minus(f.Find(c.Who).At()).Length() <= plan.Square {
		return follow, err
	}
	// Held or mounted, it is at its leader's side.
	beside := leader.At().Plus(plan.Point{X: plan.Square / 2})
	join, err := Move{[]ID{c.Who}, beside.Minus(f.Find(c.Who).At())}.plan(f.after(follow))
	both, _ := follow.Then(join) // the second was planned on the first
	return both, err
}
