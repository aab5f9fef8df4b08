//go:build js && wasm

package main

import (
	"strconv"
	"syscall/js"

	"github.com/mouche/mouche/app/action"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/view"
)

func (t *tab) listenToFields() {
	on(t.document, "input", t.input)
	on(t.document, "keydown", t.arrow)
	on(t.document, "change", func(event js.Value) {
		if files := event.Get("target").Get("files"); files.Truthy() && files.Length() > 0 {
			t.readFile(files.Index(0))
		}
	})
	on(t.document, "focusout", func(js.Value) {
		if t.m.Input.Control != (link.Control{}) {
			t.do(state.LeaveField{})
		}
	})
}

func controlOf(input js.Value) link.Control {
	row, _ := strconv.Atoi(attr(input, "data-row")) // none is the first
	return link.Control{Name: attr(input, "name"), Row: row}
}

// entered returns the action of giving an input the value that it has, or nil
// if it is no field of the app's.
func entered(input js.Value) action.Action {
	value, control := input.Get("value").String(), controlOf(input)
	switch kind := input.Get("type").String(); {
	case attr(input, "id") == view.DialogControl:
		return state.TypeInDialog{Text: value}
	case control.Name == "":
		return nil
	case kind == "checkbox":
		return state.Fold{Name: value, Open: input.Get("checked").Bool()}
	case kind == "text", kind == "textarea":
		return link.Type{Control: control, Text: value}
	}
	return link.Pick{Control: control, Text: value}
}

func (t *tab) input(event js.Value) {
	input := event.Get("target")
	a := entered(input)
	if a == nil {
		return
	}
	value, caret := input.Get("value"), input.Get("selectionStart")
	t.do(a, t.steady(input), func() {
		// go-app trims a value, which may not happen under the user's fingers.
		if caret.Type() == js.TypeNumber && !input.Get("value").Equal(value) {
			input.Set("value", value)
			input.Call("setSelectionRange", caret, caret)
		}
	})
}

// arrow steps a number by the keyboard.
func (t *tab) arrow(event js.Value) {
	by := map[string]int{"ArrowUp": +1, "ArrowDown": -1}[text(event.Get("key"))]
	if by == 0 {
		return
	}
	if input := within(event, ".stepper input"); input.Truthy() {
		event.Call("preventDefault")
		t.do(link.Step{Control: controlOf(input), By: by}, t.steady(input))
	}
}

// retype gets a field ready to be typed over, if it is on the page.
func (t *tab) retype(key string) {
	if input := t.find("input[name=" + key + "]"); input.Truthy() {
		input.Call("focus")
		input.Call("select")
	}
}
