package link

import (
	"slices"
	"strings"

	"github.com/mouche/mouche/rules/dice"
)

// A Value is a field once read.
type Value struct {
	Text  string // as a link writes it; empty for a blank
	N     int
	Faces []int
	Rows  []Row // those that count
}

// A Row is one repeat of a Rows field.
type Row struct {
	Index int // in the form, where blank rows and those switched off count
	Cells Values
}

// Values holds the fields read. Each is reached through its Field.
type Values []keyed

type keyed struct {
	key string
	Value
}

// Dice returns the dice among the values.
func (v Values) Dice() dice.Table {
	table := dice.Table{}
	for _, value := range v {
		if value.Faces != nil {
			table[value.key] = value.Faces
		}
	}
	return table
}

// Text returns the row as a link writes it.
func (r Row) Text() string {
	cells := make([]string, 0, len(r.Cells))
	for _, cell := range r.Cells {
		if cell.Text != "" {
			cells = append(cells, cell.Text)
		}
	}
	return strings.Join(cells, ":")
}

// With returns the row with other text in a column, ready to be written.
func (r Row) With(column *Field, text string) Row {
	r.Cells = slices.Clone(r.Cells)
	for i := range r.Cells {
		if r.Cells[i].key == column.Key {
			r.Cells[i].Value = Value{Text: text}
		}
	}
	return r
}
