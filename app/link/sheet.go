package link

import (
	"cmp"
	"slices"
	"strings"

	"github.com/mouche/mouche/app/words"
)

// A Sheet is a form read against a list of fields. It is immutable.
type Sheet struct {
	Form   Form
	Fields []*Field // those that apply, as they apply
	Values Values   // a field in error has its default
	Errors []Error

	declared []*Field
}

// Read reads a form. It ignores unknown keys, and fields that do not
// apply. Dice that do not apply are kept if they can be read, for the day
// that they do.
func Read(fields []*Field, form Form) Sheet {
	s := Sheet{
		Form:     form,
		Fields:   make([]*Field, 0, len(fields)),
		Values:   make(Values, 0, len(fields)),
		declared: fields,
	}
	for _, f := range fields {
		applies := s.Applies(f)
		if !applies && f.Role != Roll {
			continue
		}
		f = f.AsIn(s.Values)
		if f.Kind == Rows && len(s.Form[f.Key]) > f.MostRows() {
			// Blank rows have no meaning, so they cannot be too many, but
			// each would be drawn.
			s.Form = s.Form.With(f.Key, withoutBlanks(s.Form[f.Key])...)
		}
		value, errs := f.readIn(s.Form)
		if !applies && (errs != nil || value.Text == "") {
			continue
		}
		s.Fields = append(s.Fields, f)
		s.Values = append(s.Values, keyed{f.Key, value})
		s.Errors = append(s.Errors, errs...)
	}
	return s
}

// Reread reads another form against the same fields.
func (s Sheet) Reread(form Form) Sheet { return Read(s.declared, form) }

// Declared returns all the fields that the form was read against.
func (s Sheet) Declared() []*Field { return s.declared }

// Applies reports whether a field plays a part in the shot.
func (s Sheet) Applies(f *Field) bool { return f.When == nil || f.When(s.Values) }

// AsIn returns the field as it is declared, given the values before it.
func (f *Field) AsIn(v Values) *Field {
	if f.Vary == nil {
		return f
	}
	if variant := f.Vary(v); variant != nil {
		return variant
	}
	return f
}

func (f *Field) readIn(form Form) (Value, []Error) {
	if f.Kind == Rows {
		return f.readRows(form[f.Key])
	}
	value, problem := f.readTexts(form[f.Key])
	// Of two fields that exclude each other, only one reports it.
	if f.Excludes != "" && f.Excludes < f.Key && form.Has(f.Key) && form.Has(f.Excludes) {
		problem = Conflict
	}
	if problem != Fine {
		return f.fallback(), []Error{{Field: f, Problem: problem, Count: value.N}}
	}
	return value, nil
}

// readTexts reads a key that may be repeated, as long as it always says
// the same.
func (f *Field) readTexts(texts []string) (Value, Problem) {
	texts = withoutBlanks(texts)
	if len(texts) == 0 {
		return f.fallback(), Fine
	}
	first, problem := f.Read(texts[0])
	for _, text := range texts[1:] {
		if problem != Fine {
			break
		}
		var again Value
		again, problem = f.Read(text)
		if problem == Fine && again.Text != first.Text {
			problem = Twice
		}
	}
	return first, problem
}

func (f *Field) fallback() Value {
	switch {
	case f.Default != "":
		value, _ := f.Read(f.Default) // a test reads every default
		return value
	case f.Kind == Choice:
		return Value{Text: f.Options[0].Key}
	}
	return Value{}
}

// Field returns the field of a key as it applies, or nil.
func (s Sheet) Field(key string) *Field { return Find(s.Fields, key) }

// Bad reports whether a field is in error.
func (s Sheet) Bad(key string) bool {
	return slices.ContainsFunc(s.Errors, func(e Error) bool { return e.Field.Key == key })
}

// Texts returns what a link carries for a field: nothing for a default,
// and the text as typed if it is in error.
func (s Sheet) Texts(f *Field) []string {
	value := f.In(s.Values)
	var texts []string
	switch {
	case s.Bad(f.Key) && f.Kind != Rows:
		return s.Form[f.Key]
	case s.Bad(f.Key):
		rows := s.Form[f.Key]
		for _, text := range rows {
			// Rows that are switched off stay out, unless they are the error.
			if line := f.Line(text); !line.Off || len(rows) > f.MostRows() {
				texts = append(texts, line.linked())
			}
		}
	case f.Kind == Rows:
		for _, row := range value.Rows {
			texts = append(texts, row.Text())
		}
	case !f.isDefault(value):
		texts = []string{value.Text}
	}
	return texts
}

// Differs reports whether a field says something else in another sheet.
func (s Sheet) Differs(other Sheet, f *Field) bool {
	return !slices.Equal(s.Texts(f), other.Texts(f))
}

func (f *Field) isDefault(value Value) bool {
	if f.Kind == Choice && f.Default == "" {
		return value.N == 0
	}
	return value.Text == f.Default
}

// Query writes the fields as a link does.
func (s Sheet) Query() string {
	var query strings.Builder
	for _, f := range s.Fields {
		for _, text := range s.Texts(f) {
			if query.Len() > 0 {
				query.WriteByte('&')
			}
			query.WriteString(f.Key)
			query.WriteByte('=')
			query.WriteString(Escape(text))
		}
	}
	return query.String()
}

// Lines is Texts for a list, with the rows that are switched off.
func (s Sheet) Lines(f *Field) []string {
	var texts []string
	for _, text := range s.Form[f.Key] {
		line := f.Line(text)
		cells, _, problem := f.readCells(line, typedRow(text))
		switch {
		case line.Blank() || problem != Fine:
		case line.Off:
			texts = append(texts, f.SwitchedOff(Row{Cells: cells}.Text()))
		default:
			texts = append(texts, Row{Cells: cells}.Text())
		}
	}
	return texts
}

// Differences words each field that says something else in a later sheet:
// "Cover: Full → None". It leaves out the dice, and what is no part of the rules.
func Differences(l words.Lang, before, after Sheet) []string {
	var lines []string
	for _, f := range after.Fields {
		was, is := before.say(l, f), after.say(l, f)
		if f.Role != Roll && f.Role != Aside && was != is && before.Differs(after, f) {
			lines = append(lines, l.T("{} : {} → {}", "{}: {} → {}", l.Say(f.Label), was, is))
		}
	}
	return lines
}

func (s Sheet) say(l words.Lang, f *Field) string {
	value := f.In(s.Values)
	text := value.Text
	switch {
	case f.Kind == Choice && text != "":
		text = l.Say(f.Options[value.N].Label)
	case f.Kind == Decimal:
		text = l.Point(text)
	case f.Kind == Rows:
		rows := s.Texts(f)
		for i, row := range rows {
			rows[i] = strings.ReplaceAll(row, ":", " ")
		}
		text = strings.Join(rows, ", ")
	}
	return cmp.Or(text, "—")
}
