package link

import (
	"strconv"
	"strings"
	"unicode"
)

// plain folds letter case, every dash to a hyphen and every run of spaces to one, and trims.
func plain(text string) string {
	if _, err := strconv.Atoi(text); err == nil {
		return text
	}
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		if r == '−' || r > unicode.MaxASCII && unicode.Is(unicode.Pd, r) {
			return '-'
		}
		return unicode.ToLower(r)
	}, text)), " ")
}

func digits(text string) bool {
	for i := range len(text) {
		if text[i] < '0' || text[i] > '9' {
			return false
		}
	}
	return true
}

// hundredths reads a number as people type it: "12,5", "+2", "− 3", "1 200", "25 m".
func hundredths(text string, unit *Unit) (int, Problem) {
	text = plain(text)
	if unit != nil {
		for _, spelling := range unit.Spellings {
			if number, ok := strings.CutSuffix(text, spelling); ok {
				text = strings.TrimSpace(number)
				break
			}
		}
	}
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

// faces reads dice as people type them: "456312", "4 5 6", "4 - 5 - 6", "[4, 5, 6]".
// It returns each run of digits.
func faces(text string) ([]string, bool) {
	text = strings.TrimSpace(strings.Trim(plain(text), "[](){}…"))
	runs := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" -,;+/", r) })
	// A leading dash is a minus sign, and no die shows one.
	return runs, len(runs) > 0 && text[0] != '-' && digits(strings.Join(runs, ""))
}
