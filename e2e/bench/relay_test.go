package bench

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/mouche/mouche/app/wire"
	"github.com/mouche/mouche/e2e/rig"
)

// The load: each table's host sends its guests a message a second.
const (
	tables      = 1000
	guests      = 5
	messageSize = 500
	seconds     = 40 // two heartbeats
)

type relayCost struct {
	micros, megabytes float64 // of CPU a delivery, and at the peak
	lost              int64
}

func (s *stage) relay(b *testing.B) {
	bare := filepath.Join(b.TempDir(), "broadcast")
	rig.Run(b, ".", nil, "go", "build", "-o", bare, "./broadcast")
	ours := loadRelay(b, exec.Command(s.program, "-addr", "127.0.0.1:0", "-per-address", "10000"), true)
	theirs := loadRelay(b, exec.Command(bare), false)
	row("CPU a delivery, 1,000 tables / bare broadcast", "µs", ours.micros, theirs.micros, "≤ 1.5")
	row("Peak memory / bare broadcast", "MB", ours.megabytes, theirs.megabytes, "< 150 MB")
	fmt.Printf("Lost, of %d deliveries: %d, and %d by the baseline\n", tables*guests*seconds, ours.lost, theirs.lost)
}

// loadRelay runs the load on a server. Only Mouche's is greeted.
func loadRelay(b *testing.B, server *exec.Cmd, greets bool) relayCost {
	root, stop := rig.Start(b, server)
	defer stop()
	ctx, cancel := context.WithCancel(b.Context())
	defer cancel()
	payload := []byte(`"` + strings.Repeat("a", messageSize) + `"`)
	var delivered atomic.Int64

	join := func(id, secret string) *websocket.Conn {
		conn, _, err := websocket.Dial(ctx, root+wire.Path+"/"+id, nil) //nolint:bodyclose // Dial does
		rig.Check(b, err)
		if greets {
			rig.Check(b, conn.Write(ctx, websocket.MessageText, []byte(`{"secret":"`+secret+`"}`)))
			_, _, err = conn.Read(ctx)
			rig.Check(b, err)
		}
		go func() {
			for _, frame, err := conn.Read(ctx); err == nil; _, frame, err = conn.Read(ctx) {
				if bytes.Contains(frame, payload) {
					delivered.Add(1)
				}
			}
		}()
		return conn
	}
	var hosts []func()
	for t := range tables {
		secret, message := wire.NewSecret(rand.Reader), wire.Frame{Data: payload}
		host := join(wire.TableID(secret), secret)
		for g := range guests {
			join(wire.TableID(secret), "")
			message.To = append(message.To, 1+t*guests+g) // the relay numbers them as they come
		}
		frame, err := json.Marshal(message)
		rig.Check(b, err)
		hosts = append(hosts, func() {
			time.Sleep(time.Second * time.Duration(t) / tables)
			tick := time.Tick(time.Second)
			for range seconds {
				_ = host.Write(ctx, websocket.MessageText, frame) // a failure counts as a loss
				<-tick
			}
		})
	}

	before := cpuTime(b, server)
	var group sync.WaitGroup
	for _, host := range hosts {
		group.Go(host)
	}
	group.Wait()
	spent := cpuTime(b, server) - before
	return relayCost{float64(spent.Microseconds()) / float64(delivered.Load()), peakMemory(b, server), tables*guests*seconds - delivered.Load()}
}
