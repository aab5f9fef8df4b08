package game

import (
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/rules/body"
	"github.com/mouche/mouche/rules/dice"
)

// Keys that mean the same in every game.
const (
	AimKey      = "aim"
	DistanceKey = "dist"
	ShooterKey  = "shooter" // who shoots, in a shot sent from a fight
	FoeKey      = "foe"     // at whom
	TicketKey   = "ticket"  // which files the shot in its fight, once
)

// Fields completes a game's fields with those that every shot may carry.
func Fields(own ...*link.Field) []*link.Field {
	return append([]*link.Field{
		{Key: ShooterKey, Kind: link.Name, Role: link.Aside, Label: words.Both("Tireur", "Shooter")},
		{Key: FoeKey, Kind: link.Name, Role: link.Aside, Label: words.Both("Cible", "Target")},
		{Key: TicketKey, Kind: link.Name, Role: link.Aside, Label: words.Both("Identifiant", "Ticket")},
	}, own...)
}

// Metres is the unit of distances.
func Metres() *link.Unit {
	return &link.Unit{Symbol: words.Both("m", "m"), Spellings: []string{"mètres", "metres", "meters", "mètre", "metre", "meter", "m"}}
}

// Number declares a whole number.
func Number(key string, role link.Role, low, high int, byDefault string, label words.Text) *link.Field {
	return &link.Field{Key: key, Role: role, Min: low, Max: high, Default: byDefault, Label: label}
}

// Choose declares a choice whose first option is the default.
func Choose(key string, role link.Role, label words.Text, options ...link.Option) *link.Field {
	return &link.Field{Key: key, Kind: link.Choice, Role: role, Label: label, Options: options}
}

// Option declares one option of a choice.
func Option(key, fr, en string) link.Option { return link.Option{Key: key, Label: words.Text{fr, en}} }

// Die declares a die numbered from 1.
func Die(key string, sides int, label words.Text) *link.Field {
	return Number(key, link.Roll, 1, sides, "", label)
}

// Distance declares the distance to the target, in metres.
func Distance() *link.Field {
	return &link.Field{
		Key: DistanceKey, Kind: link.Decimal, Role: link.Distance, Max: 10000_00, Step: 100, Default: "10", Unit: Metres(),
		Label: words.Both("Distance", "Distance"),
	}
}

// Modifier declares the value of one modifier.
func Modifier() *link.Field {
	return Number("value", link.Once, -40, 40, "", words.Both("Valeur", "Value"))
}

// Modifiers declares a list of labelled bonuses and penalties.
func Modifiers(key string, label, hint words.Text) *link.Field {
	return &link.Field{Key: key, Kind: link.Rows, Most: 12, Fresh: "0", Label: label, Hint: hint, Columns: []*link.Field{
		Modifier(),
		{Key: "label", Kind: link.Name, Label: words.Both("Motif", "Label")},
	}}
}

// Aim declares the part aimed at. Its options are in the order of body.Part.
func Aim(none link.Option) *link.Field {
	f := Choose(AimKey, link.Once, words.Both("Viser", "Aim at"), none)
	for _, part := range body.Parts() {
		f.Options = append(f.Options, link.Option{Key: part.String(), Label: words.Part(part)})
	}
	return f
}

// AimAt aims at a part, or stops aiming.
func AimAt(part body.Part) link.Action {
	if part == body.None {
		return link.Set(AimKey, "")
	}
	return link.Set(AimKey, part.String())
}

// ToggleAim returns what tapping a part does: aim at it, or stop aiming at it.
func ToggleAim(aimed body.Part) func(body.Part) link.Action {
	return func(part body.Part) link.Action {
		if part == aimed {
			part = body.None
		}
		return AimAt(part)
	}
}

// PartChoices returns a button for each part, with its chance.
func PartChoices(l words.Lang, aimed body.Part, chances [body.Count]dice.Chance) (choices []Choice) {
	for _, part := range []body.Part{body.RightArm, body.Head, body.LeftArm, body.RightLeg, body.Torso, body.LeftLeg} {
		choices = append(choices, Choice{l.Say(words.Part(part)), l.Percent(chances[part]), part == aimed, ToggleAim(aimed)(part)})
	}
	return choices
}

// Total adds up a list of modifiers.
func Total(modifiers link.Value) (sum int) {
	for _, row := range modifiers.Rows {
		sum += row.Cells[0].N
	}
	return sum
}

// Terms writes a list of modifiers as the rest of a sum: " − 2 (Nuit)".
func Terms(modifiers link.Value) (text string) {
	for _, row := range modifiers.Rows {
		if row.Cells[0].N != 0 {
			text += Term(row.Cells[0].N, row.Cells[1].Text)
		}
	}
	return text
}

// Term writes one term that follows another in a sum, with its label if it has one.
func Term(n int, label string) string {
	if label == "" {
		return words.Plus(n)
	}
	return words.Plus(n) + words.NBSP + "(" + label + ")"
}

// Table returns the dice among a shot's values.
func Table(v link.Values) dice.Table {
	table := dice.Table{}
	for key, value := range v {
		if value.Faces != nil {
			table[key] = value.Faces
		}
	}
	return table
}

// NewPad returns a pad of the faces from low to high.
func NewPad(die, prompt string, low, high int, table dice.Table, cell func(face int) (string, Tone)) Pad {
	pad := Pad{die, prompt, make([]Cell, 0, high-low+1)}
	rolled, ok := table.Total(die)
	for face := low; face <= high; face++ {
		caption, tone := cell(face)
		pad.Cells = append(pad.Cells, Cell{face, caption, tone, ok && face == rolled})
	}
	return pad
}

// HitOrMiss words the cell of a roll that only hits or misses.
func HitOrMiss(l words.Lang, hit bool) (string, Tone) {
	if hit {
		return l.T("touché", "hit"), 3
	}
	return l.T("raté", "miss"), Miss
}

// Headline words a verdict.
func Headline(l words.Lang, hit bool, part body.Part) string {
	switch {
	case !hit:
		return l.T("Raté", "Miss")
	case part == body.None:
		return l.T("Touché", "Hit")
	}
	return l.T("Touché {}", "Hit {}", l.In(part))
}

// LocationPad asks for the die of a location table.
func LocationPad(l words.Lang, die string, chart body.Chart) Pad {
	prompt := l.T("Localisation : lancez 1d{}", "Location: roll 1d{}", words.Int(chart.Sides()))
	return NewPad(die, prompt, 1, chart.Sides(), nil, func(face int) (string, Tone) { return l.Short(chart.At(face)), Plain })
}

// LocationTable lays a location table out for the rules page.
func LocationTable(l words.Lang, chart body.Chart) [][]string {
	table := [][]string{{l.T("Partie", "Part"), "d" + words.Int(chart.Sides())}}
	for _, span := range chart {
		table = append(table, []string{l.Say(words.Part(span.Part)), words.Span(span.Low, span.High)})
	}
	return table
}

// If returns a Field.Vary that picks the variant when a choice is not on its first option.
func If(key string, variant *link.Field) func(link.Values) *link.Field {
	return func(v link.Values) *link.Field {
		if v.N(key) == 0 {
			return nil
		}
		return variant
	}
}
