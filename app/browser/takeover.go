//go:build js && wasm

package main

import (
	"syscall/js"

	"github.com/mouche/mouche/app/action"
	"github.com/mouche/mouche/app/state"
)

// A handover is where the user was in the server's page, which go-app throws away.
type handover struct {
	selector   string
	value      js.Value
	start, end js.Value
}

// takeOver plays what the user has done in the server's page while the app was loading.
func (t *tab) takeOver() {
	for control := range items(t.document.Call("querySelectorAll", "input[name], select[name]")) {
		var changed bool
		switch control.Get("type").String() {
		case "radio":
			changed = control.Get("checked").Bool() && !control.Get("defaultChecked").Bool()
		case "checkbox":
			changed = control.Get("checked").Bool() != control.Get("defaultChecked").Bool()
		case "select-one":
			changed = !control.Get("selectedOptions").Index(0).Get("defaultSelected").Bool()
		default:
			changed = !control.Get("value").Equal(control.Get("defaultValue"))
		}
		if changed {
			// A field may have stopped applying, through one typed before it.
			_, _ = t.m.Update(entered(control))
		}
	}
	for summary := range items(t.document.Call("querySelectorAll", "summary")) {
		toggle, _ := t.actionOf(summary).(state.Fold)
		if toggle.Open == summary.Get("parentElement").Get("open").Bool() {
			t.update(toggle)
		}
	}
	if active := t.document.Get("activeElement"); active.Truthy() {
		t.handover = handover{t.selectorOf(active), active.Get("value"), active.Get("selectionStart"), active.Get("selectionEnd")}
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

func (t *tab) refocus() {
	h := t.handover
	if control := t.focus(h.selector); control.Truthy() && h.start.Type() == js.TypeNumber {
		control.Set("value", h.value)
		control.Call("setSelectionRange", h.start, h.end)
	}
}
