package bundle

import (
	"fmt"
	"html/template"
	"io"

	"github.com/mouche/mouche/web/theme"
)

// A Page is what goes in the shell.
type Page struct {
	Lang, Title, Description string
	Address, Picture         string        // of a shot; absolute, for previews in chats
	Body                     template.HTML // empty for a page that only starts the app
	Examples                 []Page        // one a language, for such a page to show on the bare address
}

// Blank returns the page that shows no shot, since it stands for every link until the app runs.
func Blank() Page {
	return Page{Lang: "fr", Title: "Mouche", Description: "Les chances exactes d’un tir, son jet et son point d’impact. The exact odds of a shot, its roll and where it lands."}
}

// Write writes a page of this release.
func (b *Bundle) Write(w io.Writer, p Page) error {
	return b.template.Execute(w, struct {
		Page
		Names               map[string]string
		Style, Prose        template.CSS
		Status              template.HTML
		Script              template.JS
		Policy, Light, Dark string
	}{p, b.names, b.inline, b.prose, b.status, b.shellScript, b.Policy, hexColour(theme.Paper.Light), hexColour(theme.Paper.Dark)})
}

func hexColour(rgb uint32) string { return fmt.Sprintf("#%06x", rgb) }
