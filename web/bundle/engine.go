package bundle

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"go/version"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"time"
)

// BuiltDir is where the source of a release holds its engine, ready made.
const BuiltDir = "static/built"

// The files of an engine: the app as WebAssembly, and the script of the toolchain that compiled it.
const (
	brotliFile = "app.wasm.br"
	gzipFile   = "app.wasm.gz"
	execFile   = "wasm_exec.js"
)

// Engine returns the source's engine. Unless it is ready made, it is compiled once and then cached.
func Engine(source fs.FS, quality Quality) (fs.FS, error) {
	if _, err := fs.Stat(source, BuiltDir); err == nil {
		return fs.Sub(source, BuiltDir)
	}
	files, err := readSource(source, "go.mod", "go.sum", "app", "rules")
	if err != nil {
		return nil, err
	}
	sum := sha256.New()
	sum.Write([]byte(Inlining + experiments + standIn + layout))
	for _, f := range files {
		fmt.Fprintf(sum, "%s %d %s", f.name, len(f.data), f.data)
	}
	caches, err := os.UserCacheDir()
	if err != nil {
		return nil, err
	}
	dir := filepath.Join(caches, "mouche", hex.EncodeToString(sum.Sum(nil)[:12])+"-"+runtime.Version()+"-"+strconv.Itoa(int(quality)))
	if _, err := os.Stat(dir); err != nil {
		log.Print("Compiling the browser app, this time only…")
		if err := compileInto(dir, files, quality); err != nil {
			return nil, fmt.Errorf("compiling the browser app: %w", err)
		}
		prune(filepath.Dir(dir))
	}
	return os.DirFS(dir), nil
}

type sourceFile struct {
	name string
	data []byte
}

// readSource returns the files under some roots, less the tests.
func readSource(source fs.FS, roots ...string) (files []sourceFile, err error) {
	for _, root := range roots {
		err = errors.Join(err, fs.WalkDir(source, root, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() || strings.HasSuffix(name, "_test.go") || strings.Contains(name, "/testdata/") {
				return err
			}
			data, err := fs.ReadFile(source, name)
			files = append(files, sourceFile{name, data})
			return err
		}))
	}
	return files, err
}

// compileInto makes dir appear whole or not at all.
func compileInto(dir string, files []sourceFile, quality Quality) error {
	if err := os.MkdirAll(filepath.Dir(dir), 0o750); err != nil {
		return err
	}
	work, err := os.MkdirTemp(filepath.Dir(dir), "work")
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)
	wasm, script, err := compile(work, files)
	if err != nil {
		return err
	}
	out := filepath.Join(work, "engine")
	if err := writeAll(out, []sourceFile{{brotliFile, Brotli(wasm, quality)}, {gzipFile, gzipped(wasm)}, {execFile, script}}); err != nil {
		return err
	}
	if err := os.Rename(out, dir); !errors.Is(err, fs.ErrExist) { // another process may have been quicker
		return err
	}
	return nil
}

func writeAll(dir string, files []sourceFile) error {
	for _, f := range files {
		path := filepath.Join(dir, f.name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o750), os.WriteFile(path, f.data, 0o600)); err != nil {
			return err
		}
	}
	return nil
}

func compile(dir string, files []sourceFile) (wasm, script []byte, err error) {
	if err := writeAll(dir, files); err != nil {
		return nil, nil, err
	}
	if err := trimGoApp(dir); err != nil {
		return nil, nil, err
	}
	release, err := runGo(dir, Tuning{}, "env", "GOVERSION")
	if err != nil {
		return nil, nil, err
	}
	tuning, tuned := Tuning{Flags: Inlining}, version.Lang(release) == tunedFor
	if tuned {
		tuning.Experiments = experiments
	}
	wasm, script, err = Compile(dir, "./app/browser", tuning)
	if err != nil {
		return nil, nil, err
	}
	wasm, err = joinSegments(wasm)
	if err == nil && tuned {
		err = eraseLines(wasm)
	}
	return wasm, script, err
}

// prune drops engines compiled over a week ago. One that is still wanted is compiled again.
func prune(dir string) {
	entries, _ := os.ReadDir(dir) // a cache that cannot be tidied still works
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > 7*24*time.Hour {
			_ = os.RemoveAll(filepath.Join(dir, entry.Name()))
		}
	}
}
