//go:build js && wasm

package main

import (
	"strconv"
	"syscall/js"

	"github.com/mouche/mouche/app/state"
)

func (t *tab) listenToDrags() {
	const handle = "[data-handle]"
	var diagram js.Value // while a handle is held
	at := func(event js.Value) state.Pointer {
		onScreen := t.window.Get("DOMPoint").New(event.Get("clientX"), event.Get("clientY"))
		inPicture := onScreen.Call("matrixTransform", diagram.Call("getScreenCTM").Call("inverse"))
		return state.Pointer{X: inPicture.Get("x").Int(), Y: inPicture.Get("y").Int()}
	}
	on(t.document, "touchstart", func(event js.Value) {
		if within(event, handle).Truthy() { // touch-action has no effect inside an SVG
			event.Call("preventDefault")
		}
	})
	on(t.document, "pointerdown", func(event js.Value) {
		if grabbed := within(event, handle); grabbed.Truthy() && event.Get("button").Int() == 0 {
			diagram = within(event, "svg")
			_ = try(func() { diagram.Call("setPointerCapture", event.Get("pointerId")) }) // the pointer may be up already
			n, _ := strconv.Atoi(attr(grabbed, "data-handle"))
			t.do(state.Grab{Handle: n, At: at(event)})
		}
	})
	on(t.document, "pointermove", func(event js.Value) {
		if diagram.Truthy() {
			t.do(state.DragTo{At: at(event)})
		}
	})
	for _, end := range []string{"pointerup", "pointercancel"} {
		on(t.document, end, func(js.Value) {
			if diagram.Truthy() {
				diagram = js.Undefined()
				t.do(state.Drop{})
			}
		})
	}
}
