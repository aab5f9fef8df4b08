package state

import (
	"github.com/mouche/mouche/app/action"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/picture"
)

// A Drag is a handle of the diagram being moved. The diagram keeps its frame
// meanwhile, or the handle would run from the finger.
type Drag struct {
	Frame  game.Frame
	offset picture.Point // from the handle to the finger
	move   func(picture.Point) link.Edit
}

// Active reports whether a handle is held.
func (d Drag) Active() bool { return d.move != nil }

// A Pointer is a place in the diagram.
type Pointer struct{ X, Y int }

func (p Pointer) point() picture.Point { return picture.Point{X: float64(p.X), Y: float64(p.Y)} }

// Grab takes hold of a handle, counted from 0.
type Grab struct {
	Handle int
	At     Pointer
}

// DragTo moves the handle held.
type DragTo struct{ At Pointer }

// Drop lets go of it.
type Drop struct{}

func (Grab) Verb() string   { return "grab" }
func (DragTo) Verb() string { return "drag" }
func (Drop) Verb() string   { return "drop" }
func (Drop) report()        {}

func isDrag(a action.Action) bool {
	_, drags := a.(DragTo)
	return drags
}

func (a Grab) play(m *Model) error {
	d, ok := m.Draft()
	if !ok || d.Shot == nil {
		return ErrUnhandled
	}
	diagram := d.Shot.Diagram(m.Lang, game.Frame{})
	if a.Handle < 0 || a.Handle >= len(diagram.Handles) {
		return ErrUnhandled
	}
	from := diagram.Handles[a.Handle]
	m.Held = Drag{
		Frame:  diagram.Frame,
		offset: a.At.point().Add(-from.X, -from.Y),
		move:   func(to picture.Point) link.Edit { return diagram.Move(a.Handle, to) },
	}
	return nil
}

func (a DragTo) play(m *Model) error {
	if !m.Held.Active() {
		return nil // the screen has changed under the finger
	}
	return m.edit(m.Held.move(a.At.point().Add(-m.Held.offset.X, -m.Held.offset.Y)))
}

func (Drop) play(m *Model) error {
	m.Held = Drag{}
	m.history().seal()
	return nil
}
