//go:build js && wasm

package main

import (
	"syscall/js"
	"time"

	"github.com/mouche/mouche/app/action"
	"github.com/mouche/mouche/app/fight"
)

// A trail is the tab's way through the app's pages.
type trail struct {
	page    string
	visits  map[string]visit
	written entry
	naming  bool // the page arrived at is that of a new combatant
	moved   bool // to another page, whose scroll and focus are still to be set
	push    bool // the next address is a new entry of the history
	popped  bool // the browser has made that move itself
	pace    action.Pace
	due     *entry // waits for the pace, if not nil
	waiting bool   // a timer is set for it
}

// An entry is one of the history: an address, and what is kept with it.
type entry struct{ address, kept string }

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
		trail.popped, trail.written, trail.due = false, entry{}, nil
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
		if naming {
			t.retype(fight.NameField.Key)
		} else if !t.document.Get("activeElement").Call("closest", "header").Truthy() {
			t.focus(v.focus, "main")
		}
	})
}

// writeAddress adds an entry to the history at once. A change within an entry
// waits until the page is painted, or longer in a burst of them.
func (t *tab) writeAddress() {
	trail, next := &t.trail, entry{t.m.Address(), t.m.Kept()}
	if trail.push {
		t.writeDue() // for Back to find
		trail.push = !t.write("pushState", next)
	}
	trail.due = nil
	if trail.push || next != trail.written {
		trail.due = &next
	}
	t.awaitPace()
}

func (t *tab) writeDue() {
	if due := t.trail.due; due != nil {
		t.trail.due = nil
		t.write("replaceState", *due)
	}
}

// write reports whether the browser has taken an entry. Each refuses past some rate, and not all of them throw.
func (t *tab) write(method string, e entry) bool {
	t.trail.pace.Spend(t.now())
	err := try(func() { t.window.Get("history").Call(method, e.kept, "", e.address) })
	taken := err == nil && t.location() == e.address
	if taken {
		t.trail.written = e
	}
	return taken
}

// awaitPace comes back to an address that is due. Meanwhile mouche.addressDue says so, for whoever reads it.
func (t *tab) awaitPace() {
	const painted = 50 * time.Millisecond
	trail := &t.trail
	if trail.due == nil || trail.waiting {
		return
	}
	mark := func(waiting bool) {
		trail.waiting = waiting
		t.window.Get("mouche").Set("addressDue", waiting)
	}
	mark(true)
	t.window.Call("setTimeout", once(func(js.Value) {
		mark(false)
		if !trail.push {
			t.writeDue()
		}
		t.writeAddress() // in case the browser has refused
	}), max(trail.pace.Wait(t.now()), painted).Milliseconds())
}

func (t *tab) now() time.Duration { return milliseconds(t.window.Get("performance").Call("now")) }
