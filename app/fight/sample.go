package fight

import (
	"io"

	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
)

// New returns a fight with nobody in it.
func (b *Rulebook) New(name string, random io.Reader) *Fight {
	h := &Header{ID: NewID(random), Name: name, Rules: b.Key, Round: 1}
	b.readHeader(h)
	return &Fight{Header: h, Book: b}
}

// Sample returns the game's sample fight.
func (b *Rulebook) Sample(l words.Lang, random io.Reader) (*Fight, error) {
	f := b.New(l.T("Embuscade au gué", "Ambush at the ford"), random)
	for side, members := range [...][]game.Member{Characters: b.Fight.Heroes, Opponents: b.Fight.Foes} {
		for _, m := range members {
			like := b.member(l, m, Side(side))
			for range max(1, m.Copies) {
				var err error
				if f, _, err = f.Apply(Recruit{NewID(random), like}); err != nil {
					return nil, err
				}
			}
		}
	}
	return f, nil
}

// member shares a sample's scores out between the combatant and its weapon.
// A key that is neither's stays with the combatant, whom it gets refused.
func (b *Rulebook) member(l words.Lang, m game.Member, side Side) Combatant {
	scores := link.ParseQuery(m.Stats)
	weapon := scores.Pick(b.Weapon...)
	own := scores.Merge(link.Form{}.Pick(b.Weapon...))
	return Combatant{
		Name:    l.Say(m.Name),
		Side:    side,
		Stats:   Stats{text: own.Encode()},
		Weapons: []Weapon{{Name: l.Say(m.Weapon), Stats: Stats{text: weapon.Encode()}}},
	}
}

// Blank returns a combatant with nothing but a name, for Recruit.
func Blank(name string, side Side) Combatant {
	return Combatant{Name: name, Side: side, Weapons: make([]Weapon, 1)}
}

// Renamed returns the fight under another ID and name, to be added beside
// others.
func (f *Fight) Renamed(id ID, name string) *Fight {
	h := *f.Header
	h.ID, h.Name, h.Binned = id, name, false
	return &Fight{Header: &h, Combatants: f.Combatants, Log: f.Log, Book: f.Book}
}
