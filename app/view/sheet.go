package view

import (
	"slices"
	"strings"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/ui"
	"github.com/mouche/mouche/app/words"
)

// A Part is one item of a form: a Field, a Reading or a list of Modifiers.
// A nil one keeps the place of a field that does not apply.
type Part interface{ node() ui.Node }

func nodesOf(parts []Part) []ui.Node {
	return ui.Each(parts, func(_ int, part Part) ui.Node {
		if part == nil {
			return ui.Slot(false, nil)
		}
		return part.node()
	})
}

// Typing is the control being typed in, and its text to the letter.
type Typing struct {
	Control link.Control
	Text    string
}

func typingOf(m *state.Model) Typing { return Typing{m.Input.Control, m.Input.Text} }

// A sheet makes the properties of a form's controls.
type sheet struct {
	link.Sheet
	lang   words.Lang
	typing Typing
	// lasting counts the modifiers that are the fight's, and have no controls.
	lasting int
	risks   []game.Risk
	idle    []link.Control // the lasting modifiers that are off, or over
}

// idleIn returns the first control of each lasting modifier that does not count in a round.
func idleIn(stats fight.Stats, round int) []link.Control {
	var idle []link.Control
	rows := map[fight.List]int{}
	for _, e := range stats.Effects() {
		if !e.On(round) {
			idle = append(idle, link.Control{Name: string(e.List), Row: rows[e.List]})
		}
		rows[e.List]++
	}
	return idle
}

func (s sheet) parts(fields ...*link.Field) []Part {
	parts := make([]Part, len(fields))
	for i, declared := range fields {
		switch f := s.Field(declared.Key); {
		case f == nil:
		case f.Kind == link.Rows:
			parts[i] = s.modifiers(f)
		case f.Role == link.Reading:
			parts[i] = Reading{Field: s.field(f)}
		default:
			parts[i] = s.field(f)
		}
	}
	return parts
}

// field returns the control of a field that does not repeat.
func (s sheet) field(f *link.Field) Field {
	field := Field{Lang: s.lang, Declared: f, Control: f.Control(), Text: s.Form.Get(f.Key)}
	for _, e := range s.Errors {
		if e.Field.Key == f.Key {
			field.Problem = e.Message(s.lang)
			return s.finish(field, f.Default)
		}
	}
	value := f.In(s.Values).Text
	if f.Role != link.Roll { // dice read better as they were typed
		field.Text = value
	}
	if value == "" && f.Implied != nil {
		value = words.Signed(f.Implied(s.Values))
	}
	return s.finish(field, value)
}

// finish gives a control the text being typed in it, or else the language's
// decimal mark, and what it stands for while blank.
func (s sheet) finish(field Field, inUse string) Field {
	decimal := field.Declared.Kind == link.Decimal
	switch {
	case field.Control == s.typing.Control:
		field.Text = s.typing.Text
	case decimal && field.Problem == "":
		field.Text = s.lang.Point(field.Text)
	}
	if strings.TrimSpace(field.Text) == "" && field.Declared.Kind != link.Name {
		field.Placeholder = s.lang.Point(inUse)
	}
	return field
}

// cells returns the controls of one row. An error of the whole row goes to
// the first.
func (s sheet) cells(f *link.Field, row int) []Field {
	l, line := s.lang, s.Form.Line(f, row)
	name := l.Say(f.Label) + " " + words.Int(row+1) + ", "
	cells := make([]Field, len(f.Columns))
	for i, column := range f.Columns {
		cell := Field{Lang: l, Declared: column, Control: f.Cell(row, i), Text: line.Cells[i], Spoken: name + l.Say(column.Label)}
		for _, e := range s.Errors {
			if e.Field.Key == f.Key && e.Row == row && (e.Column == column || e.Column == nil && i == 0) {
				cell.Problem = e.Message(l)
			}
		}
		cells[i] = s.finish(cell, column.Default)
	}
	return cells
}

// rowCount counts the rows to show: all of them, or up to the first that is
// refused as one too many.
func (s sheet) rowCount(f *link.Field) int {
	for _, e := range s.Errors {
		if e.Field.Key == f.Key && e.Problem == link.TooMany {
			return e.Row + 1
		}
	}
	return len(s.Form[f.Key])
}

// wanted reports whether one of some fields must be in view: it is in error,
// or being typed in.
func (s sheet) wanted(fields ...*link.Field) bool {
	return slices.ContainsFunc(fields, func(f *link.Field) bool {
		return f != nil && (s.Bad(f.Key) || s.typing.Control.Key() == f.Key)
	})
}

// Rare folds away the fields that few tables use, unless this one does.
type Rare struct {
	Lang  words.Lang
	Fold  Fold
	Parts []Part
}

func (s sheet) rare(fields []*link.Field, open folds) Rare {
	used := slices.ContainsFunc(fields, func(f *link.Field) bool { return s.Form.Has(f.Key) })
	return Rare{s.lang, open.fold("rare", used, s.wanted(fields...)), s.parts(fields...)}
}

func (r Rare) node() ui.Node { return ui.Slot(len(r.Parts) > 0, ui.Component(r)) }

// Render implements ui.Props.
func (r Rare) Render() ui.Node {
	return r.Fold.draw(ui.Text("span", r.Lang.T("Autres réglages", "More settings")), nodesOf(r.Parts)...)
}
