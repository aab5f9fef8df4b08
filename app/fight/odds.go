package fight

import (
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/rules/dice"
)

// An Obstacle is why one combatant has no shot at another.
type Obstacle int

// The obstacles. Clear is none.
const (
	Clear Obstacle = iota
	OutOfRange
	Unseen
	Faulty // a value needs correcting
)

// Say words the obstacle.
func (o Obstacle) Say(l words.Lang) string {
	return l.Say([...]words.Text{
		OutOfRange: words.Both("hors de portée", "out of range"),
		Unseen:     words.Both("hors de vue", "out of sight"),
		Faulty:     words.Both("à corriger", "to correct"),
	}[o])
}

// Odds are what the map and the grid show of a shot.
type Odds struct {
	game.Band
	Obstacle Obstacle
	Distance Distance
	Typed    bool // that distance is not the map's
}

// Possible reports whether there is a shot.
func (o Odds) Possible() bool { return o.Obstacle == Clear }

// An OddsCache remembers each setup's odds at every distance. So a move works
// nothing out again, and nor does a copy of a combatant.
type OddsCache struct{ known map[setupKey]game.Ranges }

type setupKey struct {
	book                        *Rulebook
	round                       int
	scene, shooter, foe, weapon string
}

// Ranges returns a setup's odds at every distance. It has no band if a value needs correcting.
func (c *OddsCache) Ranges(s Setup) game.Ranges {
	key := setupKey{s.book, s.round, s.scene.text, s.shooter.text, s.foe.text, s.weapon.Stats.text}
	ranges, known := c.known[key]
	if known {
		return ranges
	}
	if c.known == nil || len(c.known) > MaxCombatants*MaxCombatants {
		c.known = map[setupKey]game.Ranges{}
	}
	if sheet := link.Read(s.book.Fields, s.form()); len(sheet.Errors) == 0 {
		ranges = s.book.Read(sheet.Values).Ranges()
	}
	c.known[key] = ranges
	return ranges
}

// Odds returns the odds of one combatant on another.
func (c *OddsCache) Odds(f *Fight, who, foe *Combatant) Odds {
	var odds Odds
	odds.Distance, odds.Typed = f.Distance(who, foe)
	ranges := c.Ranges(f.Setup(who, foe))
	band, inRange := ranges.At(int(odds.Distance))
	switch {
	case ranges.Bands == nil, odds.Distance%100 != 0 && f.DistanceField().Whole:
		odds.Obstacle = Faulty
	case ranges.Unseen:
		odds.Obstacle = Unseen
	case !inRange:
		odds.Obstacle = OutOfRange
	default:
		odds.Band = band
	}
	return odds
}

// AnyHit returns the chance that at least one of some shots hits.
func AnyHit(shots []Odds) dice.Chance {
	none := dice.Of(1, 1)
	for _, shot := range shots {
		none = none.And(shot.Hit.Not())
	}
	return none.Not()
}

// Threats returns the shots that the other side could make at a combatant.
func (c *OddsCache) Threats(f *Fight, who *Combatant) []Odds {
	var shots []Odds
	for _, shooter := range f.Combatants {
		if shooter.Side == Neutrals || !shooter.Side.Opposes(who.Side) || !shooter.Standing() || !shooter.Armed() {
			continue
		}
		if odds := c.Odds(f, shooter, who); odds.Possible() {
			shots = append(shots, odds)
		}
	}
	return shots
}
