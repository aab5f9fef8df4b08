// Package relay passes frames between a table's host and its guests. It stores
// nothing, and knows nothing of games.
package relay

import (
	"context"
	"encoding/json"
	"net/http"
	"slices"
	"strconv"
	"sync"
	"time"
	"unicode/utf8"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"github.com/mouche/mouche/app/wire"
)

// Limits bound a relay.
type Limits struct {
	Tables     int
	PerAddress int // connections
}

// DefaultLimits suit a small server. One address may be a whole club's.
var DefaultLimits = Limits{Tables: 1000, PerAddress: 100}

// Memory returns what the program should keep within, in bytes, with so many tables of six.
func (l Limits) Memory() int64 {
	const forAThousand = 120 << 20
	return forAThousand * int64(max(l.Tables, 1000)) / 1000
}

// A Relay holds the tables at which someone is connected.
type Relay struct {
	limits  Limits
	origins []string

	mutex     sync.Mutex // guards these; it is taken before a table's
	tables    map[string]*table
	addresses map[string]int
	lastGuest int
	closed    bool
}

type table struct {
	mutex  sync.Mutex
	host   *peer // nil while it is away
	guests map[int]*peer
}

// New returns a relay that takes sockets from its own host's pages, and from those of some others.
func New(limits Limits, origins ...string) *Relay {
	origins = slices.DeleteFunc(origins, func(origin string) bool { return origin == "" })
	return &Relay{limits: limits, origins: origins, tables: map[string]*table{}, addresses: map[string]int{}}
}

// Accept takes the socket of a table, which comes from some address.
func (r *Relay) Accept(w http.ResponseWriter, request *http.Request, id, address string) {
	if !wire.Valid(id) {
		http.NotFound(w, request)
		return
	}
	conn, err := websocket.Accept(frugal{w}, request, &websocket.AcceptOptions{OriginPatterns: r.origins})
	if err != nil {
		return // Accept has answered
	}
	// Returning frees the request, and the stack that reading it has grown.
	go r.serve(&peer{conn: conn}, id, address)
}

func (r *Relay) serve(p *peer, id, address string) {
	var t *table
	if r.count(address, +1) > r.limits.PerAddress {
		p.refuse(wire.ServerFull, "too many connections from this address")
	} else {
		t = r.greet(p, id)
	}
	if t == nil {
		r.count(address, -1)
		return
	}
	p.keepAlive()
	// The greeting has doubled this goroutine's stack, which would never shrink.
	go func() {
		t.listen(p)
		r.leave(p, id, t)
		r.count(address, -1)
	}()
}

// listen passes on a peer's frames, until it goes or is refused.
func (t *table) listen(p *peer) {
	pace := rate.NewLimiter(wire.GuestFrameRate, wire.GuestFrameRate)
	for {
		frame, ok := p.read(context.Background())
		switch {
		case !ok:
			return
		case p.guest == 0:
			t.toGuests(p, frame)
		case pace.Allow():
			t.toHost(p, frame)
		default:
			p.refuse(wire.TooFast, "more than "+strconv.Itoa(wire.GuestFrameRate)+" messages a second")
			return
		}
	}
}

func (r *Relay) count(address string, by int) int {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	n := r.addresses[address] + by
	r.addresses[address] = n
	if n == 0 {
		delete(r.addresses, address)
	}
	return n
}

