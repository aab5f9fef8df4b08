package rig

import (
	"time"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

// Spot scrolls to an element if need be, waits for it to stop moving, and returns its centre.
// It opens the shot's form that the element is in. It fails if something covers it.
func (tab *Tab) Spot(selector string) proto.Point {
	tab.t.Helper()
	if line := Read[string](tab, `(form => form && !form.checkVisibility() ? form.parentNode.querySelector("input").id : "")(`+Find(selector)+`?.closest(".fields"))`); line != "" {
		tab.Tap("#" + line)
	}
	at := Read[[]float64](tab, `(async e => {
		for (const again of [false, true, true]) {
			if (again) e.scrollIntoView({block: "center", behavior: "instant"});
			for (let still = 0, y; still < 2 && document.querySelector("[data-ready]"); await new Promise(requestAnimationFrame))
				still = y === (y = e.getBoundingClientRect().y) ? still + 1 : 0;
			const box = e.getBoundingClientRect(), at = [box.x + box.width / 2, box.y + box.height / 2], top = document.elementFromPoint(...at);
			if (e.contains(top) || e.ownerSVGElement?.contains(top)) return at;
		}
		throw Error("covered: " + e.outerHTML.slice(0, 200));
	})(`+Find(selector)+` ?? (() => { throw Error("no " + `+Quote(selector)+`) })())`)
	return proto.Point{X: at[0], Y: at[1]}
}

// A hand's pace. Events carry their own time, so a test neither waits for it nor depends on the machine's.
const (
	unhurried = 500 * time.Millisecond
	doubleTap = 135 * time.Millisecond
)

// after moves the hand's clock on, and returns it.
func (tab *Tab) after(pause time.Duration) proto.TimeSinceEpoch {
	if tab.clock.IsZero() {
		tab.clock = time.Now().Add(time.Hour) // later than any page that the test will open
	}
	tab.clock = tab.clock.Add(pause)
	return proto.TimeSinceEpoch(float64(tab.clock.UnixMicro()) / 1e6)
}

func (tab *Tab) click(at proto.Point, pause time.Duration, count int) {
	tab.t.Helper()
	when := tab.after(pause)
	for _, kind := range []proto.InputDispatchMouseEventType{
		proto.InputDispatchMouseEventTypeMousePressed, proto.InputDispatchMouseEventTypeMouseReleased,
	} {
		tab.Do(proto.InputDispatchMouseEvent{Type: kind, X: at.X, Y: at.Y, Button: proto.InputMouseButtonLeft, ClickCount: count, Timestamp: when})
	}
}

// Tap clicks each element in turn.
func (tab *Tab) Tap(selectors ...string) {
	tab.t.Helper()
	for _, selector := range selectors {
		tab.click(tab.Spot(selector), unhurried, 1)
		tab.Taps++
	}
}

// DoubleTap clicks an element, then at once whatever has taken its place.
func (tab *Tab) DoubleTap(selector string) {
	tab.t.Helper()
	tab.DoubleTapAround(selector, func() {})
}

// DoubleTapAround is DoubleTap, with a look at the page between the two taps.
func (tab *Tab) DoubleTapAround(selector string, look func()) {
	tab.t.Helper()
	at := tab.Spot(selector)
	tab.click(at, unhurried, 1)
	tab.Run("new Promise(requestAnimationFrame)")
	look()
	tab.click(at, doubleTap, 2)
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
	tab.press(0, keys)
}

// PressShifted is Press, with Shift held.
func (tab *Tab) PressShifted(keys ...input.Key) {
	tab.t.Helper()
	tab.press(input.ModifierShift, keys)
}

func (tab *Tab) press(modifiers int, keys []input.Key) {
	tab.t.Helper()
	for _, key := range keys {
		when := tab.after(unhurried)
		for _, kind := range []proto.InputDispatchKeyEventType{proto.InputDispatchKeyEventTypeKeyDown, proto.InputDispatchKeyEventTypeKeyUp} {
			event := key.Encode(kind, modifiers)
			event.Timestamp = when
			tab.Do(event)
		}
	}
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

// Pinch puts one finger down, moves it, then adds a second and moves both apart.
func (tab *Tab) Pinch(first, second proto.Point) {
	tab.t.Helper()
	finger := func(id float64, at proto.Point) *proto.InputTouchPoint {
		return &proto.InputTouchPoint{X: at.X, Y: at.Y, ID: &id}
	}
	Check(tab.t, tab.Touch.Start(finger(0, first)))
	first.X -= 20
	Check(tab.t, tab.Touch.Move(finger(0, first)))
	Check(tab.t, tab.Touch.Start(finger(0, first), finger(1, second)))
	for range 4 {
		first.X, second.X = first.X-8, second.X+8
		Check(tab.t, tab.Touch.Move(finger(0, first), finger(1, second)))
	}
	Check(tab.t, tab.Touch.End())
}
