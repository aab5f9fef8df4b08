// Package link reads and writes the fields of a shot. Links and forms share it:
// a field is declared once, and its parsing, its errors and its place in a link follow.
package link

import "github.com/mouche/mouche/app/words"

// MaxName is the most characters in a name or a label.
const MaxName = 40

// A Kind is a field's syntax.
type Kind int

// The kinds of field.
const (
	Integer Kind = iota
	Decimal      // held in hundredths
	Choice       // held as the index of an option; the first is the default unless one is given
	Name         // free text
	Rows         // repeats; each row is its Columns, joined by colons
	Faces        // any number of dice, up to Most
	TwoDice      // the total of two dice, or both faces
)

// A Role says whose a field is, which decides where a fight keeps it.
type Role int

// The roles.
const (
	Once     Role = iota // this shot's alone
	Shooter              // a score
	Weapon               // a weapon, or a score that depends on the weapon
	Target               // what a combatant is like when shot at
	Distance             // between the two
	Scene                // the same for everyone
	Reading              // a switch between readings of the rules
	Roll                 // dice
	Aside                // travels in the link but is no part of the rules
)

// A Unit is written after a number, and may be typed there.
type Unit struct {
	Symbol    words.Text
	Spellings []string // lower case, longest first
}

// An Option is one value of a Choice.
type Option struct {
	Key   string
	Label words.Text
}

// A Field declares one key of a link.
type Field struct {
	Key      string
	Kind     Kind
	Role     Role
	Label    words.Text
	Hint     words.Text
	Default  string // as a link would write it; a number without one may be left blank
	Min, Max int    // of a number, or of each die
	Step     int    // of the − and + buttons, if not 1
	Start    int    // where the buttons start from a blank
	Wraps    bool   // the buttons go round, as on a clock
	Whole    bool   // a Decimal that refuses decimals
	Unit     *Unit
	Options  []Option
	Columns  []*Field // of Rows; all but a Name are required
	Most     int      // rows or dice
	Fresh    string   // a new row
	Excludes string   // a key that cannot be given with this one

	// When reports whether the field applies, and Vary returns another declaration
	// to use instead, or nil. Both may look at the fields declared before this one.
	When func(Values) bool
	Vary func(Values) *Field
}

// Variant returns a changed copy of the field, for Vary to return.
func (f *Field) Variant(change func(*Field)) *Field {
	v := *f
	v.Vary = nil
	change(&v)
	return &v
}

// A Value is a field once read.
type Value struct {
	Text  string // as a link writes it; empty for a blank
	N     int
	Faces []int
	Rows  []Row
}

// A Row is one repeat of a Rows field.
type Row struct {
	Index int // in the form, where blank rows count too
	Cells []Value
}

// Values holds the fields read, by key.
type Values map[string]*Value

// Get returns a field's value, which is zero if it is blank or does not apply.
func (v Values) Get(key string) Value {
	if value := v[key]; value != nil {
		return *value
	}
	return Value{}
}

// N returns a field's number, or the index of its option.
func (v Values) N(key string) int { return v.Get(key).N }

// Text returns a field as a link writes it.
func (v Values) Text(key string) string { return v.Get(key).Text }
