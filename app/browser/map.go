//go:build js && wasm

package main

import (
	"syscall/js"

	"github.com/mouche/mouche/app/action"
	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/view"
)

const (
	mapSelector   = "#" + view.MapID
	tokenSelector = "[data-token]"
)

// wideScreen is the query of map.css under which a board has three columns.
const wideScreen = "(min-width: 70rem)"

func (t *tab) listenToMap() {
	// The map's corner, read once a gesture since reading it lays the page out.
	var left, top float64
	locate := func(ground js.Value) { left, top = edge(ground, "left"), edge(ground, "top") }
	at := func(event js.Value) state.Pointer {
		return state.Pointer{X: int(event.Get("clientX").Float() - left), Y: int(event.Get("clientY").Float() - top)}
	}
	finger := func(event js.Value) int { return event.Get("pointerId").Int() }

	on(t.document, "pointerdown", func(event js.Value) {
		if ground := within(event, mapSelector); ground.Truthy() && event.Get("button").Int() == 0 {
			locate(ground)
			t.do(state.Press{Finger: finger(event), Token: tokenOf(event), At: at(event), First: event.Get("isPrimary").Bool()})
		}
	})
	whileHeld := func(name string, actionOf func(event js.Value) action.Action) {
		on(t.document, name, func(event js.Value) {
			if t.m.Gesture.Active() {
				t.do(actionOf(event))
			}
		})
	}
	whileHeld("pointermove", func(event js.Value) action.Action { return state.Slide{Finger: finger(event), At: at(event)} })
	whileHeld("pointerup", func(event js.Value) action.Action { return state.Lift{Finger: finger(event)} })
	whileHeld("pointercancel", func(js.Value) action.Action { return state.LetGo{} })

	// On the document, this one would make every scroll of the page wait for the app.
	t.onWheel = function(func(event js.Value) {
		const line = 30 // pixels, where the browser counts in lines
		event.Call("preventDefault")
		locate(event.Get("currentTarget"))
		by := event.Get("deltaY").Float()
		if event.Get("deltaMode").Int() != 0 {
			by *= line
		}
		t.do(state.Wheel{By: int(by), At: at(event)})
	})
	on(t.document, "keydown", t.mapKey)

	t.watcher = t.window.Get("ResizeObserver").New(function(func(entries js.Value) {
		size := entries.Index(entries.Length() - 1).Get("contentRect")
		wide := t.window.Call("matchMedia", wideScreen).Get("matches").Bool()
		viewport := state.Viewport{Width: size.Get("width").Int(), Height: size.Get("height").Int(), Wide: wide}
		if viewport != t.m.Viewport {
			t.do(state.Measure{Viewport: viewport})
		}
	}))
}

func tokenOf(event js.Value) fight.ID {
	if token := within(event, tokenSelector); token.Truthy() {
		return fight.ID(attr(token, "data-token"))
	}
	return ""
}

// watchMap follows the size and the wheel of the map, whenever one is built.
func (t *tab) watchMap() {
	ground := t.document.Call("getElementById", view.MapID)
	if !ground.Truthy() || ground.Equal(t.watched) {
		return
	}
	t.watched = ground
	t.watcher.Call("disconnect")
	t.watcher.Call("observe", ground.Get("parentElement"))
	ground.Call("addEventListener", "wheel", t.onWheel, option("passive", false))
}

// mapKey plays a key on the map: the arrows move the token in focus, or else the ground.
func (t *tab) mapKey(event js.Value) {
	const stride, panStep = 5, 40 // units with Shift, and pixels
	key := text(event.Get("key"))
	if key == "Escape" && t.m.Gesture.Active() {
		t.do(state.LetGo{})
	}
	if !within(event, mapSelector).Truthy() || event.Get("altKey").Truthy() || event.Get("ctrlKey").Truthy() || event.Get("metaKey").Truthy() {
		return
	}
	way, arrow := map[string]state.Pointer{"ArrowLeft": {X: -1}, "ArrowRight": {X: 1}, "ArrowUp": {Y: 1}, "ArrowDown": {Y: -1}}[key]
	if event.Get("shiftKey").Truthy() {
		way = state.Pointer{X: stride * way.X, Y: stride * way.Y}
	}
	switch token := tokenOf(event); {
	case arrow && token != "":
		t.do(state.Nudge{Who: token, Right: way.X, Up: way.Y})
	case arrow:
		t.do(state.Pan{By: state.Pointer{X: -panStep * way.X, Y: panStep * way.Y}})
	case key == "+", key == "-":
		t.do(state.Zoom{In: key == "+"})
	case key == "Escape":
		t.do(state.Select{})
	case (key == "Enter" || key == " ") && token != "":
		if !event.Get("repeat").Truthy() {
			t.do(state.Touch{Who: token}, t.focusShot)
		}
	default:
		return
	}
	event.Call("preventDefault")
}

// focusShot takes a keyboard from the target's token to the shot's button, and
// from there to the next turn. Each is many stops from the last.
func (t *tab) focusShot() {
	if _, shot := t.m.Draft(); shot && t.m.OnBoard() || t.m.Guest != nil {
		t.beforePaint(func() { t.focus("#next", "#fire:enabled") }) // as focusing lays the page out
	}
}
