package fight

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
)

// nextName returns a combatant's name that is not taken. A number at its
// end counts on: "Bandit" gives "Bandit 2", and "Bandit 12" "Bandit 13".
func nextName(name string, taken func(string) bool) string {
	stem, n := numbered(name)
	for taken(name) {
		n++
		name = withSuffix(stem, " "+strconv.Itoa(n))
	}
	return name
}

// numbered parts a name from the number at its end, which is 1 if it has none.
func numbered(name string) (stem string, n int) {
	if stem, last, found := strings.CutLast(name, " "); found {
		if number, err := strconv.ParseUint(last, 10, 16); err == nil {
			return stem, int(number)
		}
	}
	return name, 1
}

// CopyName returns a fight's name that is not taken. The name stays whole,
// since a number at its end is part of it: "Embuscade 12 (2)".
func CopyName(name string, taken func(string) bool) string {
	stem := name
	for n := 2; taken(name); n++ {
		name = withSuffix(stem, " ("+strconv.Itoa(n)+")")
	}
	return name
}

func withSuffix(stem, suffix string) string {
	letters := []rune(stem)
	letters = letters[:min(len(letters), link.MaxName-len(suffix))]
	return strings.TrimSpace(strings.TrimSpace(string(letters)) + suffix)
}

// tidyName returns a name as typing it would have left it, or as it is if
// no field would take it.
func tidyName(name string) string {
	if value, problem := NameField.Read(name); problem == link.Fine {
		return value.Text
	}
	return name
}

func nameFault(name string) error { return textFault(NameField, name) }

func textFault(field *link.Field, text string) error {
	if _, problem := field.Read(text); problem != link.Fine {
		return words.Compose(link.Error{Field: field, Problem: problem}.Technical)
	}
	return nil
}

// Numbered returns the name of one of several copies: "Bandit 3".
func Numbered(name string, n int) string { return withSuffix(name, " "+strconv.Itoa(n)) }

// Kin returns what the names of a combatant's copies share.
func (c *Combatant) Kin() string {
	stem, _ := numbered(c.Name)
	return stem
}

// Initials returns what each combatant's token says: "B3" for "Bandit 3", and
// for any other its first letter with the next that tells it apart.
func (f *Fight) Initials() map[ID]string {
	initials, taken := make(map[ID]string, len(f.Combatants)), map[string]bool{}
	for _, c := range f.Combatants {
		stem, n := numbered(c.Name)
		letters := []rune(strings.Map(func(r rune) rune {
			if unicode.IsSpace(r) || unicode.IsPunct(r) || unicode.IsMark(r) {
				return -1
			}
			return r
		}, stem))
		text := "?"
		if len(letters) > 0 {
			text = string(letters[0])
		}
		switch {
		case stem != c.Name && n < 100:
			text += strconv.Itoa(n)
		case len(letters) > 1:
			free := slices.IndexFunc(letters[1:], func(r rune) bool { return !taken[text+string(r)] })
			text += string(letters[1+max(free, 0)])
		}
		initials[c.ID], taken[text] = text, true
	}
	return initials
}
