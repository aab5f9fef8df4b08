//go:build js && wasm

package main

import (
	"strconv"
	"syscall/js"

	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/view"
)

func (t *tab) listen() {
	on(t.document, "click", t.click)
	on(t.document, "input", t.input)
	on(t.document, "keydown", t.key)
	on(t.document, "submit", func(event js.Value) { event.Call("preventDefault") })
	on(t.document, "change", func(event js.Value) {
		if files := event.Get("target").Get("files"); files.Truthy() && files.Length() > 0 {
			t.readFile(files.Index(0))
		} else if t.m.View == state.FightView {
			t.m.Update(state.LeaveField)
		}
	})
	on(t.document, "close", func(js.Value) {
		if t.dismissed() {
			t.do(state.CloseDialog)
		}
	})
	t.listenToDrags()
	on(t.document, "mouche", func(js.Value) { t.hear() })
	on(t.document, "visibilitychange", func(js.Value) { t.keepAwake() })
	on(t.window, "popstate", func(js.Value) {
		t.trail.popped = true
		t.do(state.Go(t.location()))
	})
	on(t.window, "storage", func(event js.Value) { t.stored(text(event.Get("key"))) })
	on(t.window, "pageshow", func(event js.Value) {
		if event.Get("persisted").Truthy() { // a page kept for the back button hears no storage event
			t.stored("")
		}
	})
	on(t.window, "beforeunload", func(event js.Value) {
		if lib := t.m.Combat.Library; lib != nil && lib.Unsaved() != nil {
			event.Call("preventDefault")
		}
	})
}

// hear takes in what the boot script has to say of the service worker.
func (t *tab) hear() {
	for attribute, news := range map[string]link.Action{"data-offline-ready": state.OfflineReady, "data-update-ready": state.UpdateReady} {
		if t.document.Get("documentElement").Call("hasAttribute", attribute).Bool() {
			t.do(news)
		}
	}
}

// stored catches up with another tab. It draws a moment later, as an import raises thousands of events.
func (t *tab) stored(key string) {
	const moment = 30 // milliseconds
	if t.m.Combat.Library == nil {
		return
	}
	if t.m.Update(state.Stored(key)); !t.behind {
		t.behind = true
		t.window.Call("setTimeout", once(func(js.Value) {
			t.behind = false
			t.do(state.Stored(key))
		}), moment)
	}
}

func (t *tab) click(event js.Value) {
	control := within(event, `[data-do], button[name=`+view.ActionKey+`], a[href^="?"]`)
	if !control.Truthy() {
		if event.Get("target").Equal(t.find("dialog")) { // its backdrop
			t.do(state.CloseDialog)
		}
		return
	}
	elsewhere := event.Get("ctrlKey").Truthy() || event.Get("metaKey").Truthy() || event.Get("shiftKey").Truthy()
	if elsewhere && attr(control, "href") != "" {
		return
	}
	event.Call("preventDefault")
	if a := actionOf(control); a == game.Fire {
		t.do(a, t.reveal)
	} else {
		t.do(a, t.steady(control))
	}
}

func actionOf(control js.Value) link.Action {
	if do := attr(control, "data-do"); do != "" {
		return link.Action(do)
	}
	if href := attr(control, "href"); href != "" {
		return state.Go(href)
	}
	return link.Action(attr(control, "value"))
}

func rowOf(control js.Value) int {
	row, _ := strconv.Atoi(attr(control, "data-row")) // none is the first
	return row
}

func typed(control js.Value) link.Action {
	return link.Type(attr(control, "name"), rowOf(control), control.Get("value").String())
}

func (t *tab) input(event js.Value) {
	control := event.Get("target")
	if attr(control, "name") == "" {
		return
	}
	value, caret := control.Get("value"), control.Get("selectionStart")
	t.do(typed(control), t.steady(control), func() {
		// go-app trims a value, and the page rewrites a decimal mark: neither may happen under the user's fingers.
		if caret.Type() == js.TypeNumber && !control.Get("value").Equal(value) {
			control.Set("value", value)
			control.Call("setSelectionRange", caret, caret)
		}
	})
}

func (t *tab) key(event js.Value) {
	by := map[string]int{"ArrowUp": +1, "ArrowDown": -1}[text(event.Get("key"))]
	if by == 0 {
		return
	}
	if control := within(event, ".stepper input"); control.Truthy() {
		event.Call("preventDefault")
		t.do(link.Step(attr(control, "name"), rowOf(control), by), t.steady(control))
	}
}
