package web

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"

	"github.com/mouche/mouche/app/game/all"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/web/bundle"
)

// Export writes a packed bundle as a static site. It replaces an earlier export, and nothing else.
func Export(b *bundle.Bundle, dir string) error {
	const index = "index.html"
	for _, name := range []string{index, bundle.Worker} {
		if old, err := os.ReadFile(filepath.Join(dir, name)); err == nil && !bytes.Contains(old, []byte(bundle.Prefix+"boot.")) {
			return fmt.Errorf("%s belongs to another site: export to a folder of its own", filepath.Join(dir, name))
		}
	}
	home, err := homePage(b)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o755); err != nil { //nolint:gosec // for a web server to read
		return err
	}
	earlier, err := os.ReadDir(dir)
	write := func(name string, f bundle.File) {
		if err == nil {
			err = os.WriteFile(filepath.Join(dir, name), f.Plain, 0o644) //nolint:gosec // likewise
		}
	}
	// The two files that name the others come last, so that a site being served stays whole.
	for name, f := range b.Files {
		if name != bundle.Worker {
			write(name, f)
		}
	}
	write(index, bundle.File{Plain: home})
	if write(bundle.Worker, b.Files[bundle.Worker]); err != nil {
		return err
	}
	ours := regexp.MustCompile(`^` + bundle.Prefix + `[\w-]+\.[0-9a-f]{12}\.`)
	for _, entry := range earlier {
		if _, current := b.Files[entry.Name()]; !current && ours.MatchString(entry.Name()) {
			err = errors.Join(err, os.Remove(filepath.Join(dir, entry.Name())))
		}
	}
	return err
}

// homePage returns the shell, with the worked example to show while the app downloads.
func homePage(b *bundle.Bundle) ([]byte, error) {
	page := bundle.Blank()
	for _, l := range []words.Lang{words.FR, words.EN} {
		m := state.New(all.New(), l, nil, rand.Reader)
		m.Open("", "")
		page.Examples = append(page.Examples, bundle.Page{Lang: l.String(), Body: bodyOf(m)})
	}
	var out bytes.Buffer
	err := b.Write(&out, page)
	return out.Bytes(), err
}
