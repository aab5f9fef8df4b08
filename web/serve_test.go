package web_test

import (
	"context"
	"io"
	"log"
	"net"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/mouche/mouche/e2e/rig"
	"github.com/mouche/mouche/web"
)

func TestServe(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	rig.Check(t, err)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	stopped := make(chan error)
	go func() {
		stopped <- web.Serve(ctx, listener, http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
			switch r.URL.Path {
			case "/panic":
				panic("on purpose")
			case "/stop":
				stop()
			}
		}))
	}()
	log.SetOutput(io.Discard)
	defer log.SetOutput(os.Stderr)

	for _, c := range [][3]string{
		{"a request that panics", "GET /panic HTTP/1.0\r\n\r\n", ""},
		{"a huge address", "GET /?" + strings.Repeat("a", 3*web.MaxLink) + " HTTP/1.0\r\n\r\n", "HTTP/1.1 431"},
		{"a client that never finishes", "GET / HTTP/1.0\r\n", ""},
		{"a request under way at shutdown", "GET /stop HTTP/1.0\r\n\r\n", "HTTP/1.0 200"},
	} {
		conn, err := net.Dial("tcp", listener.Addr().String())
		rig.Check(t, err)
		_, err = io.WriteString(conn, c[1])
		rig.Check(t, err)
		if answer, _ := io.ReadAll(conn); string(answer[:min(len(answer), 12)]) != c[2] { // it returns once the server hangs up
			t.Errorf("%s gets %q", c[0], answer)
		}
		conn.Close()
	}
	rig.Check(t, <-stopped)
}
