//go:build !wasm

package scenario

import (
	"flag"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/net/html"

	"github.com/mouche/mouche/app/action"
	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game/all"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/store"
	"github.com/mouche/mouche/app/view"
)

var seeds = flag.Int("seeds", 2, "how many runs the monkey makes in each game")

func render(n *html.Node) string {
	var out strings.Builder
	_ = html.Render(&out, n) // into memory, which does not fail
	return out.String()
}

// matchesFresh fails unless the page, as it has been redrawn, is the one that
// would be drawn from nothing.
func (b *tab) matchesFresh() {
	b.t.Helper()
	if b.document == nil {
		b.document = b.read(b.page)
	}
	if fresh, redrawn := render(b.read(view.New(b.Model))), render(b.document); fresh != redrawn {
		b.t.Fatalf("(-fresh +redrawn):\n%s", cmp.Diff(strings.Split(fresh, "<"), strings.Split(redrawn, "<")))
	}
}

// A monkey uses two tabs of one device at random.
type monkey struct {
	*rand.Rand
	t     *testing.T
	tabs  [2]*tab
	books fight.Rulebooks
	steps []string
}

// The controls to pick from. Each group is as likely as the others, or the
// grid's many cells would leave no time for anything else.
var groups = []string{
	".dock button", ".dock button", ".cells button", ".cells button", ".pad button", ".ask button",
	".history button", ".history button", ".toast button", ".head a, .head button",
	".log a, .list a, .who, .again", ".chips button, .advice button, .bands button, .chart button, .parts button",
	"main input:not([type=file]), main option", "main input:not([type=file])", "main input:not([type])",
	"[data-token]", "[data-token]", ".modes button", ".sheet button, .roster button", ".arena > .tags button, .lens button",
	"main button, main a, main [data-do]", ".bin button, .row button, .faults button", "header a",
}

var texts = []string{"", "", "1", "2", "3", "4", "7", "12", "-2", "45", "2,5", "x", "Night", "3-4", "456"}

func (k *monkey) act(b *tab) {
	selector := groups[k.IntN(len(groups))]
	if b.Dialog != state.NoDialog {
		selector = "dialog button"
	}
	controls := slices.DeleteFunc(b.all(selector), func(n *html.Node) bool { return has(n, "disabled") })
	switch n := k.IntN(100); {
	case n == 0:
		k.note("reload")
		b.reload()
	case n < 3 && b.position > 0:
		k.note("back")
		b.back()
	case n < 10 && len(b.all("[data-token]")) > 0 && b.Dialog == state.NoDialog:
		k.drag(b)
	case len(controls) == 0:
	default:
		k.use(b, controls[k.IntN(len(controls))])
	}
}

func (k *monkey) drag(b *tab) {
	tokens := b.all("[data-token]")
	id := fight.ID(attr(tokens[k.IntN(len(tokens))], "data-token"))
	to := state.Pointer{X: k.IntN(200) - 100, Y: k.IntN(200) - 100}
	k.note("drag " + string(id))
	b.do(state.Press{Token: id, First: true}, state.Slide{At: to}).matchesFresh()
	b.do(state.Lift{})
}

func (k *monkey) use(b *tab, control *html.Node) {
	if control.Data == "input" && !has(control, "type") {
		text := texts[k.IntN(len(texts))]
		k.note("type " + attr(control, "id") + " " + text)
		b.fill(`[id="`+attr(control, "id")+`"]`, text)
		return
	}
	a := b.actionOf(control)
	k.note(action.Encode(a))
	if b.Input.Control != (link.Control{}) {
		b.do(state.LeaveField{})
	}
	undo, redo := b.Undoable()
	before := k.shots()
	b.do(a)
	k.vanished(before, a, map[action.Action]string{state.Undo{}: undo, state.Redo{}: redo}[a])
}

func (k *monkey) note(step string) { k.steps = append(k.steps, step) }

// stored returns every fight, as a tab opened now would find it.
func (k *monkey) stored() []*fight.Fight {
	lib := store.Open(k.books, k.tabs[0].storage)
	lib.ReadAll()
	if damaged, newer := lib.Unreadable(); damaged || newer {
		k.t.Fatalf("unreadable: %s", lib.Rescue())
	}
	return append(lib.Fights(), lib.Bin()...)
}

