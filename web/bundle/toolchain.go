package bundle

import (
	"fmt"
	"go/build"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// A Tuning changes how the WebAssembly is compiled. The zero value is Go's own way.
type Tuning struct{ Flags, Experiments string }

const (
	// Inlining keeps it to the packages where it buys speed: elsewhere it would add 100 kB to the download.
	Inlining = "-gcflags=all=-l -gcflags=runtime= -gcflags=internal/...= " +
		"-gcflags=math/...= -gcflags=sync/...= -gcflags=syscall/js="
	// The second encoding/json would add 110 kB.
	experiments = "nojsonv2"
	// tunedFor is the Go whose experiments and table of functions are known. Another gives a larger app.
	tunedFor = "go1.27"
)

// runGo runs the go command for WebAssembly in dir, and returns what
// it prints.
func runGo(dir string, tuning Tuning, args ...string) (string, error) {
	// The Go that built this program need not be on the PATH, but it
	// may have moved since.
	tool, err := exec.LookPath(filepath.Join(build.Default.GOROOT, "bin", "go"))
	if err != nil {
		tool = "go"
	}
	cmd := exec.Command(tool, args...)
	cmd.Dir = dir
	cmd.Stderr = os.Stderr
	// The user's flags, such as -race, are for this program. An empty GOFLAGS would let in those of go env -w.
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "GOWORK=off", "GOFLAGS=-mod=readonly", "GOEXPERIMENT="+tuning.Experiments)
	out, err := cmd.Output()
	if cmd.Process == nil {
		return "", fmt.Errorf("this takes Go, which the program that build.sh writes does not need: %w", err)
	}
	return strings.TrimSpace(string(out)), err
}

// Compile builds a package of the module in dir as WebAssembly, and
// returns it with the script that runs it.
func Compile(dir, pkg string, tuning Tuning) (wasm, script []byte, err error) {
	root, err := runGo(dir, tuning, "env", "GOROOT")
	if err != nil {
		return nil, nil, err
	}
	out, err := os.MkdirTemp("", "mouche")
	if err != nil {
		return nil, nil, err
	}
	defer os.RemoveAll(out)

	path := filepath.Join(out, "app.wasm")
	command := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-o", path}
	if _, err := runGo(dir, tuning, slices.Concat(command, strings.Fields(tuning.Flags), []string{pkg})...); err != nil {
		return nil, nil, err
	}
	wasm, err = os.ReadFile(path)
	if err != nil {
		return nil, nil, err
	}
	script, err = os.ReadFile(filepath.Join(root, "lib", "wasm", execFile))
	return wasm, script, err
}
