//go:build !wasm

// Package scenario uses the app as a player would, without a browser: it
// mounts the real components, reads the page, and plays what its controls say.
package scenario

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/andybalholm/cascadia"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
	"golang.org/x/net/html"

	"github.com/mouche/mouche/app/action"
	"github.com/mouche/mouche/app/game/all"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/store/storetest"
	"github.com/mouche/mouche/app/ui"
	"github.com/mouche/mouche/app/view"
	"github.com/mouche/mouche/app/words"
)

// A tab is the app in English, with what a browser keeps for it.
type tab struct {
	*state.Model
	t       testing.TB
	storage *storetest.Storage
	device  *state.Device
	random  *rand.ChaCha8
	heard   int // of the storage's changes

	page     *view.Page
	engine   app.ClientDispatcher
	document *html.Node // nil until it is looked at

	trail    []state.Travel // the browser's history
	position int
	effects  []state.Effect // of the last action
	room     *room          // nil unless it can reach a relay
}

func openOn(t testing.TB, storage *storetest.Storage, seed byte, address string) *tab {
	b := &tab{t: t, storage: storage, random: rand.NewChaCha8([32]byte{seed}), trail: []state.Travel{{Address: address}}}
	b.device = &state.Device{Storage: storage, Now: func() time.Time { return time.Unix(0, 0) }}
	return b.reload()
}

// open opens an address on a new device.
func open(t testing.TB, address string) *tab { return openOn(t, storetest.New(), 0, address) }

// sampleMap opens the sample fight of a game.
func sampleMap(t testing.TB, rules string) *tab {
	return open(t, "?view=fight").tap(`[value="new ` + rules + ` true"]`)
}

// sample opens it on its grid.
func sample(t testing.TB, rules string) *tab { return sampleMap(t, rules).tap(showGrid) }

const showGrid = `[value="grid true"]`

// another opens the tab's address in a second tab.
func (b *tab) another() *tab { return openOn(b.t, b.storage, byte(b.random.Uint64()), b.Address()) }

func (b *tab) reload() *tab {
	here := b.trail[b.position]
	b.heard = len(b.storage.Changed)
	b.Model = state.New(all.New(), words.EN, b.device, b.random)
	b.Root = "https://example.org/"
	b.Open(here.Address, here.Kept)
	b.page = view.New(b.Model)
	b.engine = app.NewClientTester(b.page)
	b.document = nil
	b.trail[b.position] = state.Travel{Address: b.Address(), Kept: b.Kept()}
	return b
}

func (b *tab) do(actions ...action.Action) *tab {
	b.t.Helper()
	for _, a := range actions {
		page := b.Page()
		var err error
		if b.effects, err = b.Update(a); err != nil {
			b.t.Fatalf("%v, on:\n%s", err, b.screen())
		}
		_, travelled := a.(state.Travel)
		if !travelled && (page != b.Page() || slices.Contains(b.effects, state.Effect(state.Checkpoint{}))) {
			b.position++
			b.trail = append(b.trail[:b.position], state.Travel{})
		}
		b.trail[b.position] = state.Travel{Address: b.Address(), Kept: b.Kept()}
		b.page.Update()
		b.engine.Consume()
		b.document = nil
		if b.room != nil {
			b.room.perform(b, b.effects)
		}
	}
	return b
}

func (b *tab) travel(by int) *tab {
	b.t.Helper()
	b.position += by
	return b.do(b.trail[b.position])
}

func (b *tab) back() *tab { return b.travel(-1) }

// hear delivers the storage's events.
func (b *tab) hear() *tab {
	for _, key := range b.storage.Changed[b.heard:] {
		b.Hear(key)
	}
	b.heard = len(b.storage.Changed)
	return b.do(state.Redraw{})
}

// read parses a page, without the screens that a browser would take out of it.
func (b *tab) read(page *view.Page) *html.Node {
	document, err := html.Parse(strings.NewReader(ui.HTML(page)))
	if err != nil {
		b.t.Fatal(err)
	}
	screens := cascadia.Query(document, cascadia.MustCompile("#screens"))
	for i, stage := range slices.Collect(screens.ChildNodes()) {
		if i != page.Showing() {
			screens.RemoveChild(stage)
		}
	}
	return document
}

// all returns the elements that a selector matches. After a bar, it may give
// text that the element or its label holds: "button|Shoot".
func (b *tab) all(selector string) []*html.Node {
	if b.document == nil {
		b.document = b.read(b.page)
	}
	css, text, _ := strings.Cut(selector, "|")
	return slices.DeleteFunc(cascadia.QueryAll(b.document, cascadia.MustCompile(css)), func(n *html.Node) bool {
		return text != "" && !strings.Contains(textOf(n)+plain(attr(n, "aria-label")), text)
	})
}

func (b *tab) find(selector string) *html.Node {
	b.t.Helper()
	found := b.all(selector)
	if len(found) == 0 {
		b.t.Fatalf("no %s on:\n%s", selector, b.screen())
	}
	return found[0]
}

func attr(n *html.Node, name string) string {
	for _, a := range n.Attr {
		if a.Key == name {
			return a.Val
		}
	}
	return ""
}

func has(n *html.Node, name string) bool {
	return slices.ContainsFunc(n.Attr, func(a html.Attribute) bool { return a.Key == name })
}

func plain(text string) string { return strings.Join(strings.Fields(text), " ") }