func (k *monkey) files() []string {
	var files []string
	for _, f := range k.stored() {
		files = append(files, strconv.FormatBool(f.Binned)+f.File())
	}
	return files
}

// shots returns the keys of the logged shots.
func (k *monkey) shots() []string {
	return slices.DeleteFunc(slices.Collect(maps.Keys(k.tabs[0].storage.Records)), func(key string) bool {
		return !strings.Contains(key, ".s.")
	})
}

// vanished fails if a logged shot has gone, unless the user confirmed it or
// pressed a button that named it.
func (k *monkey) vanished(before []string, a action.Action, name string) {
	after := k.shots()
	gone := slices.DeleteFunc(before, func(key string) bool { return slices.Contains(after, key) })
	// In either language: "shot A → B", or "volley of 3 shots".
	named := len(gone) == 1 && strings.Contains(name, " → ") || strings.Contains(name, " "+strconv.Itoa(len(gone))+" ")
	if len(gone) > 0 && !named && a != (state.Confirm{}) {
		k.t.Fatalf("%v vanished under %q", gone, name)
	}
}

func (k *monkey) undoThenRedo(b *tab) {
	if len(b.all("#undo:not([disabled])")) == 0 || b.Dialog != state.NoDialog {
		return
	}
	k.note("undo, redo")
	look := func() []string { return append(k.files(), b.Address(), b.Kept(), b.text("#undo")) }
	b.do(state.LeaveField{})
	before := look()
	if b.do(state.Undo{}); b.Notice.Bad {
		equal(k.t, "a refused undo changes nothing", slices.Equal(k.files(), before[:len(before)-3]), true)
		return
	}
	if b.do(state.Redo{}); !slices.Equal(look(), before) {
		k.t.Fatalf("undo then redo (-before +after):\n%s", cmp.Diff(before, look()))
	}
}

func (k *monkey) exportsImport() {
	for _, f := range k.stored() {
		file := f.File()
		again, err := k.books.ReadFile(file, k.tabs[0].random)
		if err != nil || again.File() != file || strings.Contains(file, "flawed") {
			k.t.Fatalf("%v: %s", err, file)
		}
	}
}

// agrees fails unless a tab holds what is stored, and its shot is the one that
// its address would open.
func (k *monkey) agrees(b *tab) {
	f := b.Fight()
	if f == nil {
		return
	}
	reopened := openOn(k.t, b.storage, 0, b.Address())
	equal(k.t, "the fight", f.File(), reopened.Fight().File())
	if d, ok := b.Draft(); ok && d.Shot != nil {
		again, _ := reopened.Draft()
		equal(k.t, "the shot", d.Without(link.Aside).Link(), again.Without(link.Aside).Link())
	}
}

func TestMonkey(t *testing.T) {
	for seed := range *seeds {
		for _, g := range all.New() {
			t.Run(g.Key+strconv.Itoa(seed), func(t *testing.T) {
				t.Parallel()
				k := &monkey{Rand: rand.New(rand.NewPCG(uint64(seed), uint64(len(g.Key)))), t: t, books: fight.NewRulebooks(all.New())}
				t.Cleanup(func() {
					if t.Failed() {
						t.Logf("after:\n%s", strings.Join(k.steps[max(0, len(k.steps)-25):], "\n"))
					}
				})
				k.tabs[0] = sampleMap(t, g.Key)
				k.tabs[1] = k.tabs[0].another()
				k.run(1000)
			})
		}
	}
}

func (k *monkey) run(actions int) {
	b := k.tabs[0]
	for i := range actions {
		if k.IntN(6) == 0 {
			n := k.IntN(2)
			k.note("tab " + strconv.Itoa(n))
			b = k.tabs[n].hear()
		}
		k.act(b)
		b.matchesFresh()
		switch i % 10 {
		case 3, 7:
			k.undoThenRedo(b)
		case 5:
			k.agrees(b)
		case 9:
			k.exportsImport()
		}
	}
}
