package fight

import (
	"slices"

	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/rules/plan"
)

// A Position is where a combatant stands, in centimetres.
type Position struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// At returns where the combatant stands. A character of a cast stands nowhere,
// which reads as the origin.
func (c *Combatant) At() plan.Point {
	if c.Position == nil {
		return plan.Point{}
	}
	return plan.Point(*c.Position)
}

// standingAt returns a copy of the combatant, somewhere else.
func (c *Combatant) standingAt(p plan.Point) *Combatant {
	moved := *c
	moved.Position = new(Position(p))
	return &moved
}

// Scale returns how the fight counts distances.
func (f *Fight) Scale() plan.Scale {
	if f.Book.Fight.Scale == nil {
		return plan.Metres
	}
	return f.Book.Fight.Scale(f.Scene.Values())
}

// Distance returns how far apart two combatants are, and whether that was
// typed rather than read from the map.
func (f *Fight) Distance(a, b *Combatant) (distance Distance, typed bool) {
	if typed := f.PairDistance(a.ID, b.ID); typed != NoDistance {
		return typed, true
	}
	return Distance(f.Scale().Between(a.At(), b.At())), false
}

// Followers returns some combatants, then all who follow them, at any remove.
func (f *Fight) Followers(leaders ...ID) []ID {
	all := slices.Clone(leaders)
	for i := 0; i < len(all); i++ {
		for _, c := range f.Combatants {
			if c.Follows == all[i] && !c.Binned && !slices.Contains(all, c.ID) {
				all = append(all, c.ID)
			}
		}
	}
	return all
}

// A Neighbour is someone who stands near a target, and their row in the shot.
type Neighbour struct {
	Who    *Combatant
	Row    string
	offset int
}

// A Crowd is those whom a miss could hit.
type Crowd struct {
	Entered []string    // the rows stored with the target, tied to no one
	Near    []Neighbour // from the map, the nearest to the line of fire first
	LeftOut []Neighbour // for whom the shot has no room
	Spared  []Neighbour // whom the game master has dismissed
}

// Rows returns the crowd as a shot holds it.
func (c Crowd) Rows() []string {
	rows := slices.Clone(c.Entered)
	for _, n := range c.Near {
		rows = append(rows, n.Row)
	}
	return rows
}

// Crowd returns the bystanders of a shot, but for some who are spared.
func (f *Fight) Crowd(shooter, foe *Combatant, spared ...ID) Crowd {
	field := f.Book.Crowd
	if field == nil {
		return Crowd{}
	}
	crowd := Crowd{Entered: foe.Stats.Form()[field.Key]}
	for _, c := range f.Combatants {
		if c.ID == shooter.ID || c.ID == foe.ID || !c.Standing() || c.Hidden {
			continue
		}
		row, offset, near := f.Book.Fight.Beside(shooter.At(), foe.someone(), c.someone())
		switch {
		case !near:
		case slices.Contains(spared, c.ID):
			crowd.Spared = append(crowd.Spared, Neighbour{c, row, offset})
		default:
			crowd.Near = append(crowd.Near, Neighbour{c, row, offset})
		}
	}
	slices.SortStableFunc(crowd.Near, func(a, b Neighbour) int { return a.offset - b.offset })
	room := min(max(field.Most-len(crowd.Entered), 0), len(crowd.Near))
	crowd.Near, crowd.LeftOut = crowd.Near[:room], crowd.Near[room:]
	return crowd
}

func (c *Combatant) someone() game.Someone {
	return game.Someone{Name: c.Name, At: c.At(), Stats: c.Stats.Values()}
}
