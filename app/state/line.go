package state

import (
	"encoding/json"
	"io"
	"time"

	"github.com/mouche/mouche/app/table"
	"github.com/mouche/mouche/app/wire"
)

// A Line is the tab's one socket to the relay, as a table's host or as a guest.
// It is opened only for a live table.
type Line struct {
	Open    bool
	Refusal wire.Code // why the relay last closed it, if it said

	to      endpoint
	attempt int // since it was last open
	serial  int // of the socket, so that an old timer does nothing
}

// An endpoint is a table, with its secret if the tab is to host it.
type endpoint struct{ table, secret string }

// Hosting reports whether the tab is a table's host, or is trying to be.
func (l Line) Hosting() bool { return l.to.secret != "" }

// Running reports whether it does so without another tab having taken its place.
func (l Line) Running() bool { return l.Hosting() && l.Refusal != wire.Replaced }

// What the browser reports of the socket.
type (
	// Heard is a frame.
	Heard struct{ Frame string }
	// Dropped says that the socket has closed, or never opened.
	Dropped struct{ Code wire.Code }
	// Redial is a timer's: it opens the socket again, unless that has been done.
	Redial struct{ Serial int }
	// Awoken says that the page is back in sight, or the network is.
	Awoken struct{}
)

// TakeOver connects again at once, even if that replaces another tab as the host.
type TakeOver struct{}

func (Heard) Verb() string    { return "heard" }
func (Dropped) Verb() string  { return "dropped" }
func (Redial) Verb() string   { return "redial" }
func (Awoken) Verb() string   { return "awoken" }
func (TakeOver) Verb() string { return "take-over" }

func (Heard) report()   {}
func (Dropped) report() {}
func (Redial) report()  {}
func (Awoken) report()  {}

// wanted returns where the line should lead. A tab starts hosting when it
// shows the table's fight, and goes on wherever it then goes, through a reload too.
func (m *Model) wanted() endpoint {
	if m.Device == nil {
		return endpoint{}
	}
	if g := m.Guest; g != nil {
		if g.Closed || !wire.Valid(g.Table) {
			return endpoint{}
		}
		return endpoint{table: g.Table}
	}
	f, running := m.Fight(), m.Line.Hosting() || m.host.resuming
	if f == nil && !running {
		return endpoint{}
	}
	if setup := m.Setup(); setup.Fight != "" && (running || f.ID == setup.Fight) {
		return endpoint{m.host.id, setup.Secret}
	}
	return endpoint{}
}

// NeedsLine reports whether a page that has just opened has a socket to open.
// Any action does that.
func (m *Model) NeedsLine() bool { return m.wanted() != m.Line.to }

// tend brings the line, and the guests, in step with the state.
func (m *Model) tend() {
	wanted := m.wanted()
	m.host.resuming = false
	if wanted != m.Line.to {
		m.dismissGuests()
		replaced := m.Line.Refusal == wire.Replaced && wanted.secret != ""
		m.hangUp()
		m.Line = Line{to: wanted, serial: m.Line.serial}
		if replaced { // a new link is no reason to take the table from the tab that made it
			m.Line.Refusal = wire.Replaced
		} else if wanted != (endpoint{}) {
			m.dial()
		}
	}
	m.publish()
}

func (m *Model) dial() {
	m.hangUp()
	m.ask(Dial{wire.Path + "/" + m.Line.to.table, table.Greeting(m.Line.to.secret)})
}

func (m *Model) hangUp() {
	if m.Line.to != (endpoint{}) {
		m.ask(HangUp{})
	}
	m.Line.Open = false
	m.Line.serial++
	m.host.guests = nil
	if m.Guest != nil {
		m.Guest.Synced = false
	}
}

func (a Heard) play(m *Model) error {
	var frame wire.Frame
	if m.Line.to == (endpoint{}) || json.Unmarshal([]byte(a.Frame), &frame) != nil {
		return nil //nolint:nilerr // what is no frame is nobody's business
	}
	if frame.Host != "" {
		m.Line.Open, m.Line.Refusal, m.Line.attempt = true, 0, 0
	}
	if m.Line.Hosting() {
		m.hearGuest(frame)
	} else if m.Guest != nil {
		m.hearHost(frame)
	}
	return nil
}

func (a Dropped) play(m *Model) error {
	if m.Line.to == (endpoint{}) {
		return nil
	}
	m.hangUp()
	m.Line.Refusal = a.Code
	if a.Code == wire.TooLarge && m.Guest != nil {
		m.settle() // or it would be sent again, for ever
	}
	if a.Code != wire.Replaced {
		m.ask(Later{m.backoff(), Redial{m.Line.serial}})
		m.Line.attempt++
	}
	return nil
}

// backoff returns a delay that doubles with each attempt, and is jittered so
// that a restarted server does not get everyone at once.
func (m *Model) backoff() time.Duration {
	const first, longest = 400 * time.Millisecond, 10 * time.Second
	var jitter [1]byte
	_, _ = io.ReadFull(m.random, jitter[:]) // crypto/rand's Reader does not fail
	delay := min(first<<min(m.Line.attempt, 8), longest)
	return delay/2 + delay/2*time.Duration(jitter[0])/255
}

func (a Redial) play(m *Model) error {
	if a.Serial == m.Line.serial && m.Line.to != (endpoint{}) {
		m.dial()
	}
	return nil
}

func (Awoken) play(m *Model) error {
	if m.Line.Open || m.Line.Refusal == wire.Replaced {
		return nil
	}
	return Redial{m.Line.serial}.play(m)
}

func (TakeOver) play(m *Model) error {
	m.Line.Refusal = 0
	return Redial{m.Line.serial}.play(m)
}
