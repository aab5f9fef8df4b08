// Package bundle turns the source into what a browser downloads: one release's files, each named by its content.
package bundle

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"errors"
	"html/template"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/tdewolff/minify/v2"
	"github.com/tdewolff/minify/v2/css"
	"github.com/tdewolff/minify/v2/js"

	"github.com/mouche/mouche/app/action"
	"github.com/mouche/mouche/web/theme"
)

// Worker is the service worker, the one file whose name never changes.
const Worker = "sw.js"

// A File is one download. Brotli and Gzip are nil where they would gain nothing.
type File struct {
	Type                string
	Plain, Brotli, Gzip []byte
}

// A Bundle is one release.
type Bundle struct {
	Files   map[string]File
	Wasm    string // the name of the WebAssembly
	Shell   string // the name of the page without a shot
	Version string
	Policy  string // for the Content-Security-Policy

	source fs.FS
	err    error
	names  map[string]string // by the name in the source
	// The style in every page, and that which only a page without a shot needs.
	inline, prose template.CSS
	// What a page that no server writes holds in place of the boot script's.
	status      template.HTML
	shellScript template.JS
	template    *template.Template
}

// release is what the boot script and the service worker are told.
type release struct {
	Version   string    `json:"version"`
	Wasm      string    `json:"wasm"`
	Size      int       `json:"size"`
	Style     string    `json:"style,omitempty"`
	Status    string    `json:"status,omitempty"`
	DoubleTap doubleTap `json:"doubleTap"`
	Packs     []pack    `json:"packs,omitempty"`
	Shell     string    `json:"shell,omitempty"`
	Files     []string  `json:"files,omitempty"`
}

type doubleTap struct {
	Delay  int64 `json:"delay"` // milliseconds
	Radius int   `json:"radius"`
}

type pack struct {
	Format string `json:"format"`
	URL    string `json:"url"`
}

// New bundles a source and its engine. A packed bundle is for a host that may not compress.
func New(source, engine fs.FS, packed bool) (*Bundle, error) {
	b := &Bundle{Files: map[string]File{}, source: source, names: map[string]string{}}
	wasm := File{Type: "application/wasm", Brotli: b.read(engine, brotliFile), Gzip: b.read(engine, gzipFile)}
	unzipped, err := gzip.NewReader(bytes.NewReader(wasm.Gzip))
	if err != nil {
		return nil, errors.Join(b.err, err)
	}
	wasm.Plain, err = io.ReadAll(unzipped)
	b.check(err)
	b.addInline()
	b.template, err = template.New("").Parse(b.static("shell.html"))
	if b.check(err); b.err != nil {
		return nil, b.err
	}

	manifest := b.static("app.webmanifest")
	for name, kind := range map[string]string{"icon.svg": "image/svg+xml", "icon-192.png": "image/png", "icon-512.png": "image/png"} {
		manifest = strings.ReplaceAll(manifest, name, b.add(name, kind, b.static(name)))
	}
	b.add("app.webmanifest", "application/manifest+json", manifest)

	b.Wasm = hashed("app.wasm", string(wasm.Brotli))
	shared, worker := b.static("download.js"), b.static(Worker)
	boot := b.static("bridge.js") + string(b.read(engine, execFile))
	for _, name := range []string{"early.js", "keyboard.js", "offline.js", "boot.js"} {
		boot += b.static(name)
	}
	style := b.minified(css.Minify, b.sheets("status", "prose", "live", "dialog", "fight", "map", "table"))
	// The policy holds the hash of all that is inline.
	b.Version = digest(b.Wasm + b.Policy + style + string(b.status) + b.static("shell.html") + manifest + b.names["icon.svg"] + shared + boot + worker)
	r := release{Version: b.Version, Wasm: b.Wasm, Size: len(wasm.Plain), Style: style, Status: string(b.status)}
	r.DoubleTap = doubleTap{action.DoubleTapDelay.Milliseconds(), action.DoubleTapRadius}
	if packed {
		// Hosts would unpack a .br or a .gz themselves, or not.
		r.Packs = []pack{{"brotli", b.Wasm + "-brotli.bin"}, {"gzip", b.Wasm + "-gzip.bin"}}
	}
	b.add("boot.js", "text/javascript", b.script(r, shared+boot))
	var shell strings.Builder
	b.check(b.Write(&shell, Blank()))
	b.Shell = b.add("shell.html", "text/html; charset=utf-8", shell.String())

	r.Style, r.Status, r.Shell, r.Files = "", "", b.Shell, slices.Sorted(maps.Keys(b.Files))
	b.Files[Worker] = compressed("text/javascript", b.script(r, shared+worker))
	if packed {
		b.Files[r.Packs[0].URL], b.Files[r.Packs[1].URL] = File{Plain: wasm.Brotli}, File{Plain: wasm.Gzip}
	} else {
		b.Files[b.Wasm] = wasm
	}
	return b, b.err
}

func (b *Bundle) check(err error) { b.err = errors.Join(b.err, err) }

func (b *Bundle) read(from fs.FS, name string) []byte {
	data, err := fs.ReadFile(from, name)
	b.check(err)
	return data
}

func (b *Bundle) static(name string) string { return string(b.read(b.source, "static/"+name)) }

func (b *Bundle) minified(minifier minify.MinifierFunc, text string) string {
	var out strings.Builder
	b.check(minifier(minify.New(), &out, strings.NewReader(text), nil))
	return out.String()
}

func (b *Bundle) sheets(names ...string) (style string) {
	for _, name := range names {
		style += b.static("style/" + name + ".css")
	}
	return style
}

// addInline sets what goes in the pages, and the policy that allows it. The
// boot script brings the style of what only the running app shows.
//
//nolint:gosec // these are our own files
func (b *Bundle) addInline() {
	inline := b.minified(css.Minify, theme.Sheet()+b.sheets("base", "controls", "shot"))
	prose := b.minified(css.Minify, b.sheets("status", "prose"))
	script := b.minified(js.Minify, b.static("shell.js"))
	b.inline, b.prose = template.CSS(inline), template.CSS(prose)
	b.status, b.shellScript = template.HTML(b.static("status.html")), template.JS(script)
	b.Policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval' " + allowed(script) +
		"; style-src " + allowed(inline) + " " + allowed(prose) +
		"; img-src 'self'; connect-src 'self'; manifest-src 'self'; worker-src 'self'; form-action 'self'; base-uri 'none'"
}

// allowed returns the source by which a policy allows some inline code.
func allowed(code string) string {
	sum := sha256.Sum256([]byte(code))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

func (b *Bundle) script(r release, code string) string {
	settings, err := json.Marshal(r)
	b.check(err)
	return b.minified(js.Minify, `(() => { "use strict"; const release = `+string(settings)+";\n"+code+"})();")
}

func (b *Bundle) add(name, kind, content string) string {
	b.names[name] = hashed(name, content)
	b.Files[b.names[name]] = compressed(kind, content)
	return b.names[name]
}

func compressed(kind, content string) File {
	f := File{Type: kind, Plain: []byte(content)}
	if kind != "image/png" {
		f.Brotli, f.Gzip = Brotli(f.Plain, Quick), gzipped(f.Plain)
	}
	return f
}

func digest(content string) string {
	sum := sha256.Sum256([]byte(content))
	return hex.EncodeToString(sum[:6])
}

// Prefix starts the name of every file but the Worker.
const Prefix = "mouche-"

func hashed(name, content string) string {
	extension := path.Ext(name)
	return Prefix + strings.TrimSuffix(name, extension) + "." + digest(content) + extension
}
