package link

import (
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"
)

// A Form is text as it was typed or linked, by key. It is immutable.
type Form map[string][]string

// cellBreak parts the cells of a row that was typed, since a colon may be typed in any of them.
const cellBreak = "\x1f"

// ParseQuery reads a query as browsers do, where a stray % is itself.
// Keys are folded to lower case; text that is not UTF-8 gets U+FFFD, which no field accepts.
func ParseQuery(query string) Form {
	form := Form{}
	for pair := range strings.SplitSeq(query, "&") {
		key, value, _ := strings.Cut(pair, "=")
		if key = strings.ToLower(strings.TrimSpace(unescape(key))); key != "" {
			form[key] = append(form[key], unescape(value))
		}
	}
	return form
}

func unescape(text string) string {
	pieces := strings.Split(text, "%")
	for i, piece := range pieces[1:] {
		if _, err := strconv.ParseUint(piece[:min(2, len(piece))], 16, 8); err != nil || len(piece) < 2 {
			pieces[i+1] = "25" + piece
		}
	}
	text, _ = url.QueryUnescape(strings.Join(pieces, "%")) // every escape is now valid
	return strings.ToValidUTF8(text, "\uFFFD")
}

// Escape writes a value for a link, leaving bare nothing that a chat mangles.
func Escape(text string) string {
	text = url.QueryEscape(text)
	if strings.ContainsAny(text, "%_~") {
		text = strings.ReplaceAll(strings.ReplaceAll(strings.ReplaceAll(text, "%3A", ":"), "_", "%5F"), "~", "%7E")
	}
	return text
}

// ParsePost reads a submitted form, where each cell of a row is a control of its own.
func ParsePost(body string, fields []*Field) Form {
	form := ParseQuery(body)
	for _, f := range fields {
		for column := 1; column < len(f.Columns); column++ {
			name := f.Control(column)
			for row, text := range form[name][:min(len(form[name]), len(form[f.Key]), f.Most+1)] {
				form = form.WithCell(f, row, column, text)
			}
			delete(form, name)
		}
	}
	return form
}

// Control returns the name of a column's form control: the key itself for the first.
func (f *Field) Control(column int) string {
	if column == 0 {
		return f.Key
	}
	return f.Key + "." + f.Columns[column].Key
}

// Get returns the first text of a key that is not blank, else its first text.
func (f Form) Get(key string) string {
	for _, text := range f[key] {
		if !blank(text) {
			return text
		}
	}
	if len(f[key]) > 0 {
		return f[key][0]
	}
	return ""
}

// Has reports whether a key is given and not blank.
func (f Form) Has(key string) bool { return !blank(f.Get(key)) }

func blank(text string) bool {
	return strings.TrimSpace(strings.ReplaceAll(text, cellBreak, "")) == ""
}

// With returns the form with a key's texts replaced; none removes the key.
func (f Form) With(key string, texts ...string) Form { return f.Merge(Form{key: texts}) }

// Merge returns the form with every key of patch replaced.
func (f Form) Merge(patch Form) Form {
	merged := make(Form, len(f)+len(patch))
	maps.Copy(merged, f)
	maps.Copy(merged, patch)
	return merged
}

// Cells returns the text of each column of a row, blank if there is no such row.
func (f Form) Cells(field *Field, row int) []string {
	cells := make([]string, len(field.Columns))
	if rows := f[field.Key]; row < len(rows) {
		separator := ":"
		if strings.Contains(rows[row], cellBreak) {
			separator = cellBreak
		}
		copy(cells, strings.SplitN(rows[row], separator, len(cells)))
	}
	return cells
}

// WithCell returns the form with one cell changed. A row past the last is added.
func (f Form) WithCell(field *Field, row, column int, text string) Form {
	cells := f.Cells(field, row)
	cells[column] = text
	rows := slices.Clone(f[field.Key])
	if row >= len(rows) {
		row, rows = len(rows), append(rows, "")
	}
	rows[row] = strings.Join(cells, cellBreak)
	return f.With(field.Key, rows...)
}

// linked returns typed text as a link would carry it.
func linked(text string) string {
	return strings.ReplaceAll(strings.TrimRight(text, cellBreak), cellBreak, ":")
}

// Encode writes the form as a query, in the order of its keys.
func (f Form) Encode() string {
	var pairs []string
	for _, key := range slices.Sorted(maps.Keys(f)) {
		for _, text := range f[key] {
			pairs = append(pairs, key+"="+Escape(text))
		}
	}
	return strings.Join(pairs, "&")
}
