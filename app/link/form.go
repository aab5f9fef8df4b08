package link

import (
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// A Form is text as it was typed or linked, by key. It is immutable.
type Form map[string][]string

// ParseQuery reads a query as browsers do, where a stray % is itself.
// Keys are folded to lower case. Text that is not UTF-8 gets U+FFFD,
// which no field accepts.
func ParseQuery(query string) Form {
	form := Form{}
	var written, key string
	for pair := range strings.SplitSeq(query, "&") {
		name, value, _ := strings.Cut(pair, "=")
		if name != written { // the rows of a list repeat it, by the thousand in a hostile link
			written, key = name, strings.ToLower(strings.TrimSpace(Visible(unescape(name))))
		}
		if key != "" {
			form[key] = append(form[key], unescape(value))
		}
	}
	return form
}

func unescape(text string) string {
	if text == "" {
		return ""
	}
	plain, err := url.QueryUnescape(text)
	if err != nil {
		plain, _ = url.QueryUnescape(escapeStrayPercents(text)) // all are now valid
	}
	return strings.ToValidUTF8(plain, "\uFFFD")
}

func escapeStrayPercents(text string) string {
	pieces := strings.Split(text, "%")
	for i, piece := range pieces[1:] {
		_, err := strconv.ParseUint(piece[:min(2, len(piece))], 16, 8)
		if err != nil || len(piece) < 2 {
			pieces[i+1] = "25" + piece
		}
	}
	return strings.Join(pieces, "%")
}

// Escape writes a value for a link, leaving bare nothing that a chat
// mangles.
func Escape(text string) string {
	text = url.QueryEscape(text)
	if !strings.ContainsAny(text, "%_~") {
		return text
	}
	text = bareColons(text)
	text = strings.ReplaceAll(text, "_", "%5F")
	text = strings.ReplaceAll(text, "~", "%7E")
	if strings.HasSuffix(text, "%25") {
		text += "+" // a space, which reading trims: some chats break a final %25
	}
	return text
}

// bareColons makes the cells of a row easy to read, but for the colon that
// would end an emoji's code, as in :horse:.
func bareColons(text string) string {
	cells := strings.Split(text, "%3A")
	var out strings.Builder
	for i, cell := range cells {
		out.WriteString(cell)
		switch {
		case i == len(cells)-1:
		case i > 0 && mayNameEmoji(cell):
			out.WriteString("%3A")
		default:
			out.WriteByte(':')
		}
	}
	return out.String()
}

func mayNameEmoji(cell string) bool {
	switch cell {
	case "100", "1234", "-1":
		return true
	case "human": // the commonest cell of all, and no emoji's name
		return false
	}
	return !strings.ContainsAny(cell, "%+.") && strings.ContainsFunc(cell, unicode.IsLetter)
}

// Get returns the first text of a key that is not blank, else its first.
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
	return text == "" || strings.TrimSpace(Visible(strings.ReplaceAll(text, cellBreak, ""))) == ""
}

// With returns the form with a key's texts replaced; none removes the key.
func (f Form) With(key string, texts ...string) Form { return f.Merge(Form{key: texts}) }

// Merge returns the form with every key of patch replaced. A key of patch
// without texts is removed.
func (f Form) Merge(patch Form) Form {
	merged := make(Form, len(f)+len(patch))
	maps.Copy(merged, f)
	for key, texts := range patch {
		merged[key] = texts
		if len(texts) == 0 {
			delete(merged, key)
		}
	}
	return merged
}

// Pick returns a patch that makes another form agree with this one on
// some fields.
func (f Form) Pick(fields ...*Field) Form {
	patch := make(Form, len(fields))
	for _, field := range fields {
		patch[field.Key] = f[field.Key]
	}
	return patch
}

// Scores is Pick for fields that do not repeat, whether they apply or not. It
// writes each as a link would, and leaves out those in error.
func (f Form) Scores(fields ...*Field) Form {
	patch := make(Form, len(fields))
	for _, field := range fields {
		switch value, problem := field.Read(f.Get(field.Key)); {
		case !f.Has(field.Key), problem == Fine && field.isDefault(value):
			patch[field.Key] = nil
		case problem == Fine:
			patch[field.Key] = []string{value.Text}
		}
	}
	return patch
}

// WithoutBlanks returns the form without the texts that say nothing.
func (f Form) WithoutBlanks() Form {
	tidy := make(Form, len(f))
	for key, texts := range f {
		if texts = withoutBlanks(texts); len(texts) > 0 {
			tidy[key] = texts
		}
	}
	return tidy
}

func withoutBlanks(texts []string) []string {
	if !slices.ContainsFunc(texts, blank) {
		return texts
	}
	return slices.DeleteFunc(slices.Clone(texts), blank)
}

// Equal reports whether two forms hold the same texts.
func (f Form) Equal(other Form) bool { return maps.EqualFunc(f, other, slices.Equal) }

// Stranger returns the first key that none of some fields has, if any.
func (f Form) Stranger(fields []*Field) (string, bool) {
	var strangers []string
	for key := range f {
		if Find(fields, key) == nil {
			strangers = append(strangers, key)
		}
	}
	if strangers == nil {
		return "", false
	}
	return slices.Min(strangers), true
}

// Encode writes the form as a query, in the order of its keys.
func (f Form) Encode() string {
	var pairs []string
	for _, key := range slices.Sorted(maps.Keys(f)) {
		for _, text := range f[key] {
			pairs = append(pairs, Escape(key)+"="+Escape(text))
		}
	}
	return strings.Join(pairs, "&")
}

// Join puts queries end to end.
func Join(queries ...string) string {
	queries = slices.DeleteFunc(queries, func(q string) bool { return q == "" })
	return strings.Join(queries, "&")
}
