// Command broadcast is the relay's baseline, on the same library: each message
// goes, unread, to the other sockets of its path.
package main

import (
	"context"
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
	"os/signal"
	"sync"

	"github.com/coder/websocket"
)

func main() {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		log.Fatal(err)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	go func() { log.Print(http.Serve(listener, &rooms{byPath: map[string][]*websocket.Conn{}})) }()
	fmt.Printf("http://%s/\n", listener.Addr())
	<-ctx.Done()
}

type rooms struct {
	mutex  sync.Mutex
	byPath map[string][]*websocket.Conn
}

func (r *rooms) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	conn, err := websocket.Accept(w, request, nil)
	if err != nil {
		return
	}
	r.mutex.Lock()
	r.byPath[request.URL.Path] = append(r.byPath[request.URL.Path], conn)
	r.mutex.Unlock()
	for {
		kind, message, err := conn.Read(context.Background())
		if err != nil {
			return
		}
		r.mutex.Lock()
		others := r.byPath[request.URL.Path]
		r.mutex.Unlock()
		for _, other := range others {
			if other != conn {
				_ = other.Write(context.Background(), kind, message) // a loss shows in the benchmark's count
			}
		}
	}
}
