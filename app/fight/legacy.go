package fight

import (
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/rules/plan"
)

// Version 1 had no map. A pair stood at the distance typed for it, or else at
// the larger of its two usual distances, or else at a shot's default.

// A past is what version 1 says of a combatant beyond this version's keys.
type past struct{ usual Distance }

// FromVersion1 takes the usual distance out of the stats of a combatant fresh
// from that version, and keeps it for Settled.
func (b *Rulebook) FromVersion1(c *Combatant) {
	c.past = &past{NoDistance}
	form := link.ParseQuery(c.Stats.text)
	if !b.Ranged() || !form.Has(game.Distance.Key) {
		return
	}
	// One that cannot be read stays, and shows as a fault.
	if c.past.usual.UnmarshalText([]byte(form.Get(game.Distance.Key))) == nil {
		c.Stats = Stats{text: form.With(game.Distance.Key).Encode()}.read(b.Stats)
	}
}

func (c *Combatant) usualDistance() Distance {
	if c.past == nil {
		return NoDistance
	}
	return c.past.usual
}

// legacyTies returns the distances that version 1 gave a combatant, from those
// who are placed.
func (f *Fight) legacyTies(c *Combatant, placed ground) []tie {
	if c.past == nil || !f.Book.Ranged() {
		return nil
	}
	byDefault := Distance(game.Distance.Of(link.Read([]*link.Field{game.Distance}, nil).Values))
	var ties []tie
	for _, other := range placed {
		distance := f.PairDistance(c.ID, other.ID)
		if distance == NoDistance {
			distance = max(c.usualDistance(), other.usualDistance())
		}
		if distance == NoDistance && other.past != nil {
			distance = byDefault
		}
		if distance != NoDistance && c.Side.Opposes(other.Side) {
			ties = append(ties, tie{other, distance})
		}
	}
	return ties
}

// legacyRoom returns how far apart a fight of version 1 is laid out. Nobody
// may become a bystander who was not one.
func (f *Fight) legacyRoom() int {
	if f.Book.Crowd != nil {
		return elbowRoom
	}
	return plan.Square
}
