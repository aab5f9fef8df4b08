package fight

import (
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
)

// The keys that a fight adds to its game's.
const (
	NameKey       = "name"
	SideKey       = "side"
	WeaponNameKey = "weaponname"
	SceneKey      = "mod"    // modifiers on every shot
	ShootsKey     = "shoots" // on a combatant's shots
	ShotAtKey     = "shotat" // on shots at a combatant
)

// A Schema sorts a game's fields by where a fight keeps them.
type Schema struct {
	Scene, Stats, Weapon []*link.Field
}

// SchemaOf returns the schema of a game, with distances in the unit of a scene.
func SchemaOf(g *game.Game, scene link.Form) Schema {
	lasting := func(key string, label words.Text) *link.Field {
		return game.Modifiers(key, label, words.Both("négatif = gêne le tireur", "negative hurts the shooter"))
	}
	s := Schema{Scene: []*link.Field{lasting(SceneKey, words.Both("Modificateurs de la scène", "Scene modifiers"))}}
	for _, f := range g.Fields {
		always := func(f *link.Field) { f.When = nil } // a combatant keeps its scores whatever it holds
		switch f.Role {
		case link.Scene, link.Reading:
			s.Scene = append(s.Scene, f.Variant(always))
		case link.Shooter, link.Target:
			s.Stats = append(s.Stats, f.Variant(always))
		case link.Distance:
			s.Stats = append(s.Stats, link.Read(g.Fields, scene).Field(f.Key).Variant(func(f *link.Field) {
				f.Default, f.Start, f.Label = "", 10_00, words.Both("Distance habituelle", "Usual distance")
				f.Hint = words.Both("un tir prend la plus grande des deux", "a shot uses the larger of the two")
			}))
		case link.Weapon:
			s.Weapon = append(s.Weapon, f)
		case link.Once, link.Roll, link.Aside:
		}
	}
	s.Stats = append(append(s.Stats, g.Fight.Kept...),
		lasting(ShootsKey, words.Both("Quand il ou elle tire", "When shooting")), lasting(ShotAtKey, words.Both("Quand on lui tire dessus", "When shot at")))
	return s
}

// NameField declares the name of a fight or a combatant.
func NameField() *link.Field {
	return &link.Field{Key: NameKey, Kind: link.Name, Label: words.Both("Nom", "Name")}
}

// WeaponNameField declares the name of a weapon.
func WeaponNameField() *link.Field {
	return &link.Field{Key: WeaponNameKey, Kind: link.Name, Label: words.Both("Nom de l'arme", "Weapon name")}
}

// SideField declares a combatant's side.
func SideField() *link.Field {
	return game.Choose(SideKey, link.Once, words.Both("Camp", "Side"), game.Option("0", "Personnages", "Characters"), game.Option("1", "Adversaires", "Opponents"))
}

// Put returns a query with one key's texts replaced.
func Put(query, key string, texts []string) string {
	return link.ParseQuery(query).With(key, texts...).Encode()
}
