package link

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/rules/dice"
)

// A throw is the dice found in a text.
type throw struct {
	runs []string // of digits
	// exact says that each run is one die, as a bot writes them. A person
	// may run several together: 456312.
	exact bool
}

// findThrow reads dice as people type them, "456312" or "[4, 5, 6]", and as
// bots report them: "Archère Roll: [6, 5, 4] Result: 15".
func findThrow(text string) (throw, Problem) {
	text = plain(text)
	if shifted, ok := fromAzerty(text); ok {
		text = shifted
	}
	// What bots put round a face to stress it. Two faces may touch.
	text = strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		if strings.ContainsRune("*_~|`", r) {
			return ' '
		}
		return r
	}, text)), " ")
	if runs, ok := list(strings.Trim(text, "[](){}… ")); ok {
		return throw{runs: runs}, Fine
	}

	lists := bracketedLists(text)
	if len(lists) == 0 {
		lists = bareLists(text)
	}
	switch len(lists) {
	case 0:
		return throw{}, NotAllowed
	case 1:
		return throw{lists[0], true}, Fine
	}
	return throw{}, TwoLists
}

// azertyRow gives, for each digit from 0, what its key types without Shift
// on French, Belgian and Apple keyboards, and what autocorrection makes of it.
var azertyRow = [10]string{"à", "&", "é", `"“”«»`, "'‘’", "(", "-§", "è", "_!", "ç"}

// fromAzerty returns the digits of a text typed on that row alone.
func fromAzerty(text string) (string, bool) {
	var shifted strings.Builder
	for _, r := range text {
		digit := slices.IndexFunc(azertyRow[:], func(keys string) bool { return strings.ContainsRune(keys, r) })
		switch {
		case digit >= 0:
			shifted.WriteString(strconv.Itoa(digit))
		case r == ' ' || r == ',' || r == ';':
			shifted.WriteRune(r)
		default:
			return "", false
		}
	}
	return shifted.String(), true
}

const separators = " -,;+/"

// list returns the runs of digits in a text that holds nothing else but
// separators.
func list(text string) ([]string, bool) {
	text = strings.TrimSpace(text)
	runs := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(separators, r) })
	// A leading dash is a minus sign, and no die shows one.
	return runs, len(runs) > 0 && text[0] != '-' && digits(strings.Join(runs, ""))
}

// announcesTotal reports whether what follows a text is a total.
func announcesTotal(text string) bool {
	text = strings.TrimRight(text, " :([{")
	return slices.ContainsFunc([]string{"=", "result", "résultat", "total", "sum", "somme", "→", "⟵"}, func(word string) bool {
		return strings.HasSuffix(text, word)
	})
}

// bracketedLists returns the lists that stand in brackets. Dice bracketed one
// by one, as in "(4)+(5)", make a single list.
func bracketedLists(text string) [][]string {
	var lists [][]string
	open, lastEnd, singles := -1, 0, false
	for i, r := range text {
		if strings.ContainsRune("([{", r) {
			open = i
		}
		if !strings.ContainsRune(")]}", r) || open < 0 {
			continue
		}
		runs, ok := list(text[open+1 : i])
		single := len(runs) == 1
		switch {
		case !ok, single && lists != nil && announcesTotal(text[:open]):
		case single && singles && strings.Trim(text[lastEnd:open], separators) == "":
			lists[len(lists)-1] = append(lists[len(lists)-1], runs...)
		default:
			lists = append(lists, runs)
		}
		open, lastEnd, singles = -1, i+1, ok && single
	}
	return lists
}

// bareLists returns the lists that stand among words. A lone number is none:
// it may as well be part of a name, or the total.
func bareLists(text string) [][]string {
	var lists [][]string
	var current []string
	flush := func() {
		if len(current) > 1 {
			lists = append(lists, current)
		}
		current = nil
	}
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ':' || r == '=' }) {
		for word := range strings.FieldsSeq(part) {
			runs, ok := list(word)
			switch {
			case ok:
				current = append(current, runs...)
			case strings.ContainsFunc(word, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }):
				flush() // a name, or a formula such as 6d6
			}
		}
		flush()
	}
	return lists
}

// faces returns the dice of a throw, for a field that takes several.
func (f *Field) faces(t throw) ([]int, Problem) {
	var faces []int
	for _, run := range t.runs {
		switch {
		case t.exact || f.Max >= 10 && run == "10":
			face, err := strconv.Atoi(run)
			if err != nil {
				return nil, NotAllowed
			}
			faces = append(faces, face)
		// Where a die runs to 10, "12" is more likely a slip than a 1 and a 2.
		case f.Max >= 10 && (strings.Contains(run, "10") || len(run) == 2 && run[0] == '1'):
			return nil, Unparted
		default:
			for _, digit := range run {
				faces = append(faces, int(digit-'0'))
			}
		}
	}
	return faces, Fine
}

func (f *Field) readFaces(text string) (Value, Problem) {
	t, problem := findThrow(text)
	if problem != Fine {
		return Value{}, problem
	}
	faces, problem := f.faces(t)
	switch {
	case problem != Fine:
		return Value{}, problem
	case len(faces) > f.Most:
		return Value{N: len(faces)}, TooMany
	case slices.Min(faces) < f.Min || slices.Max(faces) > f.Max:
		return Value{}, NotAllowed
	}
	v := Value{Text: words.Faces(faces), Faces: faces}
	if f.Max < 10 {
		v.Text = strings.ReplaceAll(v.Text, "-", "")
	}
	return v, Fine
}

func (f *Field) readTwoDice(text string) (Value, Problem) {
	t, problem := findThrow(text)
	if problem != Fine {
		return Value{}, problem
	}
	// "3-" is a second face still to come, not a total of 3.
	halfTyped := !t.exact && strings.HasSuffix(plain(text), "-") && strings.ContainsFunc(text, unicode.IsDigit)
	if len(t.runs) > 2 || halfTyped {
		return Value{}, NotAllowed
	}
	var v Value
	for _, run := range t.runs {
		face, err := strconv.Atoi(run)
		if err != nil || face > 2*f.Max/len(t.runs) {
			return Value{}, NotAllowed
		}
		v.Faces = append(v.Faces, face)
	}
	v.N, v.Text = dice.Total(v.Faces), words.Faces(v.Faces)
	return v, Fine
}

// readDie reads the field of one die, or of a count.
func (f *Field) readDie(text string) (Value, Problem) {
	v, problem := f.readNumber(text)
	if problem != Fine {
		var t throw
		if t, problem = findThrow(text); problem != Fine {
			return Value{}, problem
		}
		// A bot's list is of faces, which a count is not.
		if len(t.runs) != 1 || t.exact && f.Excludes != "" {
			return Value{}, NotAllowed
		}
		if v, problem = f.readNumber(t.runs[0]); problem != Fine {
			return Value{}, problem
		}
	}
	v.Faces = []int{v.N}
	return v, Fine
}