func textOf(n *html.Node) string {
	var texts []string
	for d := range n.Descendants() {
		if d.Type == html.TextNode {
			texts = append(texts, d.Data)
		}
	}
	return plain(strings.Join(texts, " "))
}

func controlOf(n *html.Node) link.Control {
	row, _ := strconv.Atoi(attr(n, "data-row")) // none is the first
	return link.Control{Name: attr(n, "name"), Row: row}
}

// actionOf returns what a tap on an element does.
func (b *tab) actionOf(n *html.Node) action.Action {
	b.t.Helper()
	switch {
	case has(n, "disabled"):
		b.t.Fatalf("%s is disabled, on:\n%s", textOf(n), b.screen())
	case attr(n, "type") == "radio":
		return link.Pick{Control: controlOf(n), Text: attr(n, "value")}
	case attr(n, "type") == "checkbox":
		return state.Fold{Name: attr(n, "value"), Open: !has(n, "checked")}
	case n.Data == "option":
		return link.Pick{Control: controlOf(n.Parent), Text: attr(n, "value")}
	case has(n, "href") && !has(n, "data-do"):
		return state.Go{Address: attr(n, "href")}
	}
	a, err := state.Actions.Decode(cmp.Or(attr(n, "data-do"), attr(n, "value")))
	if err != nil {
		b.t.Fatalf("%v: %v", n.Attr, err)
	}
	return a
}

func (b *tab) tap(selectors ...string) *tab {
	b.t.Helper()
	for _, selector := range selectors {
		if b.Input.Control != (link.Control{}) {
			b.do(state.LeaveField{})
		}
		b.do(b.actionOf(b.find(selector)))
	}
	return b
}

// fill selects a field's text and types over it, a key at a time.
func (b *tab) fill(selector, text string) *tab {
	b.t.Helper()
	if b.Input.Control != (link.Control{}) {
		b.do(state.LeaveField{})
	}
	return b.keys(selector, text)
}

// keys is fill, without leaving the field first.
func (b *tab) keys(selector, text string) *tab {
	b.t.Helper()
	control := controlOf(b.find(selector))
	if text == "" {
		return b.do(link.Type{Control: control})
	}
	typed := ""
	for _, key := range text {
		typed += string(key)
		b.do(link.Type{Control: control, Text: typed})
	}
	return b
}

func (b *tab) enter() { b.tap(".recompute") }

func (b *tab) paste(text string) *tab {
	b.t.Helper()
	return b.tap("footer button|Paste").do(state.TypeInDialog{Text: text}).tap("dialog button|Open")
}

// text returns an element's text, or a field's.
func (b *tab) text(selector string) string {
	b.t.Helper()
	n := b.find(selector)
	if n.Data == "input" || n.Data == "textarea" {
		return attr(n, "value")
	}
	return textOf(n)
}

// is fails unless an element has exactly some text.
func (b *tab) is(selector, want string) *tab {
	b.t.Helper()
	if got := b.text(selector); got != want {
		b.t.Fatalf("%s is %q, want %q, on:\n%s", selector, got, want, b.screen())
	}
	return b
}

// holds fails unless an element has some text among the rest.
func (b *tab) holds(selector, want string) *tab {
	b.t.Helper()
	if got := b.text(selector); !strings.Contains(got, want) {
		b.t.Fatalf("%s is %q, without %q, on:\n%s", selector, got, want, b.screen())
	}
	return b
}

func (b *tab) count(selector string, want int) *tab {
	b.t.Helper()
	if got := len(b.all(selector)); got != want {
		b.t.Fatalf("%d of %s, want %d, on:\n%s", got, selector, want, b.screen())
	}
	return b
}

// shot fails unless the shot on screen has some query, names and ticket aside.
func (b *tab) shot(want string) *tab {
	b.t.Helper()
	d, ok := b.Draft()
	if !ok {
		b.t.Fatalf("no shot on:\n%s", b.screen())
	}
	equal(b.t, "the shot", d.Without(link.Aside).Query(), want)
	return b
}

// logs fails unless the fight on screen has so many shots, as it is stored.
func (b *tab) logs(want int) *tab {
	b.t.Helper()
	equal(b.t, "shots in the log", len(b.another().Fight().Log), want)
	return b
}

func (b *tab) download() string {
	b.t.Helper()
	return effectOf[state.Download](b).Text
}

// effectOf returns the effect of some type that the last action asked for.
func effectOf[E state.Effect](b *tab) (found E) {
	b.t.Helper()
	for _, effect := range b.effects {
		if e, ok := effect.(E); ok {
			return e
		}
	}
	b.t.Fatalf("no %T among %v", found, b.effects)
	return found
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s:\n got %v\nwant %v", what, got, want)
	}
}

// row selects a shooter of a sample's grid, counting its four characters and
// then its five opponents from 0.
func row(n int) string {
	side := min(n/4, 1)
	return ".grid > :nth-child(" + strconv.Itoa(side+1) + ") .shooter:nth-child(" + strconv.Itoa(n-4*side+1) + ") "
}

func cell(shooter, foe int) string {
	return row(shooter) + ".cells > :nth-child(" + strconv.Itoa(foe+1) + ")"
}

func face(n int) string { return `.pad button[value$=" ` + strconv.Itoa(n) + `"]` }
func more(n int) string { return ".ask" + face(n) }

const goBack = ".head a.sign"

// onGrid makes the tab one of a game master who wants no map.
func (b *tab) onGrid() *tab {
	b.storage.Records["mouche-2.board"] = "grid"
	return b.reload()
}
