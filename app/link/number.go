package link

import (
	"strconv"
	"strings"
	"unicode"
)

// Visible returns a text without the invisible marks that chats and mails
// put round what they cannot tell the direction of.
func Visible(text string) string {
	return strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII && (unicode.Is(unicode.Bidi_Control, r) || r == '\uFEFF' || r == '\u200B') {
			return -1
		}
		return r
	}, text)
}

// plain folds letter case, every form of a digit or a sign to ASCII's and
// every run of spaces to one, and trims.
func plain(text string) string {
	if _, err := strconv.Atoi(text); err == nil {
		return text
	}
	return strings.Join(strings.Fields(strings.Map(plainRune, text)), " ")
}

func plainRune(r rune) rune {
	const fullwidth = 'Ａ' - 'A'
	switch {
	case r <= unicode.MaxASCII:
	case r == '−' || unicode.Is(unicode.Pd, r):
		return '-'
	case r == '٫': // the decimal mark of Arabic digits
		return '.'
	case r >= '！' && r <= '～':
		r -= fullwidth
	case unicode.IsDigit(r):
		return '0' + digitValue(r)
	case r >= '⚀' && r <= '⚅':
		return '1' + r - '⚀'
	case unicode.In(r, unicode.Cf, unicode.Variation_Selector), r == '\u20E3': // the last makes a digit an emoji
		return -1
	}
	return unicode.ToLower(r)
}

// digitValue relies on Unicode giving each script its digits in order, in
// runs that start with a zero.
func digitValue(r rune) rune {
	first := r
	for unicode.IsDigit(first - 1) {
		first--
	}
	return (r - first) % 10
}

func digits(text string) bool {
	for i := range len(text) {
		if text[i] < '0' || text[i] > '9' {
			return false
		}
	}
	return true
}

// measure reads a number that may be followed by its unit, in hundredths:
// "25 m", and where the unit has a hundredth of its own, "150 cm" or "1m50".
func measure(text string, unit *Unit) (int, Problem) {
	text = plain(text)
	if unit == nil {
		return hundredths(text)
	}
	text, small := cutSpelling(text, unit.Hundredth)
	if unit.Hundredth != nil {
		if n, ok := compound(text, unit, small); ok {
			return n, Fine
		}
	}
	if !small {
		text, _ = cutSpelling(text, unit.Spellings)
		return hundredths(text)
	}
	n, problem := hundredths(text)
	if problem == Fine && n%100 != 0 {
		problem = NotAllowed
	}
	return n / 100, problem
}

func cutSpelling(text string, spellings []string) (string, bool) {
	for _, spelling := range spellings {
		if number, ok := strings.CutSuffix(text, spelling); ok {
			return strings.TrimSpace(number), true
		}
	}
	return text, false
}

// compound reads "1m50". With one digit after the unit it could be 1.5 or
// 1.05, so that digit must have been given its own unit.
func compound(text string, unit *Unit, small bool) (int, bool) {
	head := strings.TrimRight(text, "0123456789")
	tail := text[len(head):]
	whole, united := cutSpelling(strings.TrimSpace(head), unit.Spellings)
	if !united || whole == "" || !digits(whole) || len(tail) != 2 && (len(tail) != 1 || !small) {
		return 0, false
	}
	n, problem := hundredths(whole)
	rest, _ := strconv.Atoi(tail) // one or two digits
	return n + rest, problem == Fine
}

// hundredths reads a plain number as people type it: "12,5", "+2", "- 3", "1 200".
func hundredths(text string) (int, Problem) {
	sign := 1
	if text != "" && (text[0] == '-' || text[0] == '+') {
		if text[0] == '-' {
			sign = -1
		}
		text = strings.TrimSpace(text[1:])
	}
	whole, decimals, _ := strings.Cut(strings.Replace(text, ",", ".", 1), ".")
	if first, rest, grouped := strings.Cut(whole, " "); grouped && len(first) <= 3 && len(rest) == 3 {
		whole = first + rest
	}
	significant := strings.TrimLeft(whole, "0")
	switch {
	case whole+decimals == "" || !digits(whole) || !digits(decimals):
		return 0, NotAllowed
	case len(decimals) == 3 && significant != "" && len(significant) <= 3:
		return 0, Thousands
	case len(strings.TrimRight(decimals, "0")) > 2 || len(significant) > 6:
		return 0, NotAllowed
	}
	n, _ := strconv.Atoi(significant + (decimals + "00")[:2]) // at most eight digits
	return sign * n, Fine
}
