package fight

import (
	"slices"

	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/game/all"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
)

// The fields that a fight adds to its game's.
var (
	NameField       = &link.Field{Key: "name", Kind: link.Name, Label: words.Both("Nom", "Name")}
	WeaponNameField = &link.Field{Key: "weaponname", Kind: link.Name, Label: words.Both("Nom de l'arme", "Weapon name")}
	SideField       = game.Choose("side", link.Once, words.Both("Camp", "Side"),
		game.Option("0", Characters, "Personnages", "Characters"),
		game.Option("1", Opponents, "Adversaires", "Opponents"))

	// The lasting modifiers: on every shot, on a combatant's shots, and on
	// the shots at it.
	SceneModifiers = lasting("mod", words.Both("Modificateurs de la scène", "Scene modifiers"))
	Shoots         = lasting("shoots", words.Both("Quand il ou elle tire", "When shooting"))
	ShotAt         = lasting("shotat", words.Both("Quand on lui tire dessus", "When shot at"))
)

func lasting(key string, label words.Text) *link.Field {
	return game.Modifiers(key, label, words.Both("négatif = gêne le tireur", "negative hurts the shooter"))
}

// A Rulebook is a game, with its fields sorted by where a fight keeps them.
type Rulebook struct {
	*game.Game
	Scene, Stats, Weapon []*link.Field
}

// Rulebooks holds the rulebook of each game.
type Rulebooks []*Rulebook

// NewRulebooks returns the rulebooks of some games.
func NewRulebooks(games all.Games) Rulebooks {
	books := make(Rulebooks, len(games))
	for i, g := range games {
		books[i] = newRulebook(g)
	}
	return books
}

// Find returns the rulebook of a game's exact key, or nil.
func (books Rulebooks) Find(key string) *Rulebook {
	if i := slices.IndexFunc(books, func(b *Rulebook) bool { return b.Key == key }); i >= 0 {
		return books[i]
	}
	return nil
}

func (books Rulebooks) games() all.Games {
	games := make(all.Games, len(books))
	for i, b := range books {
		games[i] = b.Game
	}
	return games
}

func newRulebook(g *game.Game) *Rulebook {
	b := &Rulebook{Game: g, Scene: []*link.Field{SceneModifiers}}
	// A combatant keeps its scores whatever it holds, each under a key of
	// its own.
	always := func(f *link.Field) {
		f.When = nil
		f.Spare = nil
	}
	for _, f := range g.Fields {
		switch f.Role {
		case link.Scene, link.Reading:
			b.Scene = append(b.Scene, f.Variant(always))
		case link.Shooter, link.Target:
			if !g.IsSpare(f) {
				b.Stats = append(b.Stats, f.Variant(always))
			}
		case link.Distance:
			b.Stats = append(b.Stats, usualDistance(f))
		case link.Weapon:
			b.Weapon = append(b.Weapon, f)
		case link.Once, link.Roll, link.Aside:
		}
	}
	b.Stats = slices.Concat(b.Stats, g.Fight.Kept, []*link.Field{Shoots, ShotAt})
	return b
}

func usualDistance(distance *link.Field) *link.Field {
	return distance.Variant(func(f *link.Field) {
		f.Default = ""
		f.Start = 10_00
		f.Label = words.Both("Distance habituelle", "Usual distance")
		f.Hint = words.Both("un tir prend la plus grande des deux", "a shot uses the larger of the two")
	})
}

// DistanceField returns the distance of a shot, in the unit of the fight's
// scene. It is nil in a game without distances.
func (f *Fight) DistanceField() *link.Field {
	field := link.Find(f.Book.Fields, game.Distance.Key)
	if field == nil {
		return nil
	}
	return field.AsIn(f.Scene.Values())
}

// StatsFields returns the fields of a combatant's stats, with the distance
// in the unit of the fight's scene.
func (f *Fight) StatsFields() []*link.Field {
	fields := slices.Clone(f.Book.Stats)
	for i, field := range fields {
		if field.Role == link.Distance {
			fields[i] = usualDistance(f.DistanceField())
		}
	}
	return fields
}

// KeptAs returns the field in which a combatant keeps one of those of the
// shots at it, given the shooter's weapon.
func (b *Rulebook) KeptAs(f *link.Field, weapon Weapon) *link.Field {
	if b.Fight.Source == nil {
		return f
	}
	return b.Fight.Source(f, weapon.Stats.Values())
}
