// Package words says things in French or English. Each message is written in
// both languages where it is used, so neither can be forgotten.
package words

import "strings"

// A Lang is a language of the app. The zero value is French.
type Lang int

// The languages.
const (
	FR Lang = iota
	EN
)

// String returns the language's tag.
func (l Lang) String() string { return [...]string{"fr", "en"}[l] }

// Other returns the other language.
func (l Lang) Other() Lang { return 1 - l }

// Choose returns the first language of the app among tags such as "en-GB", or French.
func Choose(tags ...string) Lang {
	for _, tag := range tags {
		if l, ok := Parse(tag); ok {
			return l
		}
	}
	return FR
}

// Parse reads a language tag.
func Parse(tag string) (Lang, bool) {
	base, _, _ := strings.Cut(strings.ToLower(strings.TrimSpace(tag)), "-")
	if base == EN.String() {
		return EN, true
	}
	return FR, base == FR.String()
}

// A Text is a message in French and in English.
type Text [2]string

// Both returns a message to be said later.
func Both(fr, en string) Text { return Text{fr, en} }

// Called returns a name, or a stand-in if it is empty.
func (l Lang) Called(name string) string {
	if name == "" {
		return l.T("Sans nom", "Unnamed")
	}
	return name
}

// Say returns a message in the language, as T does.
func (l Lang) Say(t Text, args ...string) string { return l.T(t[FR], t[EN], args...) }

// T returns fr or en with each {} replaced by the next argument. It also sets the
// message's typography: curly apostrophes and French no-break spaces. Arguments stay as they are.
func (l Lang) T(fr, en string, args ...string) string {
	text := fr
	if l == EN {
		text = en
	}
	var out []byte
	done := 0
	for i := 0; i < len(text); i++ {
		with, width := "", 1
		switch c := text[i]; {
		case c == '\'':
			with = "’"
		case c == '{':
			with, args, width = args[0], args[1:], 2
		case c == ' ' && l == FR && unbreakable(text[:i], text[i+1:]):
			with = NBSP
		default:
			continue
		}
		out = append(append(out, text[done:i]...), with...)
		done = i + width
	}
	if done == 0 {
		return text
	}
	return string(append(out, text[done:]...))
}

// NBSP is a space that lines do not break at.
const NBSP = "\u00a0"

func unbreakable(before, after string) bool {
	return after != "" && strings.IndexByte(":;?!%", after[0]) >= 0 || strings.HasPrefix(after, "»") || strings.HasSuffix(before, "«")
}

// Join puts a middle dot between the phrases that are not empty.
func Join(phrases ...string) string {
	text := ""
	for _, p := range phrases {
		if text != "" && p != "" {
			text += " · "
		}
		text += p
	}
	return text
}
