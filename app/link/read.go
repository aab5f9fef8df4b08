package link

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/rules/dice"
)

// Read returns the value of one text that is not blank, for any kind of field but Rows.
func (f *Field) Read(text string) (Value, Problem) {
	switch f.Kind {
	case Choice:
		text = strings.TrimSpace(text)
		if i := slices.IndexFunc(f.Options, func(o Option) bool { return strings.EqualFold(o.Key, text) }); i >= 0 {
			return Value{Text: f.Options[i].Key, N: i}, Fine
		}
		return Value{}, NotAllowed
	case Name:
		return readName(text)
	case Faces:
		return f.readFaces(text)
	case TwoDice:
		return f.readTwoDice(text)
	default:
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
	n, problem := hundredths(text, f.Unit)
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
	v := Value{Text: f.Write(n), N: n}
	if f.Role == Roll {
		v.Faces = []int{n}
	}
	return v, Fine
}

func readName(text string) (Value, Problem) {
	text = strings.TrimSpace(strings.Map(func(r rune) rune {
		if strings.ContainsRune("\t\n\r\u2028\u2029", r) {
			return ' '
		}
		return r
	}, text))
	switch {
	case strings.ContainsFunc(text, unprintable):
		return Value{}, Unprintable
	case utf8.RuneCountInString(text) > MaxName:
		return Value{}, NotAllowed
	}
	return Value{Text: text}, Fine
}

// unprintable reports damage, control characters and the marks that reverse the text around a name.
func unprintable(r rune) bool {
	return r == utf8.RuneError || unicode.IsControl(r) || r >= 0x202A && r <= 0x202E || r >= 0x2066 && r <= 0x2069
}

func (f *Field) readFaces(text string) (Value, Problem) {
	runs, ok := faces(text)
	if !ok {
		return Value{}, NotAllowed
	}
	var v Value
	for _, run := range runs {
		switch {
		case f.Max < 10 || !strings.Contains(run, "10"):
			for _, digit := range run {
				v.Faces = append(v.Faces, int(digit-'0'))
			}
		case run == "10":
			v.Faces = append(v.Faces, 10)
		default:
			return Value{}, Unparted
		}
		// Where a die runs to 10, "12" is more likely a slip than a 1 and a 2.
		if f.Max >= 10 && len(run) == 2 && run[0] == '1' && run != "10" {
			return Value{}, Unparted
		}
	}
	switch {
	case len(v.Faces) > f.Most:
		return Value{}, TooMany
	case slices.Min(v.Faces) < f.Min || slices.Max(v.Faces) > f.Max:
		return Value{}, NotAllowed
	}
	v.Text = words.Faces(v.Faces)
	if f.Max < 10 {
		v.Text = strings.ReplaceAll(v.Text, "-", "")
	}
	return v, Fine
}

func (f *Field) readTwoDice(text string) (Value, Problem) {
	runs, ok := faces(text)
	if !ok || len(runs) > 2 || strings.HasSuffix(plain(text), "-") {
		return Value{}, NotAllowed
	}
	var v Value
	for _, run := range runs {
		face, err := strconv.Atoi(run)
		if err != nil || face > 2*f.Max/len(runs) {
			return Value{}, NotAllowed
		}
		v.Faces = append(v.Faces, face)
	}
	v.N, v.Text = dice.Total(v.Faces), words.Faces(v.Faces)
	return v, Fine
}
