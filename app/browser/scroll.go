//go:build js && wasm

package main

import (
	"syscall/js"

	"github.com/mouche/mouche/app/action"
	"github.com/mouche/mouche/app/state"
)

func edge(element js.Value, side string) float64 {
	return element.Call("getBoundingClientRect").Get(side).Float()
}

// beforePaint runs a step that measures the page once the browser has laid it
// out anyway.
func (t *tab) beforePaint(step func()) {
	if len(t.pending) == 0 {
		t.window.Call("requestAnimationFrame", once(func(js.Value) { t.runPending() }))
	}
	t.pending = append(t.pending, step)
}

// runPending runs the steps that wait for a frame. On a busy machine the next
// key can come first, and they must not then move the focus, or scroll it out
// of sight, behind the user's back.
func (t *tab) runPending() {
	steps := t.pending
	t.pending = nil
	for _, step := range steps {
		step()
	}
}

// steady returns a step that keeps a field where it is on screen when what lies above it grows or shrinks.
func (t *tab) steady(control js.Value) func() {
	if !control.Call("closest", ".field").Truthy() {
		return func() {}
	}
	before := edge(control, "top")
	return func() {
		t.beforePaint(func() {
			if control.Get("isConnected").Bool() {
				t.window.Call("scrollBy", 0, edge(control, "top")-before)
			}
		})
	}
}

// reveal scrolls down to the impact and its dice when a phone's dock hides
// them. It glides only for a finger: a glide would go on under the next key.
func (t *tab) reveal(glide bool) {
	t.beforePaint(func() {
		diagram, dock := t.find("#diagram"), t.find(".dock")
		if !diagram.Truthy() || t.window.Call("getComputedStyle", dock).Get("position").String() != "fixed" {
			return
		}
		bottom := max(edge(diagram, "bottom"), edge(t.find(".throws"), "bottom"))
		hidden := min(bottom-edge(dock, "top"), edge(diagram, "top"))
		if hidden <= 0 {
			return
		}
		move := option("behavior", "instant")
		if glide && !t.window.Call("matchMedia", "(prefers-reduced-motion: reduce)").Get("matches").Bool() {
			move.Set("behavior", "smooth")
		}
		move.Set("top", hidden)
		t.window.Call("scrollBy", move)
	})
}

// revealMap returns a step that scrolls back up to the map, if an action has
// made it the place of the next tap.
func (t *tab) revealMap(a action.Action) func() {
	return func() {
		switch a.(type) {
		case state.Select, state.Pick:
			t.beforePaint(func() {
				if ground := t.find(mapSelector); ground.Truthy() && edge(ground, "top") < 0 {
					t.window.Call("scrollTo", 0, 0)
				}
			})
		}
	}
}
