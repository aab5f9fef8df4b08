package link

import (
	"slices"
	"strings"

	"github.com/mouche/mouche/app/words"
)

// A Problem is what is wrong with a value.
type Problem int

// The problems. Fine is none.
const (
	Fine       Problem = iota
	NotAllowed         // not of the field's kind, or out of its range
	Thousands          // 1,200 or 1.200, which may be 1200 or 1.2
	Unparted           // 310, which may be 3 and 10 or 3, 1 and 0
	TwoLists           // a bot's line in which either could be the dice
	Unprintable
	TooMany
	Twice
	Conflict
	Refused // right in itself, but not with the rest of a fight
)

// An Error says which field is wrong and how.
type Error struct {
	Field   *Field
	Row     int    // in the form, for a Rows field
	Column  *Field // nil unless one cell of a row is at fault
	Problem Problem
	Count   int           // of dice that are TooMany
	Reason  words.Message // why it is Refused
}

// Mend returns the smallest edit that takes the wrong text away.
func (e Error) Mend() Edit {
	f := e.Field
	switch {
	case f.Kind != Rows:
		return f.Clear()
	case e.Column == nil:
		return RemoveRow{f.Cell(e.Row, 0)}
	}
	return Pick{f.Cell(e.Row, slices.Index(f.Columns, e.Column)), e.Column.Default}
}

// Message names the field by its label, and says what is allowed.
func (e Error) Message(l words.Lang) string { return e.say(l, false) }

// Technical is Message with the keys of a link, for whoever writes one.
func (e Error) Technical(l words.Lang) string { return e.say(l, true) }

func (e Error) say(l words.Lang, keyed bool) string {
	if e.Problem == Refused {
		return e.Reason[l]
	}
	name := l.Say(e.Field.Label)
	if e.Column != nil {
		name += words.NBSP + words.Int(e.Row+1) + ", " + strings.ToLower(l.Say(e.Column.Label))
	}
	if keyed {
		name += " (" + e.Field.Key + ")"
	}
	return l.T("{} : {}.", "{}: {}.", name, e.cause(l, keyed))
}

func (e Error) cause(l words.Lang, keyed bool) string {
	f := e.Field
	if e.Column != nil {
		f = e.Column
	}
	switch e.Problem {
	case Thousands:
		return l.T("trois chiffres après le séparateur sont ambigus ; écrivez 1200 ou 1,2",
			"three digits after the mark are ambiguous; write 1200 or 1.2")
	case Unparted:
		return l.T("séparez les jets, de {} à {} chacun, comme dans 3-10-7",
			"separate the rolls, each from {} to {}, as in 3-10-7", words.Int(f.Min), words.Int(f.Max))
	case TwoLists:
		return l.T("ce texte contient deux listes de dés possibles ; n'en gardez qu'une",
			"this text holds two possible lists of dice; keep one")
	case Unprintable:
		return l.T("ce texte contient un caractère abîmé ou invisible", "this text holds a damaged or invisible character")
	case TooMany:
		if f.Kind == Faces {
			return l.T("vous en donnez {}, et il en faut {} au plus", "you give {}, and it takes {} at most",
				words.Int(e.Count), words.Int(f.Most))
		}
		return l.T("{} au plus", "{} at most", words.Int(f.Most))
	case Twice:
		return l.T("deux valeurs différentes sont données ; n'en gardez qu'une", "two different values are given; keep one")
	case Conflict:
		if keyed {
			return l.T("donnez {} ou {}, pas les deux", "give {} or {}, not both", f.Excludes, f.Key)
		}
		return l.T("donnez les faces ou leur compte, pas les deux", "give the faces or their count, not both")
	default:
		if f.Kind == Choice && !keyed {
			return l.T("ce choix n'existe pas", "there is no such choice")
		}
		return l.T("il faut {}", "must be {}", f.allowed(l))
	}
}

func (f *Field) allowed(l words.Lang) string {
	low, high := words.Int(f.Min), words.Int(f.Max)
	if f.Kind == Decimal {
		low, high = l.Hundredths(f.Min), l.Hundredths(f.Max)
	}
	if f.Unit != nil {
		high += words.NBSP + l.Say(f.Unit.Symbol)
	}
	switch {
	case f.Kind == Choice:
		keys := make([]string, len(f.Options))
		for i, o := range f.Options {
			keys[i] = o.Key
		}
		return l.T("l'une de ces valeurs : {}", "one of {}", strings.Join(keys, ", "))
	case f.Kind == Name:
		return l.T("{} caractères au plus", "{} characters at most", words.Int(MaxName))
	case f.Kind == Note:
		return l.T("{} caractères au plus", "{} characters at most", words.Int(MaxNote))
	case f.Kind == Faces:
		return l.T("des dés de {} à {}", "dice from {} to {}", low, high)
	case f.Kind == TwoDice:
		return l.T("un total de 0 à {}, ou deux faces de 0 à {} comme 3-4 (le 6 d'un d6 s'écrit 0)",
			"a total from 0 to {}, or two faces from 0 to {} such as 3-4 (write a d6's 6 as 0)", words.Int(2*f.Max), high)
	case f.Kind == Decimal && !f.Whole:
		return l.T("un nombre de {} à {}, à deux décimales au plus", "a number from {} to {}, with at most two decimals", low, high)
	}
	return l.T("un entier de {} à {}", "a whole number from {} to {}", low, high)
}
