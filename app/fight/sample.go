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
	var recruits []Command
	var holder ID
	for side, members := range [SideCount][]game.Member{b.Fight.Heroes, b.Fight.Foes, b.Fight.Neutrals} {
		for _, m := range members {
			for n, at := range m.At {
				recruit := Recruit{NewID(random), b.member(l, m, Side(side))}
				recruit.Like.Position = new(Position(at))
				if len(m.At) > 1 {
					recruit.Like.Name = Numbered(recruit.Like.Name, n+1)
					holder = recruit.ID
				}
				recruits = append(recruits, recruit)
				if m.Held {
					recruits = append(recruits, Follow{recruit.ID, holder})
				}
			}
		}
	}
	f, _, err := b.New(l.T("Embuscade au gué", "Ambush at the ford"), random).Apply(Several{Commands: recruits})
	return f, err
}

// member shares a sample's scores out between the combatant and its weapon.
// A key that is neither's stays with the combatant, whom it gets refused.
func (b *Rulebook) member(l words.Lang, m game.Member, side Side) Combatant {
	const hitPoints = 10 // the games give none, so these only show what a counter is for
	scores := link.ParseQuery(m.Stats)
	weapon := Weapon{Name: l.Say(m.Weapon), Stats: Stats{text: scores.Pick(b.Weapon...).Encode()}}
	counters := []Counter{{l.T("PV", "HP"), hitPoints}}
	if m.Ammo.Count > 0 {
		counters = append(counters, Counter{l.Say(m.Ammo.Name), m.Ammo.Count})
		weapon.Ammo = len(counters)
	}
	if m.Courage > 0 {
		counters = append(counters, Counter{CourageName, m.Courage})
	}

	own := scores.Merge(link.Form{}.Pick(b.Weapon...))
	c := Combatant{Name: l.Say(m.Name), Side: side, Stats: Stats{text: own.Encode()}.read(b.Stats)}
	c.setCounters(counters)
	if weapon.Name != "" {
		c.Weapons = []Weapon{weapon}
	}
	return c
}

// Blank returns a combatant with nothing but a name, for Recruit. A neutral has no weapon.
func Blank(name string, side Side) Combatant {
	c := Combatant{Name: name, Side: side}
	if side != Neutrals {
		c.Weapons = make([]Weapon, 1)
	}
	return c
}

// Renamed returns the fight under another ID and name, to be added beside
// others.
func (f *Fight) Renamed(id ID, name string) *Fight {
	h := *f.Header
	h.ID, h.Name, h.Binned = id, name, false
	return &Fight{Header: &h, Combatants: f.Combatants, Log: f.Log, Book: f.Book}
}
