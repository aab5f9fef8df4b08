package words

import (
	"errors"
	"strings"
	"unicode"
)

// A Message is a finished text in both languages: plain data that can be
// kept and shown later. It is also an error, which reads in English.
type Message [2]string

// Compose returns a message, written once for each language.
func Compose(write func(Lang) string) Message { return Message{write(FR), write(EN)} }

// New returns a message whose arguments are the same in both languages.
func New(fr, en string, args ...string) Message {
	return Message{FR.T(fr, en, args...), EN.T(fr, en, args...)}
}

// Error implements error.
func (m Message) Error() string { return m[EN] }

// Empty reports whether there is no message.
func (m Message) Empty() bool { return m == Message{} }

// Cause returns what to tell the user of an error.
func Cause(err error) Message {
	if message, ok := errors.AsType[Message](err); ok {
		return message
	}
	return New("Erreur inattendue : {}.", "Unexpected error: {}.", err.Error())
}

// mostQuoted is the most characters of its input that a message repeats.
const mostQuoted = 40

// Excerpt returns as much of an input as a message may quote.
func Excerpt(text string) string {
	if kept := firstLetters(text, mostQuoted); kept != text {
		return kept + "…"
	}
	return text
}

// firstLetters returns the start of a text. It never parts a letter from its accent.
func firstLetters(text string, count int) string {
	// A flood of marks counts as letters, so that the result stays short.
	const mostMarks = 3
	marks := 0
	for i, r := range text {
		if marks++; unicode.IsMark(r) && marks <= mostMarks {
			continue
		}
		if count == 0 {
			return text[:i]
		}
		count--
		marks = 0
	}
	return text
}

// Abridge shortens a name to some letters, by whole words where it can. It
// keeps the last word if there is room, as that often tells two names apart.
func Abridge(name string, most int) string {
	fits := func(text string) bool { return firstLetters(text, most) == text }
	if fits(name) {
		return name
	}
	parts := strings.Fields(name)
	for _, ending := range []string{"… " + parts[len(parts)-1], "…"} {
		for kept := len(parts) - 1; kept > 0; kept-- {
			if short := strings.Join(parts[:kept], " ") + ending; fits(short) {
				return short
			}
		}
	}
	return firstLetters(name, most-1) + "…"
}
