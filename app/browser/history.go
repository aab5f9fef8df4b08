//go:build js && wasm

package main

import (
	"syscall/js"

	"github.com/mouche/mouche/app/action"
)

// A trail is the tab's way through the app's pages.
type trail struct {
	page     string
	visits   map[string]visit
	address  string // as last written
	kept     string // with it
	naming   bool   // the page arrived at is that of a new combatant
	moved    bool   // to another page, whose scroll and focus are still to be set
	push     bool   // the next address is a new entry of the history
	popped   bool   // the browser has made that move itself
	retrying bool
}

// A visit is how a page was left.
type visit struct {
	scroll float64
	focus  string
}

func (t *tab) location() string {
	location := t.window.Get("location")
	return location.Get("search").String() + location.Get("hash").String()
}

// kept returns what the state had asked to keep with this entry of the history.
func (t *tab) kept() string {
	if kept := t.window.Get("history").Get("state"); kept.Type() == js.TypeString {
		return kept.String()
	}
	return ""
}

func (t *tab) resolve(address string) string {
	return t.window.Get("URL").New(address, t.window.Get("location")).Get("href").String()
}

// leave notes where the user was, if an action has led to another page.
func (t *tab) leave(a action.Action) {
	trail, page := &t.trail, t.m.Page()
	if page != trail.page {
		trail.visits[trail.page] = visit{t.window.Get("scrollY").Float(), t.selectorFor(a)}
		trail.page, trail.moved, trail.push = page, true, !trail.popped
	}
	if trail.popped {
		trail.popped, trail.address = false, ""
	}
}

// arrive writes the address, and puts the user back where they were on a page that they return to.
func (t *tab) arrive() {
	t.writeAddress()
	if !t.trail.moved {
		return
	}
	t.trail.moved = false
	v := t.trail.visits[t.trail.page]
	if _, shot := t.m.Draft(); shot {
		v = visit{}
		if t.m.Fight() != nil {
			v.focus = "#next, .actions > :only-child:enabled"
		}
	}
	naming := t.trail.naming
	t.trail.naming = false
	t.beforePaint(func() {
		t.window.Call("scrollTo", 0, v.scroll)
		if name := t.find("#f-name"); naming && name.Truthy() {
			name.Call("focus")
			name.Call("select")
		} else if !t.document.Get("activeElement").Call("closest", "header").Truthy() {
			t.focus(v.focus, "main")
		}
	})
}

// writeAddress tries again later when the browser refuses, as each does past some rate.
func (t *tab) writeAddress() {
	const pause = 500 // milliseconds
	trail, address, kept := &t.trail, t.m.Address(), t.m.Kept()
	if address == trail.address && kept == trail.kept && !trail.push {
		return
	}
	method := "replaceState"
	if trail.push {
		method = "pushState"
	}
	if try(func() { t.window.Get("history").Call(method, kept, "", address) }) == nil && t.location() == address {
		trail.address, trail.kept, trail.push = address, kept, false
	} else if trail.address = ""; !trail.retrying {
		trail.retrying = true
		t.window.Call("setTimeout", once(func(js.Value) {
			trail.retrying = false
			t.writeAddress()
		}), pause)
	}
}
