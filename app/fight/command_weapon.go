package fight

import (
	"slices"

	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
)

// The commands on weapons.

// An Arm is one of a combatant's weapons, counted from 0.
type Arm struct {
	Who    ID
	Weapon int
}

// Hold puts a weapon in hand.
type Hold struct{ Arm }

// AddWeapon adds a copy of a weapon without its name, or a first one, and puts it in hand.
type AddWeapon struct{ Arm }

// AddNamedWeapon is AddWeapon, with a name for the copy.
type AddNamedWeapon struct {
	Arm
	Name string
}

// DropWeapon removes a weapon.
type DropWeapon struct{ Arm }

// RenameWeapon gives a weapon a name.
type RenameWeapon struct {
	Arm
	Name string
}

// SetWeapon changes some of a weapon's stats.
type SetWeapon struct {
	Arm
	Scores link.Form
}

func (Hold) Verb() string      { return "hold" }
func (AddWeapon) Verb() string { return "add-weapon" }

// InHand returns the combatant's weapon in hand, for a command.
func (c *Combatant) InHand() Arm { return Arm{c.ID, c.Held} }

func (f *Fight) editArm(arm Arm, edit func(*Combatant) (words.Message, error)) (Change, error) {
	return f.editCombatant(arm.Who, func(who *Combatant) (words.Message, error) {
		if arm.Weapon < 0 || arm.Weapon >= len(who.Weapons) {
			return words.Message{}, words.New("Cette arme n'est plus là.", "This weapon is no longer there.")
		}
		return edit(who)
	})
}

func (c Hold) plan(f *Fight) (Change, error) {
	return f.editArm(c.Arm, func(who *Combatant) (words.Message, error) {
		who.Held = c.Weapon
		return words.New("changement d'arme", "change of weapon"), nil
	})
}

func (c AddWeapon) plan(f *Fight) (Change, error) { return AddNamedWeapon{Arm: c.Arm}.plan(f) }

func (c AddNamedWeapon) plan(f *Fight) (Change, error) {
	return f.editCombatant(c.Who, func(who *Combatant) (words.Message, error) {
		if len(who.Weapons) >= MaxWeapons {
			return words.Message{}, words.New("Un combattant porte {} armes au plus.",
				"A combatant carries {} weapons at most.", words.Int(MaxWeapons))
		}
		added := Weapon{Name: c.Name, Stats: Stats{}.read(f.Book.Weapon)}
		if c.Weapon >= 0 && c.Weapon < len(who.Weapons) {
			added.Stats = who.Weapons[c.Weapon].Stats
		}
		who.Held = len(who.Weapons)
		who.Weapons = append(who.Weapons, added)
		return words.New("ajout d'une arme", "adding a weapon"), nil
	})
}

func (c DropWeapon) plan(f *Fight) (Change, error) {
	return f.editArm(c.Arm, func(who *Combatant) (words.Message, error) {
		who.Weapons = slices.Delete(who.Weapons, c.Weapon, c.Weapon+1)
		if who.Held >= c.Weapon {
			who.Held = max(who.Held-1, 0)
		}
		return words.New("retrait d'une arme", "removing a weapon"), nil
	})
}

func (c RenameWeapon) plan(f *Fight) (Change, error) {
	return f.editArm(c.Arm, func(who *Combatant) (words.Message, error) {
		who.Weapons[c.Weapon].Name = c.Name
		return words.New("nom de l'arme", "weapon name"), nil
	})
}

func (c SetWeapon) plan(f *Fight) (Change, error) {
	return f.editArm(c.Arm, func(who *Combatant) (words.Message, error) {
		stats := who.Weapons[c.Weapon].Stats.with(c.Scores)
		who.Weapons[c.Weapon].Stats = stats
		return words.Compose(func(l words.Lang) string { return labelOf(l, f.Book.Weapon, c.Scores, stats) }), nil
	})
}
