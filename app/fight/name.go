package fight

import (
	"strconv"
	"strings"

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
	if space := strings.LastIndexByte(name, ' '); space >= 0 {
		if number, err := strconv.ParseUint(name[space+1:], 10, 16); err == nil {
			return name[:space], int(number)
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

func nameFault(name string) error {
	if _, problem := NameField.Read(name); problem != link.Fine {
		return words.Compose(link.Error{Field: NameField, Problem: problem}.Technical)
	}
	return nil
}
