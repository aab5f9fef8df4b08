//go:build js && wasm

package main

import (
	"syscall/js"

	"github.com/mouche/mouche/app/action"
	"github.com/mouche/mouche/app/state"
)

// A handover is what is left to do once go-app has replaced the server's page.
type handover struct {
	effects []state.Effect
	// Where the user was.
	selector   string
	value      js.Value
	start, end js.Value
	inForm     bool
	top        float64 // in the window
}

// takeOver opens the address, or else what the user has made of the server's page while the app was loading.
func (t *tab) takeOver() {
	var journal state.Journal
	for entry := range items(t.window.Get("mouche").Call("handOver")) {
		journal = append(journal, entry.String())
	}
	h := &t.handover
	if journal == nil {
		t.m.Open(t.location(), t.kept())
	} else {
		h.effects = t.m.Inherit(journal, t.window.Get("location").Get("hash").String())
	}
	if active := t.document.Get("activeElement"); active.Truthy() {
		h.selector, h.value = t.selectorOf(active), active.Get("value")
		h.start, h.end = active.Get("selectionStart"), active.Get("selectionEnd")
		if active.Call("closest", "form").Truthy() {
			h.top, h.inForm = edge(active, "top"), true
		}
	}
}

// selectorOf returns a selector that finds the same control in the next page, or "".
func (t *tab) selectorOf(control js.Value) string {
	for _, name := range []string{"id", "value", "data-do", "href"} {
		if value := attr(control, name); value != "" {
			return t.selector(name, value)
		}
	}
	return ""
}

func (t *tab) selector(attribute, value string) string {
	return "[" + attribute + `="` + t.window.Get("CSS").Call("escape", value).String() + `"]`
}

// selectorFor returns a selector that finds the control of an action.
func (t *tab) selectorFor(a action.Action) string {
	if link, ok := a.(state.Go); ok {
		return "main " + t.selector("href", link.Address)
	}
	return t.selector("value", action.Encode(a))
}

// focus gives the focus to the first of some selectors that finds a control.
func (t *tab) focus(selectors ...string) js.Value {
	for _, selector := range selectors {
		if selector == "" {
			continue
		}
		if control := t.find(selector); control.Truthy() {
			control.Call("focus", option("preventScroll", true))
			return control
		}
	}
	return js.Null()
}

func (t *tab) finishTakeOver() {
	h := t.handover
	for _, effect := range h.effects {
		t.perform(effect)
	}
	control := t.focus(h.selector)
	if !control.Truthy() {
		return
	}
	if h.start.Type() == js.TypeNumber {
		control.Set("value", h.value)
		control.Call("setSelectionRange", h.start, h.end)
	}
	if h.inForm { // which has more in it than the server's had
		t.beforePaint(func() { t.window.Call("scrollBy", 0, edge(control, "top")-h.top) })
	}
}
