package e2e

import (
	"context"
	"math"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"github.com/mouche/mouche/e2e/rig"
)

// held delays the requests whose path holds some text, until the returned function is called.
func held(t *testing.T, part string, handler http.Handler) (http.Handler, func()) {
	gate := make(chan struct{})
	release := sync.OnceFunc(func() { close(gate) })
	context.AfterFunc(t.Context(), release) // before the server waits for its requests
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.Contains(r.URL.Path, part) {
			<-gate
		}
		handler.ServeHTTP(w, r)
	}), release
}

// holdWasm serves a site whose WebAssembly waits.
func holdWasm(t *testing.T, handler http.Handler) (root string, release func()) {
	handler, release = held(t, ".wasm", handler)
	root, _ = rig.Serve(t, handler)
	return root, release
}

// visitEarly opens an address whose app arrives when the returned function is called.
func visitEarly(t *testing.T, handler http.Handler, address string) (tab *rig.Tab, root string, arrive func()) {
	root, release := holdWasm(t, handler)
	tab = rig.NewProfile(t).NewTab().Visit(root + address)
	tab.See("[data-loading]")
	tab.Run("document.first = true")
	return tab, root, func() {
		equal(t, "the app's presence", tab.Count("[data-ready]"), 0)
		release()
		tab.See("[data-ready]")
		equal(t, "the page is the first", rig.Read[bool](tab, "!!document.first"), true)
	}
}

func caughtUp(tab *rig.Tab) { tab.See("html:not([data-behind])") }

func TestThePagePlaysBeforeTheApp(t *testing.T) {
	t.Parallel()
	tab, root, arrive := visitEarly(t, site(t), "")
	tab.Fill("#f-dist", "45")
	tab.See("#hit-chance|27,8 %")
	tab.Tap("[name=weapon][value=thrown]")
	tab.Fill(`[name="mod.label"]`, `Nuit "noire"`)
	tab.Fill("#f-dist", "30,")
	place := edgeOf(tab, "#f-dist", "top")
	tab.See("#hit-chance|83,3 %")
	caughtUp(tab)
	equal(t, "the field has moved", math.Abs(edgeOf(tab, "#f-dist", "top")-place) > 1, false)
	tab.Write("5")
	tab.See("#hit-chance|58,3 %")

	tab.Tap(".views a|Tir", ".views a|Règles")
	tab.See(".reading")
	tab.Tap(".lang")
	tab.See(".reading|Our reading")
	tab.Run("history.back()")
	tab.See("#hit-chance|58.3%")
	tab.Tap(".games a|d20")
	tab.See("#f-dex")
	tab.Fill("#f-dex", "17")
	tab.Tap("#fire")
	tab.See("#verdict strong")
	verdict := tab.Text("#verdict")
	tab.Tap(".games a|Fer")
	tab.See("#f-dist")
	tab.Fill("#f-dist", "30.")
	caughtUp(tab)

	arrive()
	tab.Write("5")
	equal(t, "address", tab.Address(), root+"?skill=9&mod=-2:Nuit+%22noire%22&weapon=thrown&dist=30.5&rules=margin")
	tab.Tap(".games a|d20")
	tab.Expect("#f-dex", "17")
	equal(t, "the roll", tab.Text("#verdict"), verdict)
	tab.Open(root).Expect("#verdict", verdict) // in English still
}

func TestQuickTapsAllCountBeforeTheApp(t *testing.T) {
	t.Parallel()
	slow, answer := held(t, "/early", site(t))
	tab, _, arrive := visitEarly(t, slow, example)
	const plus = `[value="step skill 0 1"]`
	tab.DoubleTap(plus)
	tab.Tap(plus)
	tab.Fill("#f-mod", "-6")
	answer()
	caughtUp(tab)
	tab.Expect("#f-skill", "12")
	tab.Expect("#f-mod", "-6")
	tab.DoubleTap(".chips button")
	caughtUp(tab)
	tab.Expect("#hit-chance", "100 %") // switched off once, and not on again
	arrive()
	tab.Expect("#f-mod", "-6")
	tab.Expect("#hit-chance", "100 %")
}

