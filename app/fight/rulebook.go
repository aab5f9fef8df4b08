package fight

import (
	"cmp"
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
		game.Option("1", Opponents, "Adversaires", "Opponents"),
		game.Option("2", Neutrals, "Neutres", "Neutrals"))
	NoteField = &link.Field{
		Key: "note", Kind: link.Note,
		Label: words.Both("Note", "Note"), Hint: words.Both("pour le meneur seul", "for the game master alone"),
	}
)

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
		case link.Weapon:
			b.Weapon = append(b.Weapon, f)
		case link.Distance, link.Once, link.Roll, link.Aside:
		}
	}
	b.Stats = slices.Concat(b.Stats, g.Fight.Kept, []*link.Field{Shoots, ShotAt, Counters, endings})
	b.Scene = slices.Concat(b.Scene, g.Fight.Scene, []*link.Field{endings})
	return b
}

// SceneForm returns the fields of a scene that have a control.
func (b *Rulebook) SceneForm() []*link.Field { return b.Scene[:len(b.Scene)-1] }

// Ranged reports whether distance counts in the game.
func (b *Rulebook) Ranged() bool { return link.Find(b.Fields, game.Distance.Key) != nil }

// BystanderName returns the name in a row of the game's Crowd.
func (b *Rulebook) BystanderName(row link.Row) string {
	return b.Crowd.Columns[len(b.Crowd.Columns)-1].In(row.Cells).Text
}

// DistanceField returns the field of a distance in the fight's unit.
func (f *Fight) DistanceField() *link.Field {
	return cmp.Or(link.Find(f.Book.Fields, game.Distance.Key), game.Distance).AsIn(f.Scene.Values())
}

// KeptAs returns the field in which a combatant keeps one of those of the
// shots at it, given the shooter's weapon.
func (b *Rulebook) KeptAs(f *link.Field, weapon Weapon) *link.Field {
	if b.Fight.Source == nil {
		return f
	}
	return b.Fight.Source(f, weapon.Stats.Values())
}

// WeaponKind names a weapon by its first choice, for one that has no name.
func (b *Rulebook) WeaponKind(l words.Lang, w Weapon) string {
	for _, f := range b.Weapon {
		if f.Kind == link.Choice {
			return l.Say(f.Options[f.Of(w.Stats.Values())].Label)
		}
	}
	return ""
}
