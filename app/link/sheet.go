package link

import (
	"slices"
	"strings"
)

// A Sheet is a form read against a list of fields.
type Sheet struct {
	Form   Form
	Fields []*Field // those that apply, as they apply
	Values Values   // a field in error has its default
	Errors []Error
}

// Read reads a form. It ignores unknown keys, and fields that do not apply.
// Dice that do not apply are kept if they can be read, for the day that they do.
func Read(fields []*Field, form Form) Sheet {
	s := Sheet{Form: form, Fields: make([]*Field, 0, len(fields)), Values: make(Values, len(fields))}
	values := make([]Value, len(fields))
	for i, f := range fields {
		applies := s.Applies(f)
		if !applies && f.Role != Roll {
			continue
		}
		if f.Vary != nil {
			if variant := f.Vary(s.Values); variant != nil {
				f = variant
			}
		}
		var errs []Error
		if f.Kind == Rows {
			values[i], errs = f.readRows(form[f.Key])
		} else {
			values[i], errs = f.readOne(form)
		}
		if applies || errs == nil && values[i].Text != "" {
			s.Fields, s.Values[f.Key], s.Errors = append(s.Fields, f), &values[i], append(s.Errors, errs...)
		}
	}
	return s
}

// Applies reports whether a field plays a part in the shot.
func (s Sheet) Applies(f *Field) bool { return f.When == nil || f.When(s.Values) }

func (f *Field) readOne(form Form) (Value, []Error) {
	var value Value
	given, problem := false, Fine
	for _, text := range form[f.Key] {
		if blank(text) || problem != Fine {
			continue
		}
		earlier := value
		if value, problem = f.Read(text); problem == Fine && given && earlier.Text != value.Text {
			problem = Twice
		}
		given = true
	}
	if given && f.Excludes != "" && form.Has(f.Excludes) && f.Excludes < f.Key {
		problem = Conflict
	}
	switch {
	case problem != Fine:
		return f.fallback(), []Error{{Field: f, Problem: problem}}
	case !given:
		return f.fallback(), nil
	}
	return value, nil
}

func (f *Field) fallback() Value {
	switch {
	case f.Default != "":
		value, _ := f.Read(f.Default)
		return value
	case f.Kind == Choice:
		return Value{Text: f.Options[0].Key}
	}
	return Value{}
}

func (f *Field) readRows(texts []string) (value Value, errs []Error) {
	count := 0
	for i, text := range texts {
		if blank(text) {
			continue
		}
		if count++; count > f.Most {
			return value, append(errs, Error{Field: f, Row: i, Problem: TooMany})
		}
		row, before := Row{i, make([]Value, len(f.Columns))}, len(errs)
		cells := strings.SplitN(linked(text), ":", len(f.Columns))
		for c, column := range f.Columns {
			problem := Fine
			if c < len(cells) && !blank(cells[c]) {
				row.Cells[c], problem = column.Read(cells[c])
			} else if column.Kind != Name {
				problem = NotAllowed
			}
			if problem != Fine && len(errs) == before {
				errs = append(errs, Error{f, i, column, problem})
			}
		}
		if len(errs) == before {
			value.Rows = append(value.Rows, row)
		}
	}
	return value, errs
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

// Field returns the field of a key as it applies, or nil.
func (s Sheet) Field(key string) *Field {
	if i := slices.IndexFunc(s.Fields, func(f *Field) bool { return f.Key == key }); i >= 0 {
		return s.Fields[i]
	}
	return nil
}

// Bad reports whether a field is in error.
func (s Sheet) Bad(key string) bool {
	return slices.ContainsFunc(s.Errors, func(e Error) bool { return e.Field.Key == key })
}

// Texts returns what a link carries for a field: nothing for a default, and as typed if it is in error.
func (s Sheet) Texts(f *Field) (texts []string) {
	value := s.Values[f.Key]
	switch {
	case s.Bad(f.Key) && f.Kind != Rows:
		return s.Form[f.Key]
	case s.Bad(f.Key):
		for _, text := range s.Form[f.Key] {
			texts = append(texts, linked(text))
		}
	case f.Kind == Rows:
		for _, row := range value.Rows {
			texts = append(texts, row.Text())
		}
	case value.Text != f.Default && (f.Kind != Choice || f.Default != "" || value.N != 0):
		texts = []string{value.Text}
	}
	return texts
}

// Query writes the fields that have one of the roles, or all of them if none is given.
func (s Sheet) Query(roles ...Role) string {
	var query []byte
	for _, f := range s.Fields {
		if len(roles) > 0 && !slices.Contains(roles, f.Role) {
			continue
		}
		for _, text := range s.Texts(f) {
			query = append(append(append(append(query, '&'), f.Key...), '='), Escape(text)...)
		}
	}
	return strings.TrimPrefix(string(query), "&")
}

// Join puts queries end to end.
func Join(queries ...string) string {
	return strings.Join(slices.DeleteFunc(queries, func(q string) bool { return q == "" }), "&")
}
