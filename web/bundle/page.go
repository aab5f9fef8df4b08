package bundle

import (
	"html/template"
	"io"
)

// A Page is what goes in the shell.
type Page struct {
	Lang, Title, Description string
	Address, Picture         string        // of a shot; absolute, for previews in chats
	Body                     template.HTML // empty for a page that only starts the app
}

// Blank returns the page that shows no shot, since it stands for every link until the app runs.
func Blank() Page {
	return Page{Lang: "fr", Title: "Mouche", Description: "Les chances exactes d’un tir, son jet et son point d’impact. The exact odds of a shot, its roll and where it lands."}
}

// Write writes a page of this release.
func (b *Bundle) Write(w io.Writer, p Page) error {
	return b.template.Execute(w, struct {
		Page
		Names        map[string]string
		Style, Prose template.CSS
		Policy       string
	}{p, b.names, b.inline, b.prose, b.Policy})
}
