//go:build js && wasm

package main

import (
	"strings"
	"syscall/js"

	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/wire"
)

// A socket is the browser's own WebSocket: a Go client would bring net/http
// into the download.
type socket struct {
	js.Value
	handlers map[string]js.Func
	watchdog js.Value
}

// useLine performs an effect if it is on the socket, and reports whether it was.
func (t *tab) useLine(effect state.Effect) bool {
	const open = 1
	switch e := effect.(type) {
	case state.Dial:
		t.dial(e)
	case state.Transmit:
		if t.socket != nil && t.socket.Get("readyState").Int() == open {
			t.socket.Call("send", e.Frame)
		}
	case state.HangUp:
		t.hangUp()
	default:
		return false
	}
	return true
}

func (t *tab) dial(e state.Dial) {
	s := &socket{Value: t.window.Get("WebSocket").New(strings.Replace(t.resolve(e.Path), "http", "ws", 1))}
	// A line that dies raises no event, but its heartbeats stop.
	watch := func() {
		t.window.Call("clearTimeout", s.watchdog)
		s.watchdog = t.window.Call("setTimeout", s.handlers["silence"], (5 * wire.Heartbeat / 2).Milliseconds())
	}
	s.handlers = map[string]js.Func{
		"silence": function(func(js.Value) { t.do(state.Dropped{}) }),
		"onopen":  function(func(js.Value) { s.Call("send", e.Greeting) }),
		"onclose": function(func(event js.Value) { t.do(state.Dropped{Code: wire.Code(event.Get("code").Int())}) }),
		"onmessage": function(func(event js.Value) {
			watch()
			if frame := text(event.Get("data")); frame != "{}" {
				t.do(state.Heard{Frame: frame})
			}
		}),
	}
	for name, handler := range s.handlers {
		s.Set(name, handler)
	}
	watch()
	t.socket = s
}

func (t *tab) hangUp() {
	s := t.socket
	if s == nil {
		return
	}
	t.socket = nil
	t.window.Call("clearTimeout", s.watchdog)
	for name, handler := range s.handlers {
		s.Set(name, nil)
		handler.Release()
	}
	s.Call("close")
}

// awaken tries the line at once, rather than at the end of its delay.
func (t *tab) awaken() {
	if t.socket == nil && !t.document.Get("hidden").Bool() {
		t.do(state.Awoken{})
	}
}

func (t *tab) probe(path string) {
	await(t.window.Call("fetch", path), func(response js.Value, reached bool) {
		const firstServerError = 500 // such as a proxy's, whose server is down
		if !reached || response.Get("status").Int() >= firstServerError {
			t.do(state.Probed{})
			return
		}
		await(response.Call("text"), func(body js.Value, read bool) { t.do(state.Probed{Reached: read, Body: text(body)}) })
	})
}

// hostingKey is in sessionStorage, which is one tab's and outlives a reload.
const hostingKey = "mouche-hosting"

func (t *tab) wasHosting() (was bool) {
	_ = try(func() { was = t.window.Get("mouche").Call("session").Get(hostingKey).String() == "true" }) // it may be blocked
	t.hosting = was
	return was
}

func (t *tab) noteHosting() {
	if t.hosting == t.m.Line.Running() {
		return
	}
	t.hosting = !t.hosting
	_ = try(func() { t.window.Get("mouche").Call("session").Set(hostingKey, t.hosting) }) // likewise
}
