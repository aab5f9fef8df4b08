package link

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mouche/mouche/app/words"
)

// Read returns the value of one text that is not blank, for any kind of field but Rows.
func (f *Field) Read(text string) (Value, Problem) {
	switch f.Kind {
	case Choice:
		text = strings.TrimSpace(Visible(text))
		if i := slices.IndexFunc(f.Options, func(o Option) bool { return strings.EqualFold(o.Key, text) }); i >= 0 {
			return Value{Text: f.Options[i].Key, N: i}, Fine
		}
		return Value{}, NotAllowed
	case Name:
		return readText(Visible(text), "\t\n\r\u2028\u2029", MaxName)
	case Note:
		return readText(strings.ReplaceAll(text, "\r\n", "\n"), "\t\r\u2028\u2029", MaxNote)
	case Faces:
		return f.readFaces(text)
	case TwoDice:
		return f.readTwoDice(text)
	default:
		if f.Role == Roll {
			return f.readDie(text)
		}
		return f.readNumber(text)
	}
}

// Write returns a number as a link writes it.
func (f *Field) Write(n int) string {
	if f.Kind == Decimal {
		return words.EN.Hundredths(n)
	}
	return strconv.Itoa(n)
}

func (f *Field) readNumber(text string) (Value, Problem) {
	n, problem := measure(text, f.Unit)
	if f.Kind == Integer || f.Whole {
		if problem != Fine && f.Max < 1000 || n%100 != 0 {
			problem = NotAllowed
		}
	}
	if f.Kind == Integer {
		n /= 100
	}
	if problem == Fine && (n < f.Min || n > f.Max) {
		problem = NotAllowed
	}
	if problem != Fine {
		return Value{}, problem
	}
	return Value{Text: f.Write(n), N: n}, Fine
}

// readText reads free text, in which some characters count as spaces.
func readText(text, spaces string, most int) (Value, Problem) {
	text = strings.TrimSpace(strings.Map(func(r rune) rune {
		if strings.ContainsRune(spaces, r) {
			return ' '
		}
		return r
	}, text))
	switch {
	case strings.ContainsFunc(text, unprintable):
		return Value{}, Unprintable
	case utf8.RuneCountInString(text) > most:
		return Value{}, NotAllowed
	}
	return Value{Text: text}, Fine
}

// unprintable reports damage and control characters.
func unprintable(r rune) bool {
	return r == utf8.RuneError || unicode.IsControl(r) && r != '\n'
}
