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
func Component[P Props](props P) Node { return &component[P]{Props: &props} }

type component[P Props] struct {
	app.Compo
	Props *P // go-app replaces it only by one that differs

	mountedWith *P
	mountedTree Node
}

// Render implements app.Composer.
func (c *component[P]) Render() app.UI {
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
