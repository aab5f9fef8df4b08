package e2e

import (
	"bytes"
	"io"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/andybalholm/brotli"

	"github.com/mouche/mouche/e2e/rig"
)

// brotliStream gives Chromium the format that it lacks, by way of the test's server.
const brotliStream = `DecompressionStream = function (format) {
	if (format !== "brotli") throw TypeError(format);
	const chunks = [];
	return new TransformStream({
		transform: chunk => chunks.push(chunk),
		flush: async out => out.enqueue(await (await fetch("/unpack", {method: "POST", body: new Blob(chunks)})).bytes()),
	});
}`

// useStaticSite tries an exported site, which a handler serves in a folder.
func useStaticSite(t *testing.T, files http.Handler, folder string) {
	t.Run("a link waits for the app", func(t *testing.T) {
		tab, _, arrive := visitEarly(t, files, folder+unseen)
		tab.Await(`document.getElementById("progress").checkVisibility()`)
		equal(t, "odds while starting", tab.Count("#hit-chance"), 0)
		arrive()
		tab.See("#verdict|Touché à la jambe droite")
	})

	t.Run("the bare address shows the example", func(t *testing.T) {
		tab, _, arrive := visitEarly(t, files, folder)
		tab.Expect("#hit-chance", "83,3 %")
		tab.Fill("#f-dist", "45")
		tab.Tap("#fire")
		tab.See("[data-behind]")
		arrive()
		tab.Expect("#hit-chance", "27,8 %")
		tab.See("#verdict strong")
	})

	t.Run("a script that fails can be tried again", func(t *testing.T) {
		var failed atomic.Bool
		root, _ := rig.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if strings.Contains(r.URL.Path, "boot.") && !failed.Swap(true) {
				http.NotFound(w, r)
				return
			}
			files.ServeHTTP(w, r)
		}))
		tab := rig.NewProfile(t).NewTab().Visit(root + folder + unseen)
		tab.See("#failure:not([hidden])")
		tab.Leave(func() { tab.Tap("#retry") })
		tab.See("[data-ready] #verdict|Touché à la jambe droite")
	})

	t.Run("it works offline, from brotli", func(t *testing.T) {
		root, stop := rig.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			switch {
			case r.URL.Path == "/unpack":
				packed, _ := io.ReadAll(r.Body) // one cut short fails below
				_, _ = io.Copy(w, brotli.NewReader(bytes.NewReader(packed)))
			case strings.HasSuffix(r.URL.Path, "-gzip.bin"):
				t.Error("the larger file was asked for")
			default:
				files.ServeHTTP(w, r)
			}
		}))
		tab := rig.NewProfile(t).NewTab()
		tab.Inject(brotliStream)
		goOffline(tab, root+folder, stop)
	})

	t.Run("it works offline, from gzip", func(t *testing.T) {
		root, stop := rig.Serve(t, files)
		tab := rig.NewProfile(t).NewTab()
		tab.Inject(`DecompressionStream = class extends DecompressionStream { constructor(format) { super(format === "gzip" ? format : "") } }`)
		tab.Open(root + folder).Await(downloaded("-gzip.bin"))
		goOffline(tab, root+folder, stop)
		tab.Open(root+folder+"index.html"+example).Expect("#hit-chance", "83,3 %")
	})
}

// downloaded returns a script for whether the page has fetched a file.
func downloaded(suffix string) string {
	return `performance.getEntriesByType("resource").some(({name}) => name.endsWith(` + rig.Quote(suffix) + `))`
}
