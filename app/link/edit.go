package link

import (
	"errors"
	"slices"
	"strings"

	"github.com/mouche/mouche/app/action"
)

// A Control is one input of a form: a field, or one cell of a row.
type Control struct {
	Name string // the key; after a dot, any column but the first
	Row  int
}

// Control returns the control of a field that does not repeat.
func (f *Field) Control() Control { return Control{Name: f.Key} }

// Cell returns the control of one column of a row.
func (f *Field) Cell(row, column int) Control {
	if column == 0 {
		return Control{f.Key, row}
	}
	return Control{f.Key + "." + f.Columns[column].Key, row}
}

// Where returns the control itself, for the edits that embed it.
func (c Control) Where() Control { return c }

// Key returns the key of the control's field.
func (c Control) Key() string {
	key, _, _ := strings.Cut(c.Name, ".")
	return key
}

// An Edit is an action on one field of a form.
type Edit interface {
	action.Action
	Where() Control
	Key() string
	rewrite(f *Field, form Form) (Form, error)
}

// ErrNoControl is the error of an edit that names no control of the form.
var ErrNoControl = errors.New("no such control")

// Edit returns the sheet after an edit.
func (s Sheet) Edit(e Edit) (Sheet, error) {
	f := s.Field(e.Key())
	if f == nil || e.Where().Row < 0 {
		return s, ErrNoControl
	}
	form := s.Form
	if _, steps := e.(Step); steps && f.Implied != nil && !form.Has(f.Key) {
		form = form.With(f.Key, f.Write(f.Implied(s.Values)))
	}
	form, err := e.rewrite(f, form)
	if err != nil {
		return s, err
	}
	return s.Reread(form).SwapSpares(s), nil
}

// SwapSpares returns the sheet with the spare scores in use whose fields
// have changed their meaning since an earlier sheet.
func (s Sheet) SwapSpares(earlier Sheet) Sheet {
	patch := Form{}
	for _, f := range s.Fields {
		if f.Spare == nil || earlier.Field(f.Key) == f {
			continue
		}
		patch[f.Spare.Key] = earlier.Form[f.Key]
		// A posted form may bring the new score along with its new meaning.
		if !s.Differs(earlier, f) {
			patch[f.Key] = s.Form[f.Spare.Key]
		}
	}
	if len(patch) == 0 {
		return s
	}
	return s.Reread(s.Form.Merge(patch))
}

// Type replaces the text of a control, as a key does.
type Type struct {
	Control
	Text string
}

// Pick replaces the text of a control in one tap, as advice does.
type Pick struct {
	Control
	Text string
}

// Step moves the number in a control up or down.
type Step struct {
	Control
	By int
}

// PutRow replaces a whole row. Past the last, it adds one.
type PutRow struct {
	Control
	Text string
}

// SwitchRow switches a row on, or off.
type SwitchRow struct {
	Control
	On bool
}

// RemoveRow removes a row.
type RemoveRow struct{ Control }

func (Type) Verb() string      { return "type" }
func (Pick) Verb() string      { return "pick" }
func (Step) Verb() string      { return "step" }
func (PutRow) Verb() string    { return "put" }
func (SwitchRow) Verb() string { return "switch" }
func (RemoveRow) Verb() string { return "remove" }

// Repeats implements action.Repeater.
func (e Step) Repeats(previous action.Action) bool { return previous == e }

func (e Type) rewrite(f *Field, form Form) (Form, error) {
	return e.replace(f, form, func(*Field, string) string { return e.Text })
}

func (e Pick) rewrite(f *Field, form Form) (Form, error) { return Type(e).rewrite(f, form) }

func (e Step) rewrite(f *Field, form Form) (Form, error) {
	return e.replace(f, form, func(f *Field, old string) string { return f.stepped(old, e.By) })
}

func (e PutRow) rewrite(f *Field, form Form) (Form, error) {
	if f.Kind != Rows {
		return form, ErrNoControl
	}
	return form.withRow(f, e.Row, e.Text), nil
}

func (e SwitchRow) rewrite(f *Field, form Form) (Form, error) {
	if f.Kind != Rows || e.Row >= len(form[f.Key]) {
		return form, ErrNoControl
	}
	line := form.Line(f, e.Row)
	line.Off = !e.On
	return form.withRow(f, e.Row, line.Text()), nil
}

func (e RemoveRow) rewrite(f *Field, form Form) (Form, error) {
	rows := slices.Clone(form[f.Key])
	if f.Kind != Rows || e.Row >= len(rows) {
		return form, ErrNoControl
	}
	return form.With(f.Key, slices.Delete(rows, e.Row, e.Row+1)...), nil
}

// replace changes the text of a control, given its field and its old text.
func (c Control) replace(f *Field, form Form, change func(*Field, string) string) (Form, error) {
	if f.Kind != Rows {
		form = form.With(f.Key, change(f, form.Get(f.Key)))
		if f.Excludes != "" && form.Has(f.Key) {
			form = form.With(f.Excludes)
		}
		return form, nil
	}
	for i, column := range f.Columns {
		if f.Cell(c.Row, i) != c {
			continue
		}
		line := form.Line(f, c.Row)
		line.Cells[i] = withoutMarks(change(column, line.Cells[i]))
		// Whoever changes a row expects to see its effect.
		line.Off = false
		return form.withRow(f, c.Row, line.Text()), nil
	}
	return form, ErrNoControl
}

// withoutMarks keeps a pasted text from splitting its cell, or from
// switching its row off.
func withoutMarks(text string) string {
	text = strings.ReplaceAll(text, cellBreak, " ")
	return strings.ReplaceAll(text, offMark, " ")
}

func (f *Field) stepped(text string, by int) string {
	value, problem := f.Read(text)
	if problem != Fine {
		value = f.fallback()
		if value.Text == "" && f.Start != 0 {
			return f.Write(f.Start)
		}
	}
	n := value.N + by*max(f.Step, 1)
	switch {
	case f.Wraps && n > f.Max:
		n = f.Min
	case f.Wraps && n < f.Min:
		n = f.Max
	case f.Kind == Decimal && n < f.Min && f.Min > 0:
		// Not 0.01, from which every later step would be a centimetre off.
		n = value.N
	}
	return f.Write(min(max(n, f.Min), f.Max))
}
