package rig

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"
)

// WebKit is a window of WebKitGTK, Safari's engine, driven by plain W3C WebDriver.
type WebKit struct {
	t       testing.TB
	session string // its address
}

// NewWebKit starts a browser on a display of its own. Both stop with the test.
func NewWebKit(t testing.TB) *WebKit {
	t.Helper()
	port := freePort(t)
	driver := exec.Command("WebKitWebDriver", "--host=127.0.0.1", "--port="+port)
	driver.Env = append(os.Environ(), "DISPLAY="+startDisplay(t), "GDK_BACKEND=x11", "HOME="+t.TempDir(),
		"WEBKIT_DISABLE_COMPOSITING_MODE=1", "NO_AT_BRIDGE=1", "LANGUAGE=fr", "LC_ALL=C.UTF-8")
	keepRunning(t, driver)

	w := &WebKit{t: t, session: "http://127.0.0.1:" + port}
	Until(t, "WebKit's driver", func() bool {
		_, err := w.send(http.MethodGet, "/status", "")
		return err == nil
	})
	// With no options, the driver starts the MiniBrowser that was built with it.
	var session struct{ SessionID string }
	Check(t, json.Unmarshal(w.post("/session", `{"capabilities": {}}`), &session))
	w.session += "/session/" + session.SessionID
	t.Cleanup(func() {
		_, err := w.send(http.MethodDelete, "", "")
		Check(t, err)
	})
	w.post("/window/rect", `{"width": 450, "height": 850}`)
	return w
}

func freePort(t testing.TB) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	Check(t, err)
	defer listener.Close()
	_, port, err := net.SplitHostPort(listener.Addr().String())
	Check(t, err)
	return port
}

func startDisplay(t testing.TB) string {
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24")
	out, err := server.StdoutPipe()
	Check(t, err)
	keepRunning(t, server)
	number, err := bufio.NewReader(out).ReadString('\n')
	Check(t, err)
	return ":" + strings.TrimSpace(number)
}

// keepRunning starts a program, and interrupts it when the test ends.
func keepRunning(t testing.TB, cmd *exec.Cmd) {
	Check(t, cmd.Start())
	t.Cleanup(func() {
		Check(t, cmd.Process.Signal(os.Interrupt))
		_ = cmd.Wait() // which reports the signal
	})
}

func (w *WebKit) send(method, path, body string) (json.RawMessage, error) {
	request, err := http.NewRequest(method, w.session+path, strings.NewReader(body))
	Check(w.t, err)
	answer, err := (&http.Client{Timeout: patience}).Do(request)
	if err != nil {
		return nil, err
	}
	defer answer.Body.Close()
	text, err := io.ReadAll(answer.Body)
	var reply struct{ Value json.RawMessage }
	if err != nil || answer.StatusCode != http.StatusOK || json.Unmarshal(text, &reply) != nil {
		return nil, fmt.Errorf("%s %s: %s", path, body, bytes.TrimSpace(text))
	}
	return reply.Value, nil
}

func (w *WebKit) post(path, body string) json.RawMessage {
	w.t.Helper()
	value, err := w.send(http.MethodPost, path, body)
	Check(w.t, err)
	return value
}

// Read returns the value of a script, as JSON.
func (w *WebKit) Read(script string) string {
	w.t.Helper()
	return string(w.post("/execute/sync", `{"args": [], "script": `+Quote("return "+script)+`}`))
}

// Await waits until a script gives something true.
func (w *WebKit) Await(script string) {
	w.t.Helper()
	Until(w.t, script, func() bool { return w.Read("!!("+script+")") == "true" })
}

// See waits for an element, as Find selects it.
func (w *WebKit) See(selector string) {
	w.t.Helper()
	w.Await(Find(selector))
}

// Visit loads an address, without waiting for the app.
func (w *WebKit) Visit(address string) {
	w.t.Helper()
	w.post("/url", `{"url": `+Quote(address)+`}`)
}

// Open loads an address and waits for the app.
func (w *WebKit) Open(address string) {
	w.t.Helper()
	w.Visit(address)
	w.See("[data-ready]")
}

// Drag presses an element, moves by some pixels, and lets go.
func (w *WebKit) Drag(selector string, right, down int) {
	w.t.Helper()
	w.See(selector)
	var at [2]int
	Check(w.t, json.Unmarshal([]byte(w.Read(`(e => {
		e.scrollIntoView({block: "center", behavior: "instant"});
		const box = e.getBoundingClientRect();
		return [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
	})(`+Find(selector)+`)`)), &at))

	move := func(share int) string {
		return fmt.Sprintf(`{"type": "pointerMove", "x": %d, "y": %d}`, at[0]+right*share/2, at[1]+down*share/2)
	}
	// WebDriver cannot date an event, so the hand really takes its time.
	pause := `{"type": "pause", "duration": ` + strconv.Itoa(int(unhurried/time.Millisecond)) + `}`
	steps := []string{move(0), `{"type": "pointerDown", "button": 0}`, move(1), move(2), `{"type": "pointerUp", "button": 0}`, pause}
	w.post("/actions", `{"actions": [{"type": "pointer", "id": "mouse", "actions": [`+strings.Join(steps, ",")+`]}]}`)
}

// Tap clicks each element in turn, once it is there.
func (w *WebKit) Tap(selectors ...string) {
	w.t.Helper()
	for _, selector := range selectors {
		w.Drag(selector, 0, 0)
	}
}

// Fill types over a field's text.
func (w *WebKit) Fill(selector, text string) {
	w.t.Helper()
	w.Read("(e => { e.focus(); e.select() })(" + Find(selector) + ")")
	var keys []string
	for _, r := range text {
		key := Quote(string(r))
		keys = append(keys, `{"type": "keyDown", "value": `+key+`}`, `{"type": "keyUp", "value": `+key+`}`)
	}
	w.post("/actions", `{"actions": [{"type": "key", "id": "keyboard", "actions": [`+strings.Join(keys, ",")+`]}]}`)
}
