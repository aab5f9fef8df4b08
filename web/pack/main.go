// Command pack compiles the engine of a release. Run from the project's root, it prints
// an overlay for go build, which embeds that engine without writing it among the source.
package main

import (
	"encoding/json"
	"io/fs"
	"log"
	"os"
	"path/filepath"

	"github.com/mouche/mouche/web/bundle"
)

func main() {
	log.SetFlags(0)
	if err := pack(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

// pack copies the engine to dir.
func pack(dir string) error {
	engine, err := bundle.Engine(os.DirFS("."), bundle.Best)
	if err != nil {
		return err
	}
	if err := os.CopyFS(dir, engine); err != nil {
		return err
	}
	names, err := fs.Glob(engine, "*")
	if err != nil {
		return err
	}
	overlay := struct{ Replace map[string]string }{map[string]string{}}
	for _, name := range names {
		overlay.Replace[filepath.Join(bundle.BuiltDir, name)] = filepath.Join(dir, name)
	}
	return json.NewEncoder(os.Stdout).Encode(overlay)
}
