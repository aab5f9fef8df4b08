//go:build released

package e2e

import (
	"net/http"
	"net/http/httputil"
	"net/url"
	"os/exec"
	"path/filepath"
	"sync/atomic"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"github.com/mouche/mouche/e2e/rig"
)

// firstRelease is the commit that released version 1 of the formats. build.sh names it too.
const firstRelease = "c630132"

// serveFirstRelease builds that commit, and returns a handler that passes requests on to it.
func serveFirstRelease(t *testing.T) http.Handler {
	dir := t.TempDir()
	archive := filepath.Join(dir, "source.tar")
	rig.Run(t, rig.Root(t), nil, "git", "archive", "-o", archive, firstRelease)
	rig.Run(t, dir, nil, "tar", "-xf", archive)
	rig.Run(t, dir, nil, "go", "build", "-o", "mouche", ".")
	address, _ := rig.Start(t, exec.Command(filepath.Join(dir, "mouche"), "-addr", "127.0.0.1:0"))
	target, err := url.Parse(address)
	rig.Check(t, err)
	return httputil.NewSingleHostReverseProxy(target)
}

func TestATabOfTheFirstReleasePlaysOn(t *testing.T) {
	t.Parallel()
	var upgraded atomic.Bool
	first, current := serveFirstRelease(t), site(t)
	root, _ := rig.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if upgraded.Load() {
			current.ServeHTTP(w, r)
		} else {
			first.ServeHTTP(w, r)
		}
	}))
	profile := rig.NewProfile(t)
	// exact lists the odds of every shot of a sample, each with its distance and bystanders.
	exact := func(tab *rig.Tab) (shots string) {
		for shooter := range 9 {
			for foe := range []int{5, 4, 4}[shooter/4] {
				tab.Tap(cell(shooter, foe))
				shots += rig.Read[string](tab, `[...document.querySelectorAll("#hit-chance, #f-dist, .crowd details")].map(e => e.dataset.exact ?? e.value ?? "by").sort() + " "`)
				tab.Tap("a|Retour")
			}
		}
		return shots
	}

	old := profile.NewTab().Open(root + "?view=fight")
	old.Tap("button|Exemple", cell(0, 0))
	old.Fill("#f-dist", "12,5")
	old.Tap("button|Ajouter un voisin", "#fire", "#next")
	before := exact(old)

	upgraded.Store(true)
	tab := profile.NewTab()
	tab.Do(proto.NetworkEnable{})
	tab.Do(proto.NetworkSetBypassServiceWorker{Bypass: true})
	tab.Open(old.Address()).See("#map")
	tab.Tap(`[value="grid true"]`)
	equal(t, "the shots", exact(tab), before)

	tab.Tap(`[value="grid false"]`, ".modes button|Déplacer un groupe", ".lines button|Avancer de 10 m")
	old.Tap(cell(1, 1), "#fire", "#next")
	tab.See(".log i|2")
	tab.Refresh()
	equal(t, "lines of the log", tab.Count("[data-entry]"), 2)
	equal(t, "faults", tab.Count(".flaws"), 0)
}
