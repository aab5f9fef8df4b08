package words

import "strings"

// Inert returns a user's text with look-alikes for the signs that chats and
// spreadsheets act on, so that it mentions nobody, links nowhere and formats
// nothing. Backslashes would do in some chats, but show in the others.
func Inert(text string) string {
	const fullwidth = 'Ａ' - 'A'
	var out strings.Builder
	for i, r := range text {
		switch {
		case strings.ContainsRune("@#*_~`|<>[]\\:/", r), i == 0 && strings.ContainsRune("=+-!", r):
			r += fullwidth
		case r == '.' && i+1 < len(text) && text[i+1] != ' ':
			r = '\u2024' // one dot leader
		}
		out.WriteRune(r)
	}
	return out.String()
}
