//go:build !wasm

package ui

import (
	"html"
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// HTML writes a node as the browser would build it. go-app escapes text, but writes attributes in
// Go's syntax and in random order, "true" without its value, and a line break between children.
func HTML(node Node) string {
	rest := app.HTMLString(node)
	var out strings.Builder
	out.Grow(len(rest))
	var attrs []string
	for {
		text, tag, found := strings.Cut(rest, "<")
		out.WriteString(strings.ReplaceAll(text, "\n", ""))
		if !found {
			return out.String()
		}
		end := strings.IndexAny(tag, " >")
		tag, rest, attrs = tag[:end], tag[end:], attrs[:0]
		for rest[0] == ' ' {
			var attr string
			attr, rest = attribute(rest[1:])
			attrs = append(attrs, attr)
		}
		if rest = rest[1:]; tag == "/input" {
			continue
		}
		slices.Sort(attrs)
		out.WriteByte('<')
		out.WriteString(tag)
		for _, attr := range attrs {
			out.WriteString(attr)
		}
		out.WriteByte('>')
	}
}

// attribute rewrites the attribute that text starts with, and returns what follows it.
func attribute(text string) (attr, rest string) {
	end := strings.IndexAny(text, "= >")
	name, value, rest := text[:end], "true", text[end:]
	if rest[0] == '=' {
		quoted, _ := strconv.QuotedPrefix(rest[1:]) // written by strconv.Quote
		value, _ = strconv.Unquote(quoted)
		rest = rest[1+len(quoted):]
	}
	switch name {
	case "checked", "selected", "disabled", "hidden", "open", "readonly", "autofocus":
		return If(value == "true", " "+name), rest
	}
	return " " + name + `="` + html.EscapeString(value) + `"`, rest
}