// greet reads a peer's first frame and seats it, or refuses it and returns nil.
func (r *Relay) greet(p *peer, id string) *table {
	const patience = 10 * time.Second
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	p.conn.SetReadLimit(wire.MaxGuestFrame)
	greeting, ok := p.read(ctx)
	if !ok {
		return nil
	}
	hosts := greeting.Secret != ""
	if hosts && wire.TableID(greeting.Secret) != id {
		p.refuse(wire.WrongSecret, "this is not the table's secret")
		return nil
	}

	r.mutex.Lock()
	defer r.mutex.Unlock()
	t := r.tables[id]
	switch {
	case r.closed, t == nil && len(r.tables) >= r.limits.Tables:
		p.refuse(wire.ServerFull, "the server has no room for another table")
		return nil
	case t == nil:
		t = &table{guests: map[int]*peer{}}
		r.tables[id] = t
	}

	t.mutex.Lock()
	defer t.mutex.Unlock()
	if !hosts && len(t.guests) >= wire.MaxGuests {
		p.refuse(wire.TableFull, "a table has "+strconv.Itoa(wire.MaxGuests)+" guests at most")
		return nil
	}
	if !hosts {
		r.lastGuest++
		p.guest = r.lastGuest
		t.guests[p.guest] = p
		p.send(t.presence())
		return t
	}
	if t.host != nil {
		t.host.refuse(wire.Replaced, "the host has connected again")
	}
	t.host = p
	p.conn.SetReadLimit(wire.MaxHostFrame)
	p.send(t.presence())
	t.announce()
	return t
}

func (t *table) presence() []byte {
	if t.host == nil {
		return encode(wire.Frame{Host: wire.Away})
	}
	return encode(wire.Frame{Host: wire.Here})
}

func (t *table) announce() {
	presence := t.presence()
	for _, guest := range t.guests {
		guest.send(presence)
	}
}

func (r *Relay) leave(p *peer, id string, t *table) {
	p.stop()
	r.mutex.Lock()
	defer r.mutex.Unlock()
	t.mutex.Lock()
	defer t.mutex.Unlock()
	delete(t.guests, p.guest)
	switch {
	case p == t.host:
		t.host = nil
		t.announce()
	case p.guest != 0 && t.host != nil:
		t.host.send(encode(wire.Frame{Left: p.guest}))
	}
	// A host that was replaced may leave long after its table has emptied.
	if t.host == nil && len(t.guests) == 0 && r.tables[id] == t {
		delete(r.tables, id)
	}
}

func (t *table) toHost(from *peer, frame wire.Frame) {
	stamped := wrap(`{"from":`+strconv.Itoa(from.guest)+`,"data":`, frame.Data)
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.host != nil {
		t.host.send(stamped)
	}
}

func (t *table) toGuests(from *peer, frame wire.Frame) {
	message := wrap(`{"data":`, frame.Data)
	t.mutex.Lock()
	defer t.mutex.Unlock()
	for _, n := range frame.To[:min(len(frame.To), wire.MaxGuests)] {
		if guest := t.guests[n]; guest != nil && from == t.host {
			guest.send(message)
		}
	}
}

// Close ends every socket, and takes no more.
func (r *Relay) Close() {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.closed = true
	for _, t := range r.tables {
		for _, p := range t.guests {
			p.drop()
		}
		if t.host != nil {
			t.host.drop()
		}
	}
}

// wrap makes a frame round data that has been checked, sparing a second pass over it.
func wrap(head string, data json.RawMessage) []byte {
	if data == nil {
		data = json.RawMessage("null")
	}
	frame := make([]byte, 0, len(head)+len(data)+1)
	return append(append(append(frame, head...), data...), '}')
}

func encode(frame wire.Frame) []byte {
	text, _ := json.Marshal(frame) //nolint:gosec // it holds no secret and no data, so it always encodes
	return text
}

// read returns the next frame. If it returns false, the socket is closed.
func (p *peer) read(ctx context.Context) (wire.Frame, bool) {
	var frame wire.Frame
	kind, text, err := p.conn.Read(ctx)
	if err != nil {
		p.drop()
		return frame, false
	}
	// A browser that was passed bad UTF-8 would close its own socket.
	if kind != websocket.MessageText || !utf8.Valid(text) || json.Unmarshal(text, &frame) != nil {
		p.refuse(wire.Nonsense, "a frame is a JSON object, as text")
		return frame, false
	}
	return frame, true
}
