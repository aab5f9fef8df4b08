package relay_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/mouche/mouche/app/wire"
	"github.com/mouche/mouche/web/relay"
)

const secret = "00112233445566778899aabbccddeeff"

// A server is a relay, whose sockets close with the test.
type server struct {
	t   *testing.T
	url string
}

func serve(t *testing.T, limits relay.Limits) server {
	r := relay.New(limits, "public.example")
	s := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		r.Accept(w, request, request.URL.Path[1:], "one address")
	}))
	t.Cleanup(s.Close)
	t.Cleanup(r.Close)
	return server{t, s.URL + "/"}
}

type socket struct {
	*websocket.Conn
	t *testing.T
}

func (s server) dial(id, origin string) (socket, error) {
	conn, _, err := websocket.Dial(s.t.Context(), s.url+id, &websocket.DialOptions{HTTPHeader: http.Header{"Origin": {origin}}}) //nolint:bodyclose // Dial does
	if err == nil {
		conn.SetReadLimit(-1)
		s.t.Cleanup(func() { _ = conn.CloseNow() })
	}
	return socket{conn, s.t}, err
}

func (s server) greet(id, greeting string) socket {
	s.t.Helper()
	conn, err := s.dial(id, s.url)
	if err != nil {
		s.t.Fatal(err)
	}
	return conn.send(greeting)
}

func (s server) host() socket {
	return s.greet(wire.TableID(secret), `{"secret":"`+secret+`"}`).expect(`{"host":"here"}`)
}

func (s server) guest() socket { return s.greet(wire.TableID(secret), `{}`) }

// send ignores a socket that the relay has closed: the next read says why.
func (s socket) send(frame string) socket {
	_ = s.Write(s.t.Context(), websocket.MessageText, []byte(frame))
	return s
}

func (s socket) next() (string, error) {
	ctx, cancel := context.WithTimeout(s.t.Context(), time.Minute)
	defer cancel()
	for {
		if _, frame, err := s.Read(ctx); string(frame) != "{}" {
			return string(frame), err
		}
	}
}

func (s socket) expect(want string) socket {
	s.t.Helper()
	if got, err := s.next(); got != want {
		s.t.Fatalf("got %.80s (%v), want %.80s", got, err, want)
	}
	return s
}

func (s socket) refused(want wire.Code) {
	s.t.Helper()
	if got, err := s.next(); wire.Code(websocket.CloseStatus(err)) != want {
		s.t.Fatalf("got %s (%v), want code %d", got, err, want)
	}
}

const here, away = `{"host":"here"}`, `{"host":"away"}`

func TestFramesGoWhereTheyShould(t *testing.T) {
	s := serve(t, relay.DefaultLimits)
	first := s.guest().expect(away)
	host := s.host()
	first.expect(here)
	second := s.guest().expect(here)

	// A guest can neither forge its sender nor reach another guest.
	first.send(`{"from":2,"to":[2],"left":2,"data":"a"}`)
	host.expect(`{"from":1,"data":"a"}`)
	host.send(`{"to":[1,99],"data":"b"}`).send(`{"to":[1,2],"data":"c"}`)
	first.expect(`{"data":"b"}`).expect(`{"data":"c"}`)
	second.expect(`{"data":"c"}`)

	_ = second.CloseNow()
	host.expect(`{"left":2}`)
	newer := s.host()
	host.refused(wire.Replaced)
	first.expect(here)
	_ = newer.CloseNow()
	first.expect(away)
}

func TestRefusals(t *testing.T) {
	s := serve(t, relay.Limits{Tables: 1, PerAddress: 100})
	s.greet(wire.TableID(secret), `{"secret":"`+wire.TableID(secret)+`"}`).refused(wire.WrongSecret)
	s.host()
	s.greet(wire.TableID("another"), `{}`).refused(wire.ServerFull)
	for frame, code := range map[string]wire.Code{
		"not JSON": wire.Nonsense, "{\"data\":\"\xff\"}": wire.Nonsense, `{"data":"` + strings.Repeat("a", wire.MaxGuestFrame) + `"}`: wire.TooLarge,
	} {
		s.guest().expect(here).send(frame).refused(code)
	}
	hasty := s.guest().expect(here)
	for range 100 * wire.GuestFrameRate {
		hasty.send(`{}`)
	}
	hasty.refused(wire.TooFast)
	serve(t, relay.DefaultLimits).host().send(`{"data":"` + strings.Repeat("a", wire.MaxHostFrame) + `"}`).refused(wire.TooLarge)
}

func TestATableAndAnAddressHaveTheirLimits(t *testing.T) {
	s := serve(t, relay.DefaultLimits)
	for range wire.MaxGuests {
		s.guest().expect(away)
	}
	s.guest().refused(wire.TableFull)
	s.host() // who always has room

	s = serve(t, relay.Limits{Tables: 9, PerAddress: 1})
	s.host()
	s.guest().refused(wire.ServerFull)
}

func TestOnlyItsOwnPagesConnect(t *testing.T) {
	s := serve(t, relay.DefaultLimits)
	for origin, welcome := range map[string]bool{"https://public.example": true, "https://other.example": false, "null": false} {
		if _, err := s.dial(wire.TableID(secret), origin); (err == nil) != welcome {
			t.Errorf("%s: %v", origin, err)
		}
	}
	if _, err := s.dial("no-id", s.url); err == nil {
		t.Error("any path is a table")
	}
}

func TestASlowReaderIsDroppedAndDelaysNobody(t *testing.T) {
	s := serve(t, relay.DefaultLimits)
	host := s.host()
	s.guest().expect(here) // and reads no more
	quick := s.guest().expect(here)
	for i := range 128 { // far more than the system's buffers hold
		data := `"` + strconv.Itoa(i) + strings.Repeat("a", 256<<10) + `"`
		host.send(`{"to":[1,2],"data":` + data + `}`)
		quick.expect(`{"data":` + data + `}`)
	}
	host.expect(`{"left":1}`)
}
