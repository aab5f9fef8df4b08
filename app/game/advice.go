package game

import (
	"slices"

	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/rules/body"
	"github.com/mouche/mouche/rules/dice"
)

// A Purpose is whom a change serves.
type Purpose int

// The purposes, in the order that advice is given.
const (
	Helps    Purpose = iota // the shooter, by raising the chance to hit
	Aims                    // the shooter, by raising the chance of one part
	Protects                // the target
)

// A Change is one thing that could be done differently.
type Change struct {
	Purpose Purpose
	Label   string
	Hit     dice.Chance // the chance to hit once it is made
	Detail  string
	Do      link.Edit
}

// Advise returns the few changes that do most for each purpose, and none that does nothing.
func (d *Draft) Advise(l words.Lang) []Change {
	now, _ := d.Hit()
	changes := slices.DeleteFunc(d.Shot.Changes(l), func(c Change) bool {
		return c.Purpose == Helps && c.Hit.Cmp(now) <= 0 || c.Purpose == Protects && c.Hit.Cmp(now) >= 0
	})
	var advice []Change
	for purpose, most := range [...]int{Helps: 4, Aims: 2, Protects: 2} {
		for range most {
			best := -1
			for i, c := range changes {
				if c.Purpose == Purpose(purpose) && (best < 0 || c.beats(changes[best])) {
					best = i
				}
			}
			if best >= 0 {
				advice = append(advice, changes[best])
				changes = slices.Delete(changes, best, best+1)
			}
		}
	}
	return advice
}

func (c Change) beats(other Change) bool {
	order := c.Hit.Cmp(other.Hit)
	return c.Purpose == Helps && order > 0 || c.Purpose == Protects && order < 0
}

// Penalties returns a change for each modifier that hurts the shooter,
// which is one of the given sign. hit returns the chance to hit once the
// modifiers' sum has moved by so much.
func Penalties(l words.Lang, v link.Values, modifiers *link.Field, sign int, hit func(moved int) dice.Chance) []Change {
	var changes []Change
	for _, row := range modifiers.In(v).Rows {
		n := ModifierValue.Of(row.Cells)
		if n*sign <= 0 {
			continue
		}
		text := l.T("Sans le malus de {}", "Drop the {} penalty", words.Signed(n))
		if label := ModifierLabel.In(row.Cells).Text; label != "" {
			text = l.T("Sans « {} » ({})", "Drop “{}” ({})", label, words.Signed(n))
		}
		off := link.SwitchRow{Control: modifiers.Cell(row.Index, 0)}
		changes = append(changes, Change{Label: text, Hit: hit(-n), Do: off})
	}
	return changes
}

// Aiming returns the change of aiming at a part, given the chances of any
// hit and of that part.
func Aiming(l words.Lang, aim link.Select[body.Part], part body.Part, hit, there dice.Chance) Change {
	c := Change{Purpose: Aims, Label: l.T("Viser {}", "Aim at {}", l.The(part)), Hit: hit, Do: aim.Set(part)}
	if there.Cmp(hit) != 0 {
		c.Detail = l.T("dont {} {}", "of which {} {}", l.Percent(there), l.In(part))
	}
	return c
}
