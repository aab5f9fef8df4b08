//go:build js && wasm

package main

import (
	"syscall/js"

	"github.com/mouche/mouche/app/action"
	"github.com/mouche/mouche/app/state"
)

func (t *tab) listen() {
	// First of all, so that what the last action left to do comes before
	// whatever the browser does for this one.
	for _, input := range []string{"keydown", "pointerdown"} {
		on(t.window, input, func(js.Value) { t.runPending() })
	}
	t.listenToTaps()
	t.listenToFields()
	t.listenToDrags()
	t.listenToMap()
	on(t.document, "submit", func(event js.Value) { event.Call("preventDefault") })
	on(t.document, "close", func(js.Value) {
		if t.dismissed() {
			t.do(state.Show{})
		}
	})
	on(t.document, "mouche", func(js.Value) { t.hear() })
	on(t.document, "visibilitychange", func(js.Value) {
		t.writeDue() // a phone may close a hidden page unannounced
		t.keepAwake()
		t.awaken()
	})
	on(t.window, "online", func(js.Value) { t.awaken() })
	on(t.document, "paste", func(event js.Value) {
		inFight := t.m.View() == state.FightView && t.m.Guest == nil && t.m.Dialog == state.NoDialog
		if inFight && !within(event, "input, textarea").Truthy() {
			t.do(state.Paste{Text: text(event.Get("clipboardData").Call("getData", "text"))})
		}
	})
	on(t.window, "popstate", func(js.Value) {
		t.trail.popped = true
		t.do(state.Travel{Address: t.location(), Kept: t.kept()})
	})
	on(t.window, "storage", func(event js.Value) { t.stored(text(event.Get("key"))) })
	on(t.window, "pageshow", func(event js.Value) {
		if event.Get("persisted").Truthy() { // a page kept for the back button hears no storage event
			t.stored("")
		}
	})
	on(t.window, "beforeunload", func(event js.Value) {
		if due := t.trail.due; due != nil { // a reload has taken the old address already
			t.window.Get("mouche").Call("reopen", action.Encode(state.Travel{Address: due.address, Kept: due.kept}))
		}
		if t.m.Unsaved() != nil {
			event.Call("preventDefault")
		}
	})
}

// hear takes in what the boot script has to say of the service worker.
func (t *tab) hear() {
	html := t.document.Get("documentElement")
	if ready := html.Call("hasAttribute", "data-offline-ready").Bool(); ready != t.m.OfflineReady {
		t.do(state.OfflineReady{Ready: ready})
	}
	if html.Call("hasAttribute", "data-update-ready").Bool() {
		t.do(state.UpdateReady{})
	}
}

// stored catches up with another tab. It draws a moment later, as emptying a
// bin can raise thousands of events.
func (t *tab) stored(key string) {
	const moment = 30 // milliseconds
	t.m.Hear(key)
	if t.m.Line.Hosting() && t.document.Get("hidden").Bool() { // its timers may not run for a minute
		t.do(state.Redraw{})
		return
	}
	if t.behind {
		return
	}
	t.behind = true
	t.window.Call("setTimeout", once(func(js.Value) {
		t.behind = false
		t.do(state.Redraw{})
	}), moment)
}
