//go:build !wasm

package ui_test

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/html"

	"github.com/mouche/mouche/app/ui"
)

func TestAttributes(t *testing.T) {
	got := ui.HTML(ui.Box("p.a b", ui.E("input", ui.A{"value", "true", "checked", "false", "disabled", "true", "aria-pressed", "true", "title", "1\u00a0m", "id", ""})))
	if want := "<p class=\"a b\"><input aria-pressed=\"true\" disabled title=\"1\u00a0m\" value=\"true\"></p>"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

// Whatever the text, a browser finds the same two elements, and that text in them.
func FuzzHTML(f *testing.F) {
	for _, seed := range []string{`"><script>alert(1)</script>`, `\" onfocus=\"x`, "a\u00a0b", "&amp; &lt", "true", "false", `\`, "é 🎯", "a\nb", "\x00", "\xff", "' x='"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		page := ui.HTML(ui.E("p", ui.A{"title", text}, ui.Text("b", text)))
		root, err := html.Parse(strings.NewReader(page))
		if err != nil {
			t.Fatal(err)
		}
		var shape, title, content string
		for node := range root.Descendants() {
			if node.Type == html.TextNode {
				content += node.Data
				continue
			}
			shape += " " + node.Data
			for _, attr := range node.Attr {
				shape, title = shape+"@"+attr.Key, attr.Val
			}
		}
		if strings.Replace(shape, "p@title", "p", 1) != " html head body p b" {
			t.Fatalf("%s has the shape %s", page, shape)
		}
		// No field accepts control characters, and go-app trims attributes.
		if utf8.ValidString(text) && !strings.ContainsFunc(text, unicode.IsControl) && (title != strings.TrimSpace(text) || content != text) {
			t.Fatalf("%s holds %q and %q", page, title, content)
		}
	})
}
