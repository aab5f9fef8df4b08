package fight

import (
	"maps"
	"slices"

	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
)

// Revert takes a change back. It leaves alone whatever has changed since in
// other scores, and is refused if the same ones have.
type Revert struct{ Change Change }

// ErrChangedSince refuses to take back what has since been changed again.
var ErrChangedSince = words.New("Un autre onglet a modifié cela depuis : rien n'a changé.",
	"Another tab has changed this since, so nothing was changed.")

func (c Revert) plan(f *Fight) (Change, error) {
	var m merger
	back := Change{Name: c.Change.Name}
	if swap := c.Change.Header; swap.After != nil {
		back.Header = Swap[Header]{f.Header, m.header(f.Header, swap.After, swap.Before)}
	}
	for _, swap := range c.Change.Combatants {
		now := f.Anyone(swap.Record().ID)
		back.Combatants = append(back.Combatants, reverted(&m, now, swap, m.combatant))
	}
	for _, swap := range c.Change.Entries {
		now := f.Entry(swap.Record().ID)
		back.Entries = append(back.Entries, reverted(&m, now, swap, m.entry))
	}
	if m.clash {
		return Change{}, ErrChangedSince
	}
	return back, nil
}

func reverted[T Record](m *merger, now *T, swap Swap[T], merge func(now, from, to *T) *T) Swap[T] {
	switch {
	case same(now, swap.After):
		return Swap[T]{now, swap.Before}
	case now == nil || swap.Before == nil || swap.After == nil:
		m.clash = m.clash || !same(now, swap.Before)
		return Swap[T]{}
	}
	return Swap[T]{now, merge(now, swap.After, swap.Before)}
}

// A merger makes, on a record as it is now, the changes that lead from one
// version of it to another. Where both have changed a value, that is a
// clash, and the other version wins.
type merger struct{ clash bool }

// MergeHeader returns now, with the changes that lead from one header to
// another.
func MergeHeader(now, from, to *Header) *Header { return new(merger).header(now, from, to) }

// MergeCombatant is MergeHeader for a combatant.
func MergeCombatant(now, from, to *Combatant) *Combatant {
	merged := new(merger).combatant(now, from, to)
	merged.mend() // the two may disagree on the weapons
	return merged
}

// MergeEntry is MergeHeader for an entry.
func MergeEntry(now, from, to *Entry) *Entry { return new(merger).entry(now, from, to) }

func value[T comparable](m *merger, now, from, to T) T {
	if from == to {
		return now
	}
	m.clash = m.clash || now != from && now != to
	return to
}

func (m *merger) header(now, from, to *Header) *Header {
	h := *now
	h.Name = value(m, now.Name, from.Name, to.Name)
	h.Round = value(m, now.Round, from.Round, to.Round)
	h.Binned = value(m, now.Binned, from.Binned, to.Binned)
	if !slices.Equal(from.Awaited, to.Awaited) {
		h.Awaited = spliced(m, now.Awaited, from.Awaited, to.Awaited, func(a, b string) bool { return a == b })
	}
	h.Scene = m.stats(now.Scene, from.Scene, to.Scene)
	pairs := slices.AppendSeq(slices.Collect(maps.Keys(from.Distances)), maps.Keys(to.Distances))
	for _, pair := range pairs {
		a, b := pair.Members()
		if was, is := from.PairDistance(a, b), to.PairDistance(a, b); was != is {
			h.setDistance(pair, value(m, now.PairDistance(a, b), was, is))
		}
	}
	return &h
}

func (m *merger) combatant(now, from, to *Combatant) *Combatant {
	c := *now
	c.Name = value(m, now.Name, from.Name, to.Name)
	c.Side = value(m, now.Side, from.Side, to.Side)
	c.Place = value(m, now.Place, from.Place, to.Place)
	c.Follows = value(m, now.Follows, from.Follows, to.Follows)
	c.Hidden = value(m, now.Hidden, from.Hidden, to.Hidden)
	c.Passed = value(m, now.Passed, from.Passed, to.Passed)
	c.Note = value(m, now.Note, from.Note, to.Note)
	if at := value(m, now.At(), from.At(), to.At()); at != now.At() {
		c.Position = new(Position(at))
	}
	c.Out = value(m, now.Out, from.Out, to.Out)
	c.Held = value(m, now.Held, from.Held, to.Held)
	c.Binned = value(m, now.Binned, from.Binned, to.Binned)
	c.Stats = m.stats(now.Stats, from.Stats, to.Stats)
	c.Weapons = m.weapons(now.Weapons, from.Weapons, to.Weapons)
	return &c
}

func (m *merger) entry(now, from, to *Entry) *Entry {
	e := *now
	e.Shot = value(m, now.Shot, from.Shot, to.Shot)
	e.Was = value(m, now.Was, from.Was, to.Was)
	e.Dice = value(m, now.Dice, from.Dice, to.Dice)
	e.Struck = value(m, now.Struck, from.Struck, to.Struck)
	e.Healed = value(m, now.Healed, from.Healed, to.Healed)
	e.Spent = value(m, now.Spent, from.Spent, to.Spent)
	if e.Shot != now.Shot { // these go with the link
		e.Mark, e.Stray = to.Mark, to.Stray
	}
	return &e
}

func (m *merger) weapons(now, from, to []Weapon) []Weapon {
	if len(now) != len(from) || len(from) != len(to) {
		return spliced(m, now, from, to, func(a, b Weapon) bool {
			return a.Name == b.Name && a.Stats.text == b.Stats.text && a.Ammo == b.Ammo
		})
	}
	weapons := make([]Weapon, len(now))
	for i := range now {
		weapons[i].Name = value(m, now[i].Name, from[i].Name, to[i].Name)
		weapons[i].Ammo = value(m, now[i].Ammo, from[i].Ammo, to[i].Ammo)
		weapons[i].Stats = m.stats(now[i].Stats, from[i].Stats, to[i].Stats)
	}
	return weapons
}

func (m *merger) stats(now, from, to Stats) Stats {
	switch from.text {
	case to.text:
		return now
	case now.text:
		return to
	}
	patch := link.Form{}
	for _, f := range now.sheet.Declared() {
		current, was, is := now.Form()[f.Key], from.Form()[f.Key], to.Form()[f.Key]
		switch {
		case slices.Equal(was, is):
		case f.Kind == link.Rows:
			patch[f.Key] = spliced(m, current, was, is, func(a, b string) bool { return a == b })
		default:
			key := f.Key
			patch[key] = []string{value(m, now.Form().Get(key), from.Form().Get(key), to.Form().Get(key))}
		}
	}
	return now.with(patch)
}

// spliced merges lists. The stretch in which from differs from to is looked
// for in now, as near as can be to where it was, and replaced.
func spliced[T string | Weapon](m *merger, now, from, to []T, equal func(a, b T) bool) []T {
	start := 0
	for start < min(len(from), len(to)) && equal(from[start], to[start]) {
		start++
	}
	old, fresh := from[start:], to[start:]
	for len(old) > 0 && len(fresh) > 0 && equal(old[len(old)-1], fresh[len(fresh)-1]) {
		old, fresh = old[:len(old)-1], fresh[:len(fresh)-1]
	}
	for away := range max(len(now), start) + 1 {
		for _, at := range [...]int{start - away, start + away} {
			end := at + len(old)
			if at >= 0 && end <= len(now) && slices.EqualFunc(now[at:end], old, equal) {
				return slices.Concat(now[:at], fresh, now[end:])
			}
		}
	}
	m.clash = true
	return to
}
