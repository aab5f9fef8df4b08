package link

import (
	"maps"
	"slices"
	"strings"
	"unicode"
)

// A Verdict is what a reader makes of an address.
type Verdict int

// The verdicts.
const (
	Foreign Verdict = iota
	Partial         // it is the reader's, but lacks its end
	Whole
)

// FindAddresses returns what follows the question mark of each link of a
// reader's in a message, in order and once. It sees through what chats and mails
// do to a link: signs round it, line breaks within it, and a redirect, which
// is read as text and never followed.
func FindAddresses(text string, judge func(address string) Verdict) []string {
	const mostRedirects = 3
	var found []string
	for _, address := range search(text, judge, mostRedirects) {
		if !slices.Contains(found, address) {
			found = append(found, address)
		}
	}
	return found
}

func search(text string, judge func(string) Verdict, redirects int) []string {
	var found []string
	pieces := strings.FieldsFunc(Visible(text), func(r rune) bool { return !inAddress(r) })
	for i, piece := range pieces {
		_, address, asks := strings.Cut(piece, "?")
		if !asks {
			continue
		}
		address, verdict := completed(address, pieces[i+1:], judge)
		inner := redirected(address, judge, redirects)
		if verdict == Whole || verdict == Partial && inner == nil {
			inner = []string{address}
		}
		found = append(found, inner...)
	}
	return found
}

// inAddress reports whether a character can stand bare in a link. Mouche
// escapes every sign that chats put round one.
func inAddress(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.Is(unicode.Mn, r) && !unicode.Is(unicode.Variation_Selector, r) ||
		strings.ContainsRune(`%&=+:.,;#_~-/?@!\`, r)
}

func withoutTail(address string) string { return strings.TrimRight(address, `.,;:!?_~\`) }

// completed returns an address with the pieces after it that make it whole, if any do.
func completed(address string, rest []string, judge func(string) Verdict) (string, Verdict) {
	const mostBreaks = 60 // a fight's link, at 40 characters a line
	joined := address
	for _, piece := range rest[:min(len(rest), mostBreaks)] {
		if judge(withoutTail(joined)) == Whole || strings.Contains(strings.TrimRight(piece, "?!"), "?") || strings.Contains(piece, "/") {
			break
		}
		joined += piece
	}
	if judge(withoutTail(joined)) == Whole {
		return withoutTail(joined), Whole
	}
	return withoutTail(address), judge(withoutTail(address))
}

// redirected returns the addresses within the values of another.
func redirected(address string, judge func(string) Verdict, redirects int) []string {
	if redirects == 0 {
		return nil
	}
	var found []string
	form := ParseQuery(address)
	for _, key := range slices.Sorted(maps.Keys(form)) {
		if inner := form.Get(key); strings.Contains(inner, "://") {
			// A value has lost the plus signs of its link, which never holds a space.
			found = append(found, search(strings.ReplaceAll(inner, " ", "+"), judge, redirects-1)...)
		}
	}
	return found
}
