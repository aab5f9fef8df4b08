package rig

import (
	"bufio"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/mouche/mouche/web"
	"github.com/mouche/mouche/web/bundle"
	"github.com/mouche/mouche/web/relay"
)

// Run runs a command in a directory, with more variables in its environment, and returns what it prints.
func Run(t testing.TB, dir string, env []string, command ...string) string {
	t.Helper()
	cmd := exec.Command(command[0], command[1:]...)
	var complaints strings.Builder
	cmd.Dir, cmd.Env, cmd.Stderr = dir, append(os.Environ(), env...), &complaints
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%q: %v\n%s%s", command, err, out, &complaints)
	}
	return strings.TrimSpace(string(out))
}

// Root returns the project's directory.
func Root(t testing.TB) string {
	t.Helper()
	return filepath.Dir(Run(t, ".", nil, "go", "env", "GOMOD"))
}

// compiling keeps tests from compiling the same engine side by side.
var compiling sync.Mutex

// Bundle builds a source as go run does.
func Bundle(t testing.TB, source fs.FS) *bundle.Bundle { return bundled(t, source, false) }

// Packed is Bundle, for a static site.
func Packed(t testing.TB, source fs.FS) *bundle.Bundle { return bundled(t, source, true) }

func bundled(t testing.TB, source fs.FS, packed bool) *bundle.Bundle {
	t.Helper()
	compiling.Lock()
	defer compiling.Unlock()
	engine, err := bundle.Engine(source, bundle.Quick)
	Check(t, err)
	b, err := bundle.New(source, engine, packed)
	Check(t, err)
	return b
}

// Site returns the site of a source.
func Site(t testing.TB, source fs.FS, public string) http.Handler {
	t.Helper()
	return Live(t, Bundle(t, source), public)
}

// Live returns the site of a bundle, with a relay of its own.
func Live(t testing.TB, b *bundle.Bundle, public string) http.Handler {
	t.Helper()
	tables := relay.New(relay.DefaultLimits)
	t.Cleanup(tables.Close)
	handler, err := web.Handler(b, web.Options{Public: public, Relay: tables})
	Check(t, err)
	return handler
}

// Serve serves a handler until the test ends or stop is called. The address ends in a slash.
func Serve(t testing.TB, handler http.Handler) (address string, stop func()) {
	server := httptest.NewServer(handler)
	stop = func() {
		server.CloseClientConnections()
		server.Close()
	}
	t.Cleanup(stop)
	return server.URL + "/", stop
}

// Release runs build.sh, and returns the program that it writes.
func Release(t testing.TB) string {
	t.Helper()
	compiling.Lock()
	defer compiling.Unlock()
	path := filepath.Join(t.TempDir(), "mouche")
	Run(t, Root(t), nil, "./build.sh", "release", path)
	return path
}

// Start starts a server in an empty directory, and returns the address that it prints.
// It is interrupted when the test ends or stop is called, and must then exit cleanly.
func Start(t testing.TB, cmd *exec.Cmd) (address string, stop func()) {
	t.Helper()
	cmd.Dir, cmd.Stderr = t.TempDir(), os.Stderr
	out, err := cmd.StdoutPipe()
	Check(t, err)
	Check(t, cmd.Start())
	stop = sync.OnceFunc(func() {
		Check(t, cmd.Process.Signal(os.Interrupt))
		Check(t, cmd.Wait())
	})
	t.Cleanup(stop)
	line, err := bufio.NewReader(out).ReadString('\n')
	Check(t, err)
	return strings.TrimSpace(strings.TrimPrefix(line, "Mouche is at")), stop
}
