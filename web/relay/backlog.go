package relay

import (
	"bufio"
	"errors"
	"net"
	"net/http"
	"os"
	"sync"
	"time"

	"github.com/mouche/mouche/app/wire"
)

const (
	// mostWaiting is how many bytes may wait for a reader before it is dropped as too slow.
	mostWaiting = 2 * wire.MaxHostFrame
	// grace is how long a write may wait for room, once, before the rest is kept for later.
	grace = 10 * time.Millisecond
)

var errTooSlow = errors.New("the reader is too slow")

// A backlog is a connection whose slow reader delays nobody: what the system
// does not take at once is written from a goroutine. A quick reader needs none.
type backlog struct {
	net.Conn

	mutex   sync.Mutex
	waiting []byte // empty unless that goroutine runs
}

// Write implements net.Conn.
func (b *backlog) Write(data []byte) (int, error) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if len(b.waiting) > mostWaiting {
		return 0, errTooSlow
	}
	if len(b.waiting) > 0 {
		b.waiting = append(b.waiting, data...)
		return len(data), nil
	}
	written, err := b.writeBy(time.Now().Add(grace), data)
	if !errors.Is(err, os.ErrDeadlineExceeded) {
		return written, err
	}
	b.waiting = append(b.waiting, data[written:]...)
	go b.catchUp(b.waiting)
	return len(data), nil
}

func (b *backlog) writeBy(deadline time.Time, data []byte) (int, error) {
	if err := b.SetWriteDeadline(deadline); err != nil {
		return 0, err
	}
	written, err := b.Conn.Write(data)
	// A deadline left set would wake the program for nothing.
	return written, errors.Join(err, b.SetWriteDeadline(time.Time{}))
}

// catchUp writes until nothing waits. One that never reads is closed by its
// ping or by mostWaiting, which ends this.
func (b *backlog) catchUp(data []byte) {
	for len(data) > 0 {
		if _, err := b.Conn.Write(data); err != nil {
			_ = b.Close() // so that its reader learns of it
			return
		}
		data = b.after(len(data))
	}
}

// after forgets some bytes that have been written, and returns the rest.
func (b *backlog) after(written int) []byte {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.waiting = b.waiting[written:]; len(b.waiting) == 0 {
		b.waiting = nil
	}
	return b.waiting
}

// frugal hands a socket over on a backlog, and with small buffers. The
// server's own would keep 8 kB for each, and a frame seldom has a tenth of that.
type frugal struct{ http.ResponseWriter }

// Hijack implements http.Hijacker.
func (f frugal) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	const readSize, writeSize = 256, 1024
	conn, buffers, err := http.NewResponseController(f.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	b := &backlog{Conn: conn}
	if buffers.Reader.Buffered() == 0 {
		buffers.Reader = bufio.NewReaderSize(b, readSize)
	}
	return b, bufio.NewReadWriter(buffers.Reader, bufio.NewWriterSize(b, writeSize)), nil
}
