package link

import (
	"slices"
	"strings"
)

// A row has two spellings in a Form. From a link, its cells are joined by
// colons. Once edited they are joined by cellBreak, since a colon may be
// typed in any of them, and offMark may follow the last.
const (
	cellBreak = "\x1f"
	offMark   = "\x1e"
)

// idleRows is how many rows that count for nothing a list may hold for
// each one that counts: blank ones, and those switched off.
const idleRows = 2

// A Line is a row as it stands in a form.
type Line struct {
	Cells []string // one for each column
	Off   bool     // it stays in the form, but out of the shot and its link
}

// Line takes one text of a Rows field apart.
func (f *Field) Line(text string) Line {
	line := Line{Cells: make([]string, len(f.Columns))}
	if !typedRow(text) {
		copy(line.Cells, strings.SplitN(text, ":", len(f.Columns)))
		return line
	}
	text, line.Off = strings.CutSuffix(text, offMark)
	copy(line.Cells, strings.SplitN(text, cellBreak, len(f.Columns)))
	return line
}

func typedRow(text string) bool { return strings.Contains(text, cellBreak) }

// Text returns the line as a Form holds it.
func (l Line) Text() string {
	text := strings.Join(l.Cells, cellBreak)
	if l.Off {
		text += offMark
	}
	return text
}

// Blank reports whether nothing is typed in the line.
func (l Line) Blank() bool { return blank(strings.Join(l.Cells, "")) }

// linked returns the line as a link would carry it, right or wrong.
func (l Line) linked() string {
	cells := l.Cells
	for len(cells) > 1 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return strings.Join(cells, ":")
}

// Line returns a row of a field, which is blank past the last.
func (f Form) Line(field *Field, row int) Line {
	if rows := f[field.Key]; row < len(rows) {
		return field.Line(rows[row])
	}
	return field.Line("")
}

// withRow returns the form with one row replaced. Past the last, it is added.
func (f Form) withRow(field *Field, row int, text string) Form {
	rows := slices.Clone(f[field.Key])
	if row >= len(rows) {
		return f.With(field.Key, append(rows, text)...)
	}
	rows[row] = text
	return f.With(field.Key, rows...)
}

// MostRows returns how many rows a form may hold, idle ones included.
func (f *Field) MostRows() int { return (1 + idleRows) * f.Most }

func (f *Field) readRows(texts []string) (Value, []Error) {
	var value Value
	var errs []Error
	counted := 0
	for i, text := range texts {
		line := f.Line(text)
		idle := line.Off || line.Blank()
		if !idle {
			counted++
		}
		if counted > f.Most || i >= f.MostRows() {
			return value, append(errs, Error{Field: f, Row: i, Problem: TooMany})
		}
		if idle {
			continue
		}
		cells, column, problem := f.readCells(line, typedRow(text))
		if problem != Fine {
			errs = append(errs, Error{Field: f, Row: i, Column: column, Problem: problem})
			continue
		}
		value.Rows = append(value.Rows, Row{Index: i, Cells: cells})
	}
	return value, errs
}

// readCells returns the values of a line, or its first column at fault.
func (f *Field) readCells(line Line, typed bool) (Values, *Field, Problem) {
	cells := make(Values, len(f.Columns))
	for i, column := range f.Columns {
		value, problem := column.fallback(), Fine
		switch text := line.Cells[i]; {
		case !blank(text):
			value, problem = column.Read(text)
		case column.Kind == Name:
		case !typed || column.Default == "":
			// An empty control shows its default, but a link that lacks a
			// cell has been damaged.
			problem = NotAllowed
		}
		if problem != Fine {
			return nil, column, problem
		}
		cells[i] = keyed{column.Key, value}
	}
	return cells, nil, Fine
}

// NewRow returns a row of a field, as a link writes it. A column that is
// not given has its default.
func (f *Field) NewRow(given map[*Field]string) string {
	line := f.Line("")
	for i, column := range f.Columns {
		line.Cells[i] = column.Default
		if text, ok := given[column]; ok {
			line.Cells[i] = text
		}
	}
	return line.linked()
}

// SwitchedOff returns the text of a row, switched off.
func (f *Field) SwitchedOff(text string) string {
	line := f.Line(text)
	line.Off = true
	return line.Text()
}
