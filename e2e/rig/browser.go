// Package rig drives Chromium and the server, for the browser tests and the benchmark.
package rig

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/launcher"
	"github.com/go-rod/rod/lib/proto"
)

// PlainHost leads to this machine but, unlike 127.0.0.1, is not a secure context.
const PlainHost = "table.test"

// Locate finds Chromium.
func Locate() (string, error) {
	if path := os.Getenv("CHROMIUM"); path != "" {
		return exec.LookPath(path)
	}
	if path, ok := launcher.LookPath(); ok {
		return path, nil
	}
	return "", errors.New("no Chromium found: run ./build.sh test, or set CHROMIUM to its path")
}

// A Profile is a browser that has never been used. It can reach no other machine.
type Profile struct {
	*rod.Browser
	Stop func()

	t testing.TB
}

// NewProfile starts a browser, which stops with the test.
func NewProfile(t testing.TB) *Profile {
	t.Helper()
	path, err := Locate()
	Check(t, err)
	l := launcher.New().Bin(path).Leakless(false).NoSandbox(os.Geteuid() == 0).
		Set("disable-component-update").Set("disable-quic").Set("disable-gpu").Set("no-proxy-server").Set("accept-lang", "fr").
		Set("host-resolver-rules", "MAP "+PlainHost+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
	address, err := l.Launch()
	Check(t, err)
	browser := rod.New().ControlURL(address).NoDefaultDevice()
	stop := sync.OnceFunc(func() {
		if browser.Close() != nil {
			l.Kill()
		}
		l.Cleanup()
	})
	t.Cleanup(stop)
	Check(t, browser.Connect())
	return &Profile{browser, stop, t}
}

// Download returns the name and the content of the file that an action saves.
func (p *Profile) Download(action func()) (name, content string) {
	p.t.Helper()
	dir := p.t.TempDir()
	Check(p.t, proto.BrowserSetDownloadBehavior{Behavior: proto.BrowserSetDownloadBehaviorBehaviorAllow, DownloadPath: dir}.Call(p))
	action()
	Until(p.t, "a download", func() bool {
		if files, _ := filepath.Glob(filepath.Join(dir, "*.json")); files != nil { // the pattern is valid
			data, err := os.ReadFile(files[0])
			Check(p.t, err)
			name, content = filepath.Base(files[0]), string(data)
		}
		return content != ""
	})
	return name, content
}

// Check stops the test on an error.
func Check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// patience is only ever used up by a failure.
const patience = 90 * time.Second

// Until waits for something to happen.
func Until(t testing.TB, what string, happened func() bool) {
	t.Helper()
	for start, tick := time.Now(), time.Tick(20*time.Millisecond); !happened(); <-tick {
		if time.Since(start) > patience {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}
