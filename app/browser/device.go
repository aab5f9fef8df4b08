//go:build js && wasm

package main

import (
	"syscall/js"
	"time"

	"github.com/mouche/mouche/app/state"
)

// device describes the browser.
func (t *tab) device() *state.Device {
	navigator := t.window.Get("navigator")
	d := &state.Device{
		Storage:    storage{},
		Now:        time.Now,
		WasHosting: t.wasHosting(),
		CanShare:   navigator.Get("share").Truthy(),
		CanWake:    navigator.Get("wakeLock").Truthy(),
	}
	// Only Safari has this property, and a Mac has no touch screen.
	switch standalone := navigator.Get("standalone"); {
	case standalone.IsUndefined(), !navigator.Get("maxTouchPoints").Truthy():
	case standalone.Truthy():
		d.HomeScreen = state.OnHomeScreen
		// Before iOS 18.4, which brought Iterator, an installed app is given a lock that does nothing.
		d.CanWake = d.CanWake && t.window.Get("Iterator").Truthy()
	default:
		d.HomeScreen = state.OffHomeScreen
	}
	return d
}

// askStorage reports what the storage's manager answers to persist or persisted.
func (t *tab) askStorage(question string) {
	manager := t.window.Get("navigator").Get("storage")
	if !manager.Truthy() { // over plain HTTP
		t.do(state.Persisted{})
		return
	}
	await(manager.Call(question), func(granted js.Value, _ bool) {
		if granted.Truthy() == t.m.Evictable {
			t.do(state.Persisted{Granted: granted.Truthy()})
		}
	})
}

// keepAwake holds or lets go of the screen. The browser lets go by itself whenever the page is hidden.
func (t *tab) keepAwake() {
	if held := t.wakeLock; held.Truthy() {
		t.wakeLock = js.Undefined()
		held.Call("release")
	}
	if !t.m.Awake || t.document.Get("hidden").Bool() {
		return
	}
	await(t.window.Get("navigator").Get("wakeLock").Call("request"), func(lock js.Value, granted bool) {
		switch {
		case !granted:
			t.do(state.AwakeRefused{})
		case !t.m.Awake || t.wakeLock.Truthy(): // the user has tapped again meanwhile
			lock.Call("release")
		default:
			t.holdLock(lock)
		}
	})
}

// holdLock keeps a lock, and says so if the browser takes it back, as it does to save the battery.
func (t *tab) holdLock(lock js.Value) {
	t.wakeLock = lock
	lock.Set("onrelease", once(func(js.Value) {
		if lock.Equal(t.wakeLock) && !t.document.Get("hidden").Bool() {
			t.do(state.AwakeRefused{})
		}
	}))
}
