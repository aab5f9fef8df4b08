//go:build js && wasm

package main

import (
	"syscall/js"

	"github.com/mouche/mouche/app/action"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/state"
)

// controls matches what plays an action when it is tapped.
const controls = `[data-do], button[name=` + state.ActionKey + `], a[href^="?"]`

func (t *tab) listenToTaps() {
	on(t.document, "click", t.click)
	// A selection that ends outside a dialog is a click on it too, but began within.
	on(t.document, "pointerdown", func(event js.Value) { t.onBackdrop = event.Get("target").Equal(t.find("dialog")) })
	// The second tap of a double tap must not focus a field or open a menu
	// either, and those do not wait for the click.
	on(t.document, "mousedown", func(event js.Value) {
		if t.taps.Stray(t.tapOf(event)) {
			event.Call("preventDefault")
		}
	})
	on(t.document, "keydown", func(event js.Value) {
		switch key := text(event.Get("key")); {
		case key != "Enter" && key != " ":
			t.taps.Forget() // the next press is meant for wherever this one leads
		case event.Get("repeat").Truthy() && (key == "Enter" || within(event, controls).Truthy()):
			event.Call("preventDefault") // a key held down is one press
		}
	})
	on(t.document, "input", func(event js.Value) {
		if !isCheckbox(event) {
			t.taps.Forget()
		}
	})
}

// isCheckbox reports whether an event is a checkbox's. Its input event plays its
// action, since a click that is cancelled would put its tick back.
func isCheckbox(event js.Value) bool { return within(event, "[type=checkbox]").Truthy() }

// tapOf describes a click. It goes by the time of the event, which a slow
// redraw does not change.
func (t *tab) tapOf(event js.Value) action.Tap {
	tap := action.Tap{At: milliseconds(event.Get("timeStamp"))}
	if event.Get("detail").Truthy() { // a key has no count of clicks
		tap.X = event.Get("clientX").Float()
		tap.Y = event.Get("clientY").Float()
	}
	if control := within(event, controls); control.Truthy() {
		tap.Action = t.actionOf(control)
	} else if event.Get("target").Equal(t.find("dialog")) && t.onBackdrop {
		tap.Action = state.Show{}
	}
	return tap
}

func (t *tab) click(event js.Value) {
	if t.m.Gesture.Moved && event.Get("detail").Truthy() && within(event, mapSelector).Truthy() {
		return // the end of a drag
	}
	tap := t.tapOf(event)
	// A script's click has no finger behind it, so it has no tail either.
	if event.Get("isTrusted").Bool() && !t.taps.Admit(tap) {
		event.Call("preventDefault")
		return
	}
	control := within(event, controls)
	elsewhere := event.Get("ctrlKey").Truthy() || event.Get("metaKey").Truthy() || event.Get("shiftKey").Truthy()
	if tap.Action == nil || isCheckbox(event) || elsewhere && control.Truthy() && attr(control, "href") != "" {
		return
	}
	event.Call("preventDefault")
	switch {
	case tap.Action == game.Fire{}:
		t.do(tap.Action, t.focusShot, func() { t.reveal(event.Get("detail").Truthy()) })
	case within(event, ".board .dock").Truthy():
		t.do(tap.Action, t.revealMap(tap.Action))
	case control.Truthy():
		t.do(tap.Action, t.steady(control))
	default:
		t.do(tap.Action)
	}
}

// actionOf decodes what a control does. It is nil for a disabled one.
func (t *tab) actionOf(control js.Value) action.Action {
	wire := attr(control, "data-do")
	if href := attr(control, "href"); wire == "" && href != "" {
		return state.Go{Address: href}
	}
	if wire == "" {
		wire = attr(control, "value")
	}
	if wire == "" {
		return nil
	}
	a, err := state.Actions.Decode(wire)
	t.complain(err)
	return a
}
