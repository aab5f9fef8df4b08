package ui

import (
	"unsafe"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Props are the properties of a component, which is all that it can see.
// They must not change once given, nor hold a function: go-app draws the
// component again when they are no longer deeply equal to the last ones.
type Props interface{ Render() Node }

// Component returns the go-app component that draws some properties.
func Component(props Props) Node { return &component{Props: &props} }

// component serves every type of Props. A generic one would repeat all of
// app.Compo's methods for each, and add 30 kB to the download.
type component struct {
	app.Compo
	Props *Props // go-app replaces it only by one that differs

	mountedWith *Props
	mountedTree Node
}

// Render implements app.Composer.
func (c *component) Render() app.UI {
	switch c.mountedWith {
	case nil:
		c.mountedWith = c.Props
		c.mountedTree = (*c.Props).Render()
		return c.mountedTree
	case c.Props:
		// go-app draws a component a second time after mounting it.
		return c.mountedTree
	}
	c.mountedTree = nil
	return (*c.Props).Render()
}

// A Ref is a property that points at an immutable value, such as a fight's
// record or a draft. Two are equal if they point at the same one, where
// go-app would compare all that lies behind two plain pointers.
type Ref[T any] struct{ address unsafe.Pointer }

// RefTo returns a Ref to a value, which may be nil.
func RefTo[T any](value *T) Ref[T] {
	return Ref[T]{unsafe.Pointer(value)} //nolint:gosec // Get turns it back into the same type
}

// Get returns the value.
func (r Ref[T]) Get() *T { return (*T)(r.address) }
