//go:build js && wasm

// Command browser is the app as WebAssembly. It turns the browser's events into
// actions, and the state's effects into calls to the browser.
package main

import (
	"cmp"
	"crypto/rand"
	"runtime/debug"
	"slices"
	"syscall/js"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/mouche/mouche/app/action"
	"github.com/mouche/mouche/app/game/all"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/view"
	"github.com/mouche/mouche/app/words"
)

func main() {
	// The heap is a few megabytes, and a collection stops the page's only thread.
	debug.SetGCPercent(400)
	// A page never changes its path, so that is the only route.
	path := cmp.Or(app.Window().URL().Path, "/")
	app.RouteFunc(path, func() app.Composer { return &tab{} })
	app.RunWhenOnBrowser()
}

// A tab is the app in one browser tab.
type tab struct {
	app.Compo
	m      *state.Model
	page   *view.Page
	engine app.ClientDispatcher

	window, document js.Value
	trail            trail
	handover         handover
	taps             action.Taps
	pending          []func() // see beforePaint
	wakeLock         js.Value
	watcher, watched js.Value // a ResizeObserver, and the map
	onBackdrop       bool     // the last press was on the dialog's
	socket           *socket  // nil unless there is a live table
	hosting          bool     // as sessionStorage has it
	onWheel          js.Func
	stages           []js.Value // in the document or not
	behind           bool       // another tab's changes are still to be drawn
}

// OnInit implements app.Initializer. The server's page is still there.
func (t *tab) OnInit() {
	t.window = js.Global()
	t.document = t.window.Get("document")
	navigator := t.window.Get("navigator")
	saved, _ := storage{}.Get(state.LangPreference) // blocked storage has no preference
	tags := []string{saved}
	for tag := range items(navigator.Get("languages")) {
		tags = append(tags, tag.String())
	}
	t.m = state.New(all.New(), words.Choose(tags...), t.device(), rand.Reader)
	t.m.Root = t.resolve("./")
	t.takeOver()
	t.page = view.New(t.m)
	t.trail = trail{page: t.m.Page(), visits: map[string]visit{}}
}

// Render implements app.Composer.
func (t *tab) Render() app.UI { return t.page }

// OnMount implements app.Mounter.
func (t *tab) OnMount(ctx app.Context) {
	t.engine, _ = ctx.Dispatcher().(app.ClientDispatcher)
	// go-app's own navigation would rebuild the page, and knows nothing of relative links.
	t.window.Set("onclick", nil)
	t.window.Set("onpopstate", nil)
	t.stages = slices.Collect(items(t.find("#screens").Get("children")))
	t.listen()
	t.settle()
	t.finishTakeOver()
	t.hear()
	t.askStorage("persisted")
	if t.m.NeedsLine() {
		t.do(state.Redraw{})
	}
	t.document.Get("documentElement").Call("toggleAttribute", "data-ready", true)
}

// do plays an action and draws the result before the event that caused it
// returns, rather than on go-app's next tick. Going through go-app's queue
// keeps an event raised by the drawing out of it.
func (t *tab) do(a action.Action, then ...func()) {
	t.engine.Dispatch(app.Dispatch{Mode: app.Next, Source: t.page, Function: func(app.Context) {
		if t.dismissed() { // its close event may be yet to come, and settle would open it again
			t.m.Dialog = state.NoDialog
		}
		effects := t.update(a)
		effects = slices.DeleteFunc(effects, t.useLine) // the others at the table need not wait for this page to be drawn
		t.leave(a)
		t.page.Update()
		t.engine.Consume()
		for _, step := range then {
			step()
		}
		t.showStage()
		for _, effect := range effects {
			t.perform(effect)
		}
		t.settle()
		t.noteHosting()
	}})
}

func (t *tab) update(a action.Action) []state.Effect {
	effects, err := t.m.Update(a)
	t.complain(err)
	return effects
}

// complain reports a fault of the app's, where tests and developers see it.
func (t *tab) complain(err error) {
	if err != nil {
		t.window.Get("console").Call("error", "mouche: "+err.Error())
	}
}

// dismissed reports whether the browser has closed the dialog that the state still holds open.
func (t *tab) dismissed() bool {
	return t.m.Dialog != state.NoDialog && !t.find("dialog").Get("open").Bool()
}

// showStage puts the screen on show in the document, and takes the others out.
func (t *tab) showStage() {
	stage := t.stages[t.page.Showing()]
	if !stage.Get("isConnected").Bool() || stage.Get("parentNode").Get("childElementCount").Int() > 1 {
		t.find("#screens").Call("replaceChildren", stage)
	}
}

// settle brings what lies outside the component tree in line with the state.
func (t *tab) settle() {
	put := func(object js.Value, property, text string) {
		if object.Get(property).String() != text {
			object.Set(property, text)
		}
	}
	t.showStage()
	t.watchMap()
	put(t.document.Get("documentElement"), "lang", t.m.Lang.String())
	switch dialog, wanted := t.find("dialog"), t.m.Dialog != state.NoDialog; {
	case dialog.Get("open").Bool() == wanted:
	case wanted:
		dialog.Call("showModal")
	default:
		dialog.Call("close")
	}
	if !t.m.Held.Active() { // a drag would use up the changes of address that browsers allow
		t.arrive()
		put(t.document, "title", t.m.Title())
	}
}
