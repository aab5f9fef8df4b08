package relay

import (
	"bufio"
	"context"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/coder/websocket"

	"github.com/mouche/mouche/app/wire"
)

// mostQueued is how many bytes may wait for a peer before it is dropped as too slow.
const mostQueued = 2 * wire.MaxHostFrame

// A peer is one socket. Sending to it never waits, so a slow one delays nobody.
type peer struct {
	conn  *websocket.Conn
	guest int // its number, or 0 for a host

	mutex   sync.Mutex
	queue   [][]byte
	queued  int  // bytes
	writing bool // a goroutine is emptying the queue; there is none at rest
	stopped bool
	pulse   *time.Timer
}

func (p *peer) send(frame []byte) {
	const overhead = 64 // so that tiny frames count too
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.stopped {
		return
	}
	p.queued += len(frame) + overhead
	if p.queued > mostQueued {
		p.stopped = true
		p.drop()
		return
	}
	p.queue = append(p.queue, frame)
	if !p.writing {
		p.writing = true
		go p.write()
	}
}

func (p *peer) write() {
	for frames := p.take(); frames != nil; frames = p.take() {
		for _, frame := range frames {
			// One that never reads is dropped by its queue or its ping, which ends this.
			if p.conn.Write(context.Background(), websocket.MessageText, frame) != nil {
				p.stop()
				p.drop()
				return
			}
		}
	}
}

// take empties the queue. If that gives nothing, the writer must end.
func (p *peer) take() [][]byte {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	frames := p.queue
	p.queue, p.queued, p.writing = nil, 0, frames != nil
	return frames
}

// keepAlive pings the peer until it stops. A page cannot see pings, so it also
// gets a heartbeat, by which it can tell a dead line from a quiet one.
func (p *peer) keepAlive() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.stopped {
		return
	}
	p.pulse = time.AfterFunc(wire.Heartbeat, func() {
		p.send(encode(wire.Frame{}))
		ctx, cancel := context.WithTimeout(context.Background(), wire.Heartbeat)
		defer cancel()
		if p.conn.Ping(ctx) != nil {
			p.drop()
			return
		}
		p.keepAlive()
	})
}

// stop ends all sending.
func (p *peer) stop() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.stopped, p.queue = true, nil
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

// frugal hands a socket over with small buffers. The server's own would keep
// 8 kB for each, and a frame seldom has a tenth of that.
type frugal struct{ http.ResponseWriter }

// Hijack implements http.Hijacker.
func (f frugal) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	const size = 1024
	conn, buffers, err := http.NewResponseController(f.ResponseWriter).Hijack()
	if err != nil || buffers.Reader.Buffered() > 0 {
		return conn, buffers, err
	}
	// The server still holds its own through the connection's reader, so they are emptied.
	*buffers.Reader, *buffers.Writer = *bufio.NewReaderSize(conn, size), *bufio.NewWriterSize(conn, size)
	return conn, buffers, nil
}
