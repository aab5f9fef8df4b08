// Package link reads and writes the fields of a shot. Links and forms
// share it: a field is declared once, as a value through which it is also
// read and edited, and its parsing, errors and place in a link follow.
package link

import (
	"slices"

	"github.com/mouche/mouche/app/words"
)

// MaxName is the most characters in a name or a label.
const MaxName = 40

// MaxNote is the most characters in a note.
const MaxNote = 500

// A Kind is a field's syntax.
type Kind int

// The kinds of field.
const (
	Integer Kind = iota
	Decimal      // held in hundredths
	Choice       // held as the index of an option
	Name         // free text
	Note         // free text, with line breaks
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
	Hundredth []string // likewise, of its hundredth part, if that has a name
}

// An Option is one value of a Choice.
type Option struct {
	Key   string
	Label words.Text
}

// A Field declares one key of a link. It never changes once declared.
type Field struct {
	Key   string
	Kind  Kind
	Role  Role
	Label words.Text
	Hint  words.Text

	// Default is written as in a link. A number without one may be left
	// blank, and a Choice without one starts on its first option.
	Default  string
	Min, Max int  // of a number, or of each die
	Step     int  // of the − and + buttons, if not 1
	Start    int  // where the buttons start from a blank
	Wraps    bool // the buttons go round, as on a clock
	Whole    bool // a Decimal that refuses decimals
	Unit     *Unit
	Options  []Option
	Columns  []*Field // of Rows; a link must give all but a Name
	Most     int      // rows or dice
	Excludes string   // a key that cannot be given with this one
	Derived  bool     // the app fills it in, so it has no control

	// When reports whether the field applies. Vary returns another
	// declaration to use instead, or nil. Both may look at the fields
	// declared before this one.
	When func(Values) bool
	Vary func(Values) *Field
	// Implied returns the number that a blank stands for, if that depends on
	// other fields. The − and + buttons start from it.
	Implied func(Values) int

	// Spare is for a field whose variant is another score under the same
	// key. The score out of use waits there, and is in no link.
	Spare *Field
}

// Variant returns a changed copy of the field, for Vary to return.
func (f *Field) Variant(change func(*Field)) *Field {
	v := *f
	v.Vary = nil
	change(&v)
	return &v
}

// With returns a changed copy of the field, to finish a declaration.
func (f *Field) With(change func(*Field)) *Field {
	v := *f
	change(&v)
	return &v
}

// Only returns the field, made to apply only under a condition.
func (f *Field) Only(when func(Values) bool) *Field {
	return f.With(func(f *Field) { f.When = when })
}

// In returns the field's value, which is zero if the field is blank or
// does not apply.
func (f *Field) In(v Values) Value {
	for i := range v {
		if v[i].key == f.Key {
			return v[i].Value
		}
	}
	return Value{}
}

// Of returns the field's number.
func (f *Field) Of(v Values) int { return f.In(v).N }

// Given reports whether the field has a value.
func (f *Field) Given(v Values) bool { return f.In(v).Text != "" }

// Set returns the edit that gives the field a number.
func (f *Field) Set(n int) Pick { return Pick{Control: f.Control(), Text: f.Write(n)} }

// Clear returns the edit that puts the field back to its default.
func (f *Field) Clear() Pick { return Pick{Control: f.Control()} }

// Find returns the field that has a key, or nil.
func Find(fields []*Field, key string) *Field {
	for _, f := range fields {
		if f.Key == key {
			return f
		}
	}
	return nil
}

// A Select is a Choice whose options stand for values of a type.
type Select[T comparable] struct {
	*Field
	meanings []T
}

// A Meaning is an option, and the value that it stands for.
type Meaning[T comparable] struct {
	Option
	Value T
}

// NewSelect declares a choice between some options.
func NewSelect[T comparable](f Field, options ...Meaning[T]) Select[T] {
	s := Select[T]{Field: &f}
	f.Kind = Choice
	for _, o := range options {
		f.Options = append(f.Options, o.Option)
		s.meanings = append(s.meanings, o.Value)
	}
	return s
}

// Of returns the value chosen: the first, if the field does not apply.
func (s Select[T]) Of(v Values) T { return s.meanings[s.In(v).N] }

// Is returns a condition that holds while a value is chosen.
func (s Select[T]) Is(value T) func(Values) bool {
	return func(v Values) bool { return s.Of(v) == value }
}

// Option returns the option that stands for a value.
func (s Select[T]) Option(value T) Option {
	return s.Options[slices.Index(s.meanings, value)]
}

// Set returns the edit that chooses a value.
func (s Select[T]) Set(value T) Pick {
	return Pick{Control: s.Control(), Text: s.Option(value).Key}
}
