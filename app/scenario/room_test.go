//go:build !wasm

package scenario

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/mouche/mouche/app/action"
	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/store/storetest"
	"github.com/mouche/mouche/app/table"
	"github.com/mouche/mouche/app/wire"
)

// A room is a game master and some guests, with a relay that delivers at once.
type room struct {
	t      testing.TB
	master *tab
	guests []*tab // each one's number is its index, plus one

	received map[*tab][]string // every frame
	deaf     *tab              // whose frames are lost
	queue    []func()
}

// invite puts the fight of a tab on a table.
func invite(master *tab) *room {
	r := &room{t: master.t, master: master, received: map[*tab][]string{}}
	master.room = r
	master.tap("#invite").do(state.Show{})
	return r
}

// join opens the invitation on a new device.
func (r *room) join(watch bool) *tab {
	b := openOn(r.t, storetest.New(), byte(1+len(r.guests)), r.master.Invitation(watch))
	b.room, r.guests = r, append(r.guests, b)
	return b.do(state.Redraw{})
}

// seat is join, for a player who takes a character.
func (r *room) seat(name string) *tab {
	r.t.Helper()
	return r.join(false).tap("[data-seat]|" + name)
}

func (r *room) perform(from *tab, effects []state.Effect) {
	idle := len(r.queue) == 0
	for _, effect := range effects {
		switch e := effect.(type) {
		case state.Probe:
			r.post(from, state.Probed{Reached: true, Body: `{"root":"https://example.org/"}`})
		case state.Dial:
			r.deliver(from, wire.Frame{Host: wire.Here})
			if from == r.master {
				for _, guest := range r.guests {
					r.deliver(guest, wire.Frame{Host: wire.Here})
				}
			}
		case state.Transmit:
			r.relay(from, e.Frame)
		}
	}
	for idle && len(r.queue) > 0 {
		r.queue[0]()
		r.queue = r.queue[1:]
	}
}

func (r *room) relay(from *tab, text string) {
	var frame wire.Frame
	if err := json.Unmarshal([]byte(text), &frame); err != nil {
		r.t.Fatal(err)
	}
	if from != r.master {
		r.deliver(r.master, wire.Frame{From: 1 + slices.Index(r.guests, from), Data: frame.Data})
		return
	}
	for _, n := range frame.To {
		r.deliver(r.guests[n-1], wire.Frame{Data: frame.Data})
	}
}

func (r *room) deliver(to *tab, frame wire.Frame) {
	text, err := json.Marshal(frame)
	if err != nil {
		r.t.Fatal(err)
	}
	if to != r.deaf {
		r.received[to] = append(r.received[to], string(text))
		r.post(to, state.Heard{Frame: string(text)})
	}
}

func (r *room) post(to *tab, a action.Action) { r.queue = append(r.queue, func() { to.do(a) }) }

// forge sends a request that no page would, and returns its refusal.
func (r *room) forge(from *tab, id fight.ID, asked string) string {
	r.t.Helper()
	r.perform(from, []state.Effect{state.Transmit{Frame: table.Word{Request: &table.Request{ID: id, Action: asked}}.Frame()}})
	news := r.news(from)
	answer := news[len(news)-1].Answer
	if answer == nil || answer.Request != id {
		r.t.Fatalf("%s gets no answer", asked)
	}
	return answer.Refusal[from.Lang]
}

// news returns all that the host has told a guest.
func (r *room) news(guest *tab) []table.News {
	var all []table.News
	for _, text := range r.received[guest] {
		var frame struct{ Data *table.News }
		if err := json.Unmarshal([]byte(text), &frame); err != nil {
			r.t.Fatal(err)
		}
		if frame.Data != nil {
			all = append(all, *frame.Data)
		}
	}
	return all
}

// bytes returns how much a guest receives while something is done.
func (r *room) bytes(guest *tab, do func()) int {
	before := len(r.received[guest])
	do()
	return len(strings.Join(r.received[guest][before:], ""))
}

func (b *tab) idOf(name string) fight.ID {
	b.t.Helper()
	return fight.ID(attr(b.find(tokenOf(name)), "data-token"))
}

// apply changes the fight on screen, without the taps that it would take.
func (b *tab) apply(commands ...fight.Command) *tab {
	b.t.Helper()
	if _, err := b.Library().Apply(b.Fight().ID, fight.Several{Commands: commands}); err != nil {
		b.t.Fatal(err)
	}
	return b.do(state.Redraw{})
}
