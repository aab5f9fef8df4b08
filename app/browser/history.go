//go:build js && wasm

package main

import (
	"syscall/js"

	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/state"
)

// A trail is the tab's way through the app's pages.
type trail struct {
	page     string
	visits   map[string]visit
	address  string // as last written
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

func (t *tab) resolve(address string) string {
	return t.window.Get("URL").New(address, t.window.Get("location")).Get("href").String()
}

// leave notes where the user was, if an action has led to another page.
func (t *tab) leave(a link.Action) {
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
		if v = (visit{}); t.m.View == state.FightView {
			v.focus = "#next, .actions > :only-child:enabled"
		}
	}
	t.beforePaint(func() {
		t.window.Call("scrollTo", 0, v.scroll)
		if t.m.View == state.FightView && t.m.Combat.Fresh {
			t.focus("#f-name").Call("select")
		} else if !t.document.Get("activeElement").Call("closest", "header").Truthy() {
			t.focus(v.focus, "main")
		}
	})
}

// writeAddress tries again later when the browser refuses, as each does past some rate.
func (t *tab) writeAddress() {
	const pause = 500 // milliseconds
	trail, address := &t.trail, t.m.Address()
	if address == trail.address && !trail.push {
		return
	}
	method := "replaceState"
	if trail.push {
		method = "pushState"
	}
	if try(func() { t.window.Get("history").Call(method, nil, "", address) }) == nil && t.location() == address {
		trail.address, trail.push = address, false
	} else if trail.address = ""; !trail.retrying {
		trail.retrying = true
		t.window.Call("setTimeout", once(func(js.Value) {
			trail.retrying = false
			t.writeAddress()
		}), pause)
	}
}
