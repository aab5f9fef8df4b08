package link

import (
	"slices"
	"strconv"
	"strings"
)

// An Action is what a button does: a verb and its arguments, parted by spaces.
// It is the button's value, so the server can play it when no script runs.
type Action string

// Do builds an action. Only its last argument may hold spaces.
func Do(verb string, args ...string) Action {
	return Action(strings.Join(append([]string{verb}, args...), " "))
}

// Verb returns the action's first word.
func (a Action) Verb() string { return a.Arg(-1) }

// Arg returns an argument, counted from 0, or "".
func (a Action) Arg(i int) string {
	arg, _, _ := strings.Cut(a.Rest(i), " ")
	return arg
}

// Rest returns an argument and all that follows it.
func (a Action) Rest(i int) string {
	rest := string(a)
	for range i + 1 {
		_, rest, _ = strings.Cut(rest, " ")
	}
	return rest
}

// Int returns an argument as a number, or 0.
func (a Action) Int(i int) int {
	n, _ := strconv.Atoi(a.Arg(i))
	return n
}

// Type replaces the text of a control.
func Type(control string, row int, text string) Action {
	return Do("type", control, strconv.Itoa(row), text)
}

// Set replaces the text of a field.
func Set(key, text string) Action { return Type(key, 0, text) }

// Step moves the number in a control up or down.
func Step(control string, row, by int) Action {
	return Do("step", control, strconv.Itoa(row), strconv.Itoa(by))
}

// Add adds a row: the field's fresh one if text is empty.
func Add(key, text string) Action { return Do("add", key, "0", text) }

// Remove removes a row.
func Remove(key string, row int) Action { return Do("remove", key, strconv.Itoa(row)) }

// Edited returns the key of the field that an edit changes.
func (a Action) Edited() string {
	key, _, _ := strings.Cut(a.Arg(0), ".")
	return key
}

// Edit returns the form after an action, and false if the action is not an edit of this sheet.
func (s Sheet) Edit(a Action) (Form, bool) {
	f, row := s.Field(a.Edited()), a.Int(1)
	if f == nil || row < 0 {
		return s.Form, false
	}
	rows := s.Form[f.Key]
	switch a.Verb() {
	case "type":
		return s.put(f, a, func(*Field, string) string { return a.Rest(2) }), true
	case "step":
		return s.put(f, a, func(f *Field, old string) string { return f.stepped(old, a.Int(2)) }), true
	case "add":
		text := a.Rest(2)
		if text == "" {
			text = f.Fresh
		}
		return s.Form.With(f.Key, append(slices.Clone(rows), text)...), true
	case "remove":
		if row < len(rows) {
			rows = slices.Delete(slices.Clone(rows), row, row+1)
		}
		return s.Form.With(f.Key, rows...), true
	}
	return s.Form, false
}

// put rewrites the control that an action names.
func (s Sheet) put(f *Field, a Action, rewrite func(f *Field, old string) string) Form {
	for c, column := range f.Columns {
		if f.Control(c) == a.Arg(0) {
			form, row := s.Form, min(a.Int(1), len(s.Form[f.Key]))
			if c > 0 && row == len(form[f.Key]) { // a label typed before its value
				form = form.WithCell(f, row, 0, f.Fresh)
			}
			return form.WithCell(f, row, c, rewrite(column, form.Cells(f, row)[c]))
		}
	}
	form := s.Form.With(f.Key, rewrite(f, s.Form.Get(f.Key)))
	if f.Excludes != "" && form.Has(f.Key) {
		form = form.With(f.Excludes)
	}
	return form
}

func (f *Field) stepped(text string, by int) string {
	value, problem := f.Read(text)
	if problem != Fine {
		if value = f.fallback(); value.Text == "" && f.Start != 0 {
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
		n = value.N // not 0.01, from which every later step would be a centimetre off
	}
	return f.Write(min(max(n, f.Min), f.Max))
}
