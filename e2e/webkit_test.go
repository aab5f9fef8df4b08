//go:build webkit

package e2e

import (
	"encoding/json"
	"net/http"
	"os"
	"testing"

	"github.com/mouche/mouche/e2e/rig"
	"github.com/mouche/mouche/web"
)

const inFrench = "?lang=fr&"

func TestAShotInWebKit(t *testing.T) {
	t.Parallel()
	root, release := holdWasm(t, site(t))
	w := rig.NewWebKit(t)
	w.Visit(root + inFrench + example[1:])
	w.See("[data-loading]")
	w.Fill("#f-dist", "45")
	w.See("html:not([data-ready]) #hit-chance|27,8 %")

	release()
	w.See("[data-ready]")
	w.Tap("#open-shooter")
	w.Fill("#f-mod", "-1")
	w.See("#hit-chance|41,7 %")
	equal(t, "the figure's colour", w.Read(`getComputedStyle(`+rig.Find("[data-ink=body]")+`).fill`), `"rgb(97, 116, 109)"`)
	w.Tap("#fire")
	w.See("#verdict strong")
	w.Await(`location.search.includes("mod=-1&dist=45&roll=")`)
}

func TestAFightAndItsTableInWebKit(t *testing.T) {
	t.Parallel()
	root, _ := rig.Serve(t, site(t))
	master, player := rig.NewWebKit(t), rig.NewWebKit(t)
	master.Open(root + inFrench + "view=fight")
	master.Tap(`[value="new margin true"]`)
	master.Drag(token("Archère"), 0, -40)
	master.See("#undo|déplacement (Archère")
	master.Tap(token("Bandit 1"), "#fire")
	master.See(".log|Archère → Bandit 1")

	master.Tap("#invite")
	master.See("#invite-link")
	var invitation string
	rig.Check(t, json.Unmarshal([]byte(master.Read(rig.Find("#invite-link")+".value")), &invitation))
	player.Open(invitation + "&lang=fr")
	player.Tap("[data-seat]:enabled|Éclaireuse")
	player.See("a|Ma fiche")
	player.Tap(token("Bandit 2"), "#fire:enabled")
	for _, w := range []*rig.WebKit{master, player} {
		w.See(".log|Éclaireuse → Bandit 2")
	}

	// The game master's storage outlives the page.
	master.Open(root + "?lang=fr")
	master.See(".log|Éclaireuse → Bandit 2")
}

func TestAnOfflineStartInWebKit(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	rig.Check(t, web.Export(rig.Packed(t, os.DirFS("..")), dir))
	for name, handler := range map[string]http.Handler{"server": site(t), "static site": http.FileServer(http.Dir(dir))} {
		t.Run(name, func(t *testing.T) {
			root, stop := rig.Serve(t, handler)
			w := rig.NewWebKit(t)
			w.Open(root)
			w.See("[data-offline-ready]")
			stop()
			w.Open(root + inFrench + unseen[1:])
			w.See("#verdict|Touché à la jambe droite")
		})
	}
}
