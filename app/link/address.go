package link

import (
	"strings"
	"unicode"
)

// An Address is what follows the question mark of a link.
type Address struct {
	Query, Fragment Form
	// Damaged says that a key is mangled, so that ignoring it would give
	// another shot than the one sent.
	Damaged bool
}

// ParseAddress reads a query and its fragment as they come out of chats and
// mails, which escape separators and glue their own signs to the end. The
// value of each key in words is one word, and loses such debris.
func ParseAddress(address string, words ...string) Address {
	address = restoreSeparators(strings.TrimLeft(address, "?"))
	query, fragment, _ := strings.Cut(address, "#")
	a := Address{Query: ParseQuery(query), Fragment: ParseQuery(fragment)}
	for _, form := range []Form{a.Query, a.Fragment} {
		for _, key := range words {
			for i, text := range form[key] {
				form[key][i] = withoutDebris(text)
			}
		}
	}
	for key := range a.Query {
		a.Damaged = a.Damaged || mangled(key)
	}
	return a
}

func restoreSeparators(address string) string {
	// Escaped as a whole, it has no separator left.
	if !strings.ContainsAny(address, "=&") && strings.Contains(strings.ToUpper(address), "%3D") {
		address = unescape(address)
	}
	for strings.Contains(address, "&amp;") {
		address = strings.ReplaceAll(address, "&amp;", "&")
	}
	for _, escape := range []string{"&#38;", "&#x26;", `\u0026`, `\&`, "%5C&"} {
		address = strings.ReplaceAll(address, escape, "&")
	}
	// Mouche escapes the equals signs within a value, so a bare one after a
	// word shows that this word is a key.
	address = beforeKeys(address, "%26", "&")
	address = beforeKeys(address, "%23", "#")

	pairs := strings.Split(address, "&")
	for i, pair := range pairs {
		if at := strings.IndexByte(pair, '%'); at > 0 && isWord(pair[:at]) && strings.HasPrefix(strings.ToUpper(pair[at:]), "%3D") {
			pairs[i] = pair[:at] + "=" + pair[at+len("%3D"):]
		}
	}
	return strings.Join(pairs, "&")
}

func beforeKeys(address, escape, separator string) string {
	pieces := strings.Split(address, escape)
	for i, piece := range pieces[1:] {
		pieces[i+1] = escape + piece
		if key, _, found := strings.Cut(piece, "="); found && isWord(key) {
			pieces[i+1] = separator + piece
		}
	}
	return strings.Join(pieces, "")
}

func alphanumeric(r rune) bool {
	return r <= unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r))
}

func isWord(text string) bool { return text != "" && strings.TrimFunc(text, alphanumeric) == "" }

// withoutDebris returns the word that a text starts with, unless what follows
// holds further keys.
func withoutDebris(text string) string {
	text = strings.TrimSpace(Visible(text))
	debris := strings.TrimLeftFunc(text, alphanumeric)
	if debris == text || strings.Contains(debris, "=") {
		return text
	}
	return strings.TrimSuffix(text, debris)
}

// mangled reports whether a key is one that no program would write.
func mangled(key string) bool {
	odd := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("_-.[]", r)
	}
	return strings.ContainsFunc(key, alphanumeric) && (strings.ContainsFunc(key, odd) || strings.Contains(key, ".."))
}