func TestTheAppPlaysWhatTheServerNeverHeard(t *testing.T) {
	t.Parallel()
	silent, _ := held(t, "/early", site(t))
	late, bringScript := held(t, "boot.", silent)
	root, release := holdWasm(t, late)
	tab := rig.NewProfile(t).NewTab().Visit(root + "?dex=15&rules=d20")
	tab.Fill("#f-roll", "3")
	bringScript()
	tab.See("[data-behind]")
	tab.Tap(`[value="step dex 0 1"]`)
	release()
	tab.See("[data-ready] .ask")
	equal(t, "address", tab.Address(), root+"?dex=16&roll=3&rules=d20")
}

func TestALaggingPageRollsOnceAndTakesNoStaleTap(t *testing.T) {
	t.Parallel()
	slow, answer := held(t, "/early", site(t))
	tab, _, arrive := visitEarly(t, slow, "?skill=9&mod=-1&mod=-2&rules=margin")
	tab.DoubleTap("#open-shooter")
	tab.Tap("#fire", "#fire", `[value="remove mod 0"]`)
	tab.See("main[inert]")
	answer()
	caughtUp(tab)
	verdict := tab.Text("#verdict")
	tab.Leave(func() { tab.Do(proto.PageReload{}) })
	tab.See("[data-loading]")
	tab.Run("document.first = true")
	tab.Fill("#f-dist", "10")
	place := edgeOf(tab, "#f-dist", "top")
	arrive()
	equal(t, "the roll", tab.Text("#verdict"), verdict)
	equal(t, "rolls remembered", rig.Read[int](tab, `localStorage["mouche-2.rolls"].split("\n").length`), 1)
	rig.Until(t, "the field to be where it was", func() bool { return math.Abs(edgeOf(tab, "#f-dist", "top")-place) <= 1 })
}

func TestAFightsLinkSurvivesAChangeOfLanguage(t *testing.T) {
	tab, root := start(t)
	sampleMap(tab, root, "pool")
	tab.Tap("#share")
	link := strings.TrimPrefix(tab.Text("#address"), root)

	friend, _, arrive := visitEarly(t, site(t), link)
	friend.Tap(".lang")
	friend.See("h1|Fights")
	arrive()
	friend.Expect("h1", "Embuscade")
	friend.Expect(".primary", "Keep")
}

func TestTryingAgainKeepsTheForm(t *testing.T) {
	t.Parallel()
	handler, online := site(t), new(atomic.Bool)
	root, _ := rig.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !online.Load() && (strings.Contains(r.URL.Path, ".wasm") || r.Method == http.MethodPost) {
			panic(http.ErrAbortHandler)
		}
		handler.ServeHTTP(w, r)
	}))
	tab := rig.NewProfile(t).NewTab().Visit(root)
	tab.See("#failure:not([hidden])")
	tab.Fill("#f-dist", "45")
	online.Store(true)
	tab.Tap("#retry")
	tab.See("[data-ready] #hit-chance|27,8 %")
	equal(t, "failures on show", tab.Count("#failure:not([hidden])"), 0)
}

func TestWhatIsTypedBeforeTheAppRunsSparesTheCharacter(t *testing.T) {
	tab, root := start(t)
	tab.Open(root).Fill("#f-skill", "4")
	tab.Tap(`[value="dialog save-character"]`)
	tab.Fill("#typed", "Archère")
	tab.Press(input.Enter)
	tab.Expect(".line", "Archère")

	// As if the user had typed in the served example while the app was loading.
	tab.Do(proto.NetworkEnable{})
	tab.Do(proto.NetworkSetBypassServiceWorker{Bypass: true})
	tab.Inject(`document.addEventListener("readystatechange", () => sessionStorage.typed ||= document.querySelector("#f-skill").value = 12)`)
	tab.Open(root+"?lang=fr").Expect("#f-skill", "12")
	tab.Open(root).Expect("#f-skill", "4")
}
