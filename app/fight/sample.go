package fight

import (
	"io"

	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
)

// New returns a fight with nobody in it.
func New(g *game.Game, name string, random io.Reader) *Fight {
	return &Fight{Header: Header{ID: NewID(random), Name: name, Rules: g.Key, Round: 1}}
}

// Sample returns a game's sample fight.
func Sample(g *game.Game, l words.Lang, random io.Reader) *Fight {
	f := New(g, l.T("Embuscade au gué", "Ambush at the ford"), random)
	schema := SchemaOf(g, nil)
	for side, members := range [][]game.Member{g.Fight.Heroes, g.Fight.Foes} {
		for _, m := range members {
			stats := link.ParseQuery(m.Stats)
			c := Combatant{
				Name: l.Say(m.Name), Side: side, Stats: link.Read(schema.Stats, stats).Query(),
				Weapons: []Weapon{{l.Say(m.Weapon), link.Read(schema.Weapon, stats).Query()}},
			}
			for range max(1, m.Copies) {
				f.Combatants = append(f.Combatants, f.Join(c, random))
			}
		}
	}
	return f
}
