package game

import (
	"strings"

	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
)

// The columns of a list of modifiers.
var (
	ModifierValue = Number("value", link.Once, -40, 40, "0", words.Both("Valeur", "Value"))
	ModifierLabel = &link.Field{Key: "label", Kind: link.Name, Label: words.Both("Motif", "Label")}
)

// MaxModifiers is how many modifiers a shot may have.
const MaxModifiers = 12

// Modifiers declares a list of labelled bonuses and penalties.
func Modifiers(key string, label, hint words.Text) *link.Field {
	return &link.Field{
		Key: key, Kind: link.Rows, Most: MaxModifiers, Label: label, Hint: hint,
		Columns: []*link.Field{ModifierValue, ModifierLabel},
	}
}

// Total adds up a list of modifiers.
func Total(modifiers link.Value) int {
	sum := 0
	for _, row := range modifiers.Rows {
		sum += ModifierValue.Of(row.Cells)
	}
	return sum
}

// Terms writes a list of modifiers as the rest of a sum: " − 2 (Nuit)".
func Terms(modifiers link.Value) string {
	var text strings.Builder
	for _, row := range modifiers.Rows {
		if n := ModifierValue.Of(row.Cells); n != 0 {
			text.WriteString(Term(n, ModifierLabel.In(row.Cells).Text))
		}
	}
	return text.String()
}

// Term writes one term that follows another in a sum, with its label if
// it has one.
func Term(n int, label string) string {
	if label == "" {
		return words.Plus(n)
	}
	return words.Plus(n) + words.NBSP + "(" + label + ")"
}
