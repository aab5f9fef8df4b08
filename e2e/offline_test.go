package e2e

import (
	"bytes"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"github.com/mouche/mouche/e2e/rig"
)

const unseen = "?dex=15&sense=14&skill=6&defence=4&roll=12&loc=4&rules=d20"

// goOffline visits a site, stops its server, and opens a link never seen before.
func goOffline(tab *rig.Tab, root string, stop func()) {
	tab.Open(root).See("[data-offline-ready] .offline|Prêt hors ligne")
	stop()
	tab.Open(root+unseen).Expect("#verdict", "Touché à la jambe droite")
}

func TestOfflineAfterOneDownload(t *testing.T) {
	t.Parallel()
	handler, downloads := site(t), new(atomic.Int32)
	root, stop := rig.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.Contains(r.URL.Path, ".wasm") {
			downloads.Add(1)
		}
		handler.ServeHTTP(w, r)
	}))
	tab := rig.NewProfile(t).NewTab()
	tab.Do(proto.NetworkSetCacheDisabled{CacheDisabled: true})
	tab.Open(root).See("[data-offline-ready]")
	refusals, err := proto.PageGetInstallabilityErrors{}.Call(tab)
	rig.Check(t, err)
	equal(t, "reasons not to install", len(refusals.InstallabilityErrors), 0)
	goOffline(tab, root, stop)
	equal(t, "downloads", downloads.Load(), 1)
	tab.Tap("#share")
	tab.See("#qr")
}

func TestAnEmptiedCacheIsRefilled(t *testing.T) {
	t.Parallel()
	handler, online := site(t), new(atomic.Bool)
	online.Store(true)
	root, stop := rig.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !online.Load() {
			panic(http.ErrAbortHandler)
		}
		handler.ServeHTTP(w, r)
	}))
	tab := rig.NewProfile(t).NewTab().Open(root)
	tab.See(".offline|Prêt hors ligne")
	online.Store(false)
	tab.Do(proto.NetworkClearBrowserCache{})
	tab.Run(`caches.keys().then(([name]) => caches.delete(name)).then(() => dispatchEvent(new Event("focus")))`)
	tab.See("html:not([data-offline-ready]) footer .offline:empty")
	online.Store(true)
	tab.Run(`dispatchEvent(new Event("online"))`)
	tab.See(".offline|Prêt hors ligne")
	stop()
	tab.Do(proto.NetworkClearBrowserCache{})
	tab.Open(root+unseen).Expect("#verdict", "Touché à la jambe droite")
}

func TestCutDownloadRecovers(t *testing.T) {
	for name, hangUp := range map[string]bool{"connection lost": true, "cut by a proxy": false} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			handler, cut := site(t), new(atomic.Bool)
			root, stop := rig.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				if !strings.Contains(r.URL.Path, ".wasm") || cut.Swap(true) {
					handler.ServeHTTP(w, r)
					return
				}
				whole := httptest.NewRecorder()
				r.Header.Del("Accept-Encoding")
				handler.ServeHTTP(whole, r)
				w.Header().Set("Cache-Control", whole.Header().Get("Cache-Control"))
				_, _ = w.Write(whole.Body.Bytes()[:whole.Body.Len()/2])
				if hangUp {
					panic(http.ErrAbortHandler)
				}
			}))
			tab := rig.NewProfile(t).NewTab().Visit(root)
			tab.See("#failure:not([hidden])")
			tab.Expect("#hit-chance", "83,3 %")
			tab.Tap("#retry")
			tab.See("[data-ready]")
			goOffline(tab, root, stop)
		})
	}
}

// patched returns a copy of the source with one message changed.
func patched(t *testing.T, file, from, to string) fs.FS {
	dir := t.TempDir()
	rig.Run(t, "..", nil, "cp", "-R", "go.mod", "go.sum", "app", "rules", "static", dir)
	code, err := os.ReadFile(filepath.Join(dir, file))
	rig.Check(t, err)
	rig.Check(t, os.WriteFile(filepath.Join(dir, file), bytes.Replace(code, []byte(from), []byte(to), 1), 0o600))
	return os.DirFS(dir)
}

func TestUpdateIsOffered(t *testing.T) {
	t.Parallel()
	builds := []http.Handler{site(t), rig.Site(t, patched(t, "app/view/frame.go", "un outil non officiel", "tout neuf"), "")}
	var current atomic.Int32
	root, stop := rig.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { builds[current.Load()].ServeHTTP(w, r) }))
	tab := rig.NewProfile(t).NewTab()
	sample(tab, root, "pool")
	tab.See("[data-offline-ready]")
	tab.Run(`Promise.all(["blog", "mouche /other/ 1"].map(name => caches.open(name)))`)

	current.Store(1)
	tab.Open(root + unseen).See("#update")
	tab.Refresh()
	tab.See("#update")
	tab.Expect("footer", "un outil non officiel")
	tab.Fill("#f-defence", "2")
	tab.Leave(func() { tab.Tap("#update") })
	tab.See("[data-ready]")
	stop()
	tab.Refresh()
	tab.Expect("footer", "tout neuf")
	tab.Expect("#f-defence", "2")
	tab.Expect("#verdict", "Touché à la jambe droite")
	equal(t, "offers", tab.Count("#update"), 0)
	tab.Tap(".views a|Combat")
	tab.Expect(".list a", "Embuscade au gué")
	tab.Await(`caches.keys().then(names => names.length === 3 && names.includes("blog") && names.includes("mouche /other/ 1"))`)
}

func TestACrashOffersToRetry(t *testing.T) {
	tab, root := start(t)
	tab.Open(root + unseen).ExpectPanic()
	tab.Run(`{
		const closest = Element.prototype.closest;
		Element.prototype.closest = () => { throw Error("broken") };
		document.body.click();
		Element.prototype.closest = closest;
	}`)
	tab.See("#failure:not([hidden])")
	tab.Leave(func() { tab.Tap("#retry") })
	tab.See("[data-ready] #verdict|Touché à la jambe droite")
}
