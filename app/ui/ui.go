// Package ui builds go-app nodes, and holds the ways round go-app's traps.
package ui

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// A Node is a piece of the page. A nil one is left out.
type Node = app.UI

// A lists attributes, each name followed by its value. An empty value leaves its attribute out.
// A boolean attribute takes "true" or "false": the browser only clears one that is set to false.
type A []string

// E returns an element. Its spec is a tag, then a dot and its classes if it has any: "p.note small".
func E(spec string, attrs A, children ...Node) Node {
	tag, class, _ := strings.Cut(spec, ".")
	e := app.Elem(tag)
	if class != "" {
		e.Attr("class", class)
	}
	return fill(e, attrs, children)
}

// SVG returns an SVG element, which cannot have a class: style it by its data attributes.
func SVG(tag string, attrs A, children ...Node) Node {
	return fill(app.Elem(tag).XMLNS("http://www.w3.org/2000/svg"), attrs, children)
}

func fill(e app.HTMLElem, attrs A, children []Node) Node {
	for i := 0; i < len(attrs); i += 2 {
		// Only setting a control's value empties it.
		if name, value := attrs[i], attrs[i+1]; strings.TrimSpace(value) != "" || app.IsClient && name == "value" {
			e.Attr(name, value)
		}
	}
	return e.Body(slices.Clip(children)...) // go-app keeps the slice, and appends to it
}

// Box returns an element without attributes.
func Box(spec string, children ...Node) Node { return E(spec, nil, children...) }

// T returns bare text.
func T(text string) Node { return app.Text(text) }

// Text returns an element that holds text. It stays in place while empty, since
// go-app matches children by position and would hand its node to the next one.
func Text(spec, text string) Node {
	if text == "" {
		return E(spec, nil)
	}
	return E(spec, nil, T(text))
}

// Keyed returns the spec of an element that is built afresh when its key, of lower-case letters, digits and
// hyphens, changes. go-app has no keys, but never reuses an element for another tag.
func Keyed(key, class string) string { return "k-" + key + "." + class }

// Slot returns node if shown, and otherwise an empty element that keeps its place.
func Slot(shown bool, node Node) Node {
	if shown {
		return node
	}
	return Box("template")
}

// If returns value if cond holds, and otherwise nothing: no node, no attribute or no text.
func If[T comparable](cond bool, value T) T {
	if cond {
		return value
	}
	var none T
	return none
}

// Each returns a node for each item.
func Each[T any](items []T, node func(int, T) Node) []Node {
	nodes := make([]Node, len(items))
	for i, item := range items {
		nodes[i] = node(i, item)
	}
	return nodes
}
