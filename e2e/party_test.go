package e2e

import (
	"net"
	"net/http"
	"os"
	"strconv"
	"testing"
	"time"

	"github.com/mouche/mouche/e2e/rig"
	"github.com/mouche/mouche/web"
	"github.com/mouche/mouche/web/relay"
)

// A party is a game master, two players and a television, each in a browser of their own.
type party struct {
	t                             *testing.T
	master, archer, scout, screen *rig.Tab
	address                       string // of the server
	stop                          func()
	invitation                    string
}

// wiretap keeps a page's sockets, and lets a test cut one as soon as a request has left.
const wiretap = `sockets = [];
	WebSocket = class extends WebSocket {
		constructor(url) { super(url); sockets.push(this) }
		send(frame) {
			if (window.holding) { window.release = () => super.send(frame); return }
			super.send(frame);
			if (window.cutting && frame.includes("request")) { cutting(this); cutting = null }
		}
	}`

func newTab(t *testing.T) *rig.Tab {
	tab := rig.NewProfile(t).NewTab()
	tab.Inject(wiretap)
	return tab
}

// gather opens a table on the sample of Fer et Verbe, and seats nobody yet.
func gather(t *testing.T) *party {
	t.Helper()
	p := &party{t: t, address: "127.0.0.1:0", master: newTab(t)}
	p.serve()
	sampleMap(p.master, "http://"+p.address+"/", "margin")
	p.master.Tap("#invite")
	p.master.See("#invite-link")
	p.invitation = p.master.Text("#invite-link")
	p.master.Tap("dialog .sign")
	p.archer, p.scout = newTab(t).Open(p.invitation), newTab(t).Open(p.invitation)
	p.screen = newTab(t).Open(p.invitation + "&watch=1")
	return p
}

// serve starts the server, at the address that it had if there was one.
func (p *party) serve() {
	listener, err := net.Listen("tcp", p.address)
	rig.Check(p.t, err)
	p.address = listener.Addr().String()
	tables := relay.New(relay.DefaultLimits)
	handler, err := web.Handler(rig.Bundle(p.t, os.DirFS("..")), web.Options{Relay: tables})
	rig.Check(p.t, err)
	server := &http.Server{Handler: handler, ReadHeaderTimeout: time.Minute}
	go func() { _ = server.Serve(listener) }() // which always ends in an error
	p.stop = func() {
		rig.Check(p.t, server.Close())
		tables.Close()
	}
	p.t.Cleanup(p.stop)
}

// aim taps a target once the player's view is live.
func aim(player *rig.Tab, foe string) {
	player.See(".guest:not(.waiting) [data-token][aria-pressed=true]")
	player.Tap(token(foe))
	player.See("#fire:enabled")
}

// agree waits until every screen has so many shots, and fails unless they tell the same of the latest.
func (p *party) agree(shots int) {
	p.t.Helper()
	const told = `[...document.querySelectorAll("[data-entry]")].slice(0, 12).map(e => e.dataset.entry + e.querySelector("b").textContent).join()`
	for _, tab := range []*rig.Tab{p.master, p.archer, p.scout, p.screen} {
		tab.Await(`!document.querySelector(".guest.waiting") && Number(document.querySelector(".log i")?.textContent ?? 0) === ` + strconv.Itoa(shots))
		equal(p.t, "the log", rig.Read[string](tab, told), rig.Read[string](p.master, told))
	}
	for _, player := range []*rig.Tab{p.archer, p.scout} {
		player.Await(`!Object.entries(localStorage).some(([key, value]) => key.includes("request.") && value)`)
	}
}
