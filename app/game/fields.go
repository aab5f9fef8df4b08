package game

import (
	"slices"

	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/rules/body"
)

// The fields that a shot of any game may carry when it comes from a fight.
var (
	ShooterName = aside("shooter", words.Both("Tireur", "Shooter"))
	FoeName     = aside("foe", words.Both("Cible", "Target"))
	// Ticket files the shot in its fight, once.
	Ticket = aside("ticket", words.Both("Identifiant", "Ticket"))
)

func aside(key string, label words.Text) *link.Field {
	return &link.Field{Key: key, Kind: link.Name, Role: link.Aside, Label: label}
}

// Fields completes a game's fields with those that every shot may carry,
// and with the spares of those that have one.
func Fields(own ...*link.Field) []*link.Field {
	fields := slices.Concat([]*link.Field{ShooterName, FoeName, Ticket}, own)
	for _, f := range own {
		if f.Spare != nil {
			fields = append(fields, f.Spare)
		}
	}
	return fields
}

// Metres is the unit of distances.
var Metres = &link.Unit{
	Symbol:    words.Both("m", "m"),
	Spellings: []string{"mètres", "metres", "meters", "mètre", "metre", "meter", "m"},
	Hundredth: []string{"centimètres", "centimetres", "centimeters", "cm"},
}

// Distance is the distance to the target, in metres.
var Distance = &link.Field{
	Key: "dist", Kind: link.Decimal, Role: link.Distance,
	Max: 10000_00, Step: 100, Default: "10", Unit: Metres,
	Label: words.Both("Distance", "Distance"),
}

// Number declares a whole number.
func Number(key string, role link.Role, low, high int, byDefault string, label words.Text) *link.Field {
	return &link.Field{Key: key, Role: role, Min: low, Max: high, Default: byDefault, Label: label}
}

// Die declares a die numbered from 1.
func Die(key string, sides int, label words.Text) *link.Field {
	return Number(key, link.Roll, 1, sides, "", label)
}

// Choose declares a choice whose first option is the default.
func Choose[T comparable](key string, role link.Role, label words.Text, options ...link.Meaning[T]) link.Select[T] {
	return link.NewSelect(link.Field{Key: key, Role: role, Label: label}, options...)
}

// Option declares one option of a choice, and the value that it stands for.
func Option[T comparable](key string, value T, fr, en string) link.Meaning[T] {
	return link.Meaning[T]{Key: key, Label: words.Text{fr, en}, Value: value}
}

// Varying returns a field that gives way to a variant under a condition.
func Varying(f *link.Field, when func(link.Values) bool, change func(*link.Field)) *link.Field {
	variant := f.Variant(change)
	return f.With(func(f *link.Field) {
		f.Vary = func(v link.Values) *link.Field {
			if when(v) {
				return variant
			}
			return nil
		}
	})
}

// TwoScores returns a field whose key stands for another score, with a
// label of its own, under a condition. Each keeps its value while the
// other is in use.
func TwoScores(f *link.Field, when func(link.Values) bool, other words.Text) *link.Field {
	spare := f.With(func(spare *link.Field) {
		spare.Key = "other" + f.Key
		spare.When = func(link.Values) bool { return false }
	})
	f = f.With(func(f *link.Field) { f.Spare = spare })
	return Varying(f, when, func(f *link.Field) { f.Label = other })
}

// Aim declares the part aimed at, given the option of aiming at none.
func Aim(none link.Meaning[body.Part], when func(link.Values) bool) link.Select[body.Part] {
	options := []link.Meaning[body.Part]{none}
	for _, part := range body.Parts() {
		name := words.Part(part)
		options = append(options, Option(part.String(), part, name[words.FR], name[words.EN]))
	}
	field := link.Field{Key: "aim", Label: words.Both("Viser", "Aim at"), When: when}
	return link.NewSelect(field, options...)
}
