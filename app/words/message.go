package words

import "errors"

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
	count := 0
	for i := range text {
		if count == mostQuoted {
			return text[:i] + "…"
		}
		count++
	}
	return text
}
