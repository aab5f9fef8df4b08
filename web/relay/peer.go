package relay

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"github.com/mouche/mouche/app/wire"
)

// A peer is one socket. It lies on a backlog, so sending to it does not wait.
type peer struct {
	conn  *websocket.Conn
	guest int         // its number, or 0 for a host
	fed   atomic.Bool // it has had a frame since the last beat

	mutex   sync.Mutex // guards these
	stopped bool
	pulse   *time.Timer
}

func (p *peer) send(frame []byte) {
	p.fed.Store(true)
	if p.conn.Write(context.Background(), websocket.MessageText, frame) != nil {
		p.drop()
	}
}

// keepAlive pings the peer until it stops. A page cannot see pings, so at a
// quiet table it also gets a heartbeat, by which it knows that its line holds.
func (p *peer) keepAlive() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.stopped {
		return
	}
	p.pulse = time.AfterFunc(wire.Heartbeat, func() {
		if !p.fed.Load() {
			p.send(encode(wire.Frame{}))
		}
		p.fed.Store(false)
		ctx, cancel := context.WithTimeout(context.Background(), wire.Heartbeat)
		defer cancel()
		if p.conn.Ping(ctx) != nil {
			p.drop()
			return
		}
		p.keepAlive()
	})
}

// stop ends the pings.
func (p *peer) stop() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.stopped = true
	if p.pulse != nil {
		p.pulse.Stop()
	}
}

// Closing waits for the peer, so these two do it aside.

func (p *peer) refuse(code wire.Code, reason string) {
	go func() { _ = p.conn.Close(websocket.StatusCode(code), reason) }() // it is closed whatever comes of that
}

func (p *peer) drop() {
	go func() { _ = p.conn.CloseNow() }() // likewise
}
