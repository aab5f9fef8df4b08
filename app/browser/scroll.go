//go:build js && wasm

package main

import "syscall/js"

func edge(element js.Value, side string) float64 {
	return element.Call("getBoundingClientRect").Get(side).Float()
}

// beforePaint runs a step that measures the page once the browser has laid it out anyway.
func (t *tab) beforePaint(step func()) {
	t.window.Call("requestAnimationFrame", once(func(js.Value) { step() }))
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

// reveal scrolls down to the impact when a phone's dock hides it.
func (t *tab) reveal() {
	t.beforePaint(func() {
		diagram, dock := t.find("#diagram"), t.find(".dock")
		if !diagram.Truthy() || t.window.Call("getComputedStyle", dock).Get("position").String() != "fixed" {
			return
		}
		if hidden := min(edge(diagram, "bottom")-edge(dock, "top"), edge(diagram, "top")); hidden > 0 {
			still := t.window.Call("matchMedia", "(prefers-reduced-motion: reduce)").Get("matches").Bool()
			move := option("behavior", map[bool]string{false: "smooth", true: "instant"}[still])
			move.Set("top", hidden)
			t.window.Call("scrollBy", move)
		}
	})
}
