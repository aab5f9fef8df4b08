package rig

import (
	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

// Spot scrolls to an element if need be, waits for it to stop moving, and returns its centre.
// It fails if something covers it.
func (tab *Tab) Spot(selector string) proto.Point {
	tab.t.Helper()
	at := Read[[]float64](tab, `(async e => {
		for (const again of [false, true, true]) {
			if (again) e.scrollIntoView({block: "center", behavior: "instant"});
			for (let still = 0, y; still < 2 && document.querySelector("[data-ready]"); await new Promise(requestAnimationFrame))
				still = y === (y = e.getBoundingClientRect().y) ? still + 1 : 0;
			const box = e.getBoundingClientRect(), at = [box.x + box.width / 2, box.y + box.height / 2], top = document.elementFromPoint(...at);
			if (e.contains(top) || e.ownerSVGElement?.contains(top)) return at;
		}
		throw Error("covered");
	})(`+Find(selector)+` ?? (() => { throw Error("no " + `+Quote(selector)+`) })())`)
	return proto.Point{X: at[0], Y: at[1]}
}

// Tap clicks each element in turn.
func (tab *Tab) Tap(selectors ...string) {
	tab.t.Helper()
	for _, selector := range selectors {
		Check(tab.t, tab.Mouse.MoveTo(tab.Spot(selector)))
		Check(tab.t, tab.Mouse.Click(proto.InputMouseButtonLeft, 1))
		tab.Taps++
	}
}

// Fill types over a field's text.
func (tab *Tab) Fill(selector, text string) {
	tab.t.Helper()
	tab.Spot(selector)
	tab.Run("(e => { e.focus(); e.select() })(" + Find(selector) + ")")
	tab.Write(text)
}

// Write types a character at a time, as any keyboard layout would.
func (tab *Tab) Write(text string) {
	tab.t.Helper()
	for _, r := range text {
		tab.Do(proto.InputDispatchKeyEvent{Type: proto.InputDispatchKeyEventTypeKeyDown, Key: string(r), Text: string(r)})
	}
}

// Press presses keys in turn.
func (tab *Tab) Press(keys ...input.Key) {
	tab.t.Helper()
	Check(tab.t, tab.Keyboard.Type(keys...))
}

// Drag moves the mouse along a path, with its button held.
func (tab *Tab) Drag(path ...proto.Point) {
	tab.t.Helper()
	Check(tab.t, tab.Mouse.MoveTo(path[0]))
	Check(tab.t, tab.Mouse.Down(proto.InputMouseButtonLeft, 1))
	for _, at := range path[1:] {
		Check(tab.t, tab.Mouse.MoveTo(at))
	}
	Check(tab.t, tab.Mouse.Up(proto.InputMouseButtonLeft, 1))
}

// Swipe moves a finger along a path.
func (tab *Tab) Swipe(path ...proto.Point) {
	tab.t.Helper()
	Check(tab.t, tab.Touch.Start(&proto.InputTouchPoint{X: path[0].X, Y: path[0].Y}))
	for _, at := range path[1:] {
		Check(tab.t, tab.Touch.Move(&proto.InputTouchPoint{X: at.X, Y: at.Y}))
	}
	Check(tab.t, tab.Touch.End())
}
