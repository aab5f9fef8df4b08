package e2e

import (
	"strings"
	"testing"

	"github.com/mouche/mouche/e2e/rig"
)

func TestShortFights(t *testing.T) {
	for rules, odds := range map[string][2]string{"margin": {"83 %", "58 %"}, "pool": {"92 %", "64 %"}, "d20": {"65 %", "60 %"}} {
		t.Run(rules, func(t *testing.T) {
			tab, root := start(t)
			sample(tab, root, rules)
			tab.Expect(cell(0, 0), odds[0])
			tab.Tap(cell(0, 0), "#fire")
			verdict := tab.Text("#verdict strong")
			tab.Tap("#next")
			tab.Fill("#f-mod", "-2")
			tab.Expect(cell(0, 0), odds[1])
			tab.Tap(row(0)+".again", row(4)+".sign:last-child")
			logged(t, tab, 2)
			tab.Expect(cell(0, 0), " 2")

			address := tab.Address()
			rig.Check(t, tab.Close())
			tab = tab.Profile.NewTab().Open(address)
			tab.Tap(".log li:last-child a")
			tab.Expect("#hit-chance", map[string]string{"margin": "83,3 %", "pool": "91,6 %", "d20": "65 %"}[rules])
			tab.Expect("#verdict strong", verdict)
		})
	}
}

func TestBlockedStorage(t *testing.T) {
	tab, root := start(t)
	tab.Inject(`for (const name of ["localStorage", "sessionStorage", "caches"]) Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError") }})`)
	sample(tab, root, "d20")
	tab.Expect(".banner", "bloque le stockage")
	tab.Tap(cell(0, 0), "#fire")
	_, file := tab.Profile.Download(func() { tab.Tap(".banner button") })
	equal(t, "shots in the file", strings.Count(file, `"shot"`), 1)
}

func TestFullStorage(t *testing.T) {
	tab, root := start(t)
	sample(tab, root, "d20")
	tab.Run(`for (let size = 1 << 23, n = 0; size; ) try { localStorage["filler" + n] = "x".repeat(size); n++ } catch { size >>= 1 }`)
	tab.Tap(cell(0, 0), "#fire")
	tab.Expect(".banner", "est plein")
	tab.Run(`localStorage.removeItem("filler0")`)
	tab.Tap("#fire")
	equal(t, "banners", tab.Count("main .banner"), 0)
	tab.Tap("#next")
	tab.Refresh()
	logged(t, tab, 2)
}

func TestOtherDataIsLeftAlone(t *testing.T) {
	tab, root := start(t)
	const dump = `JSON.stringify(Object.entries(localStorage).filter(([key]) => !key.startsWith("mouche-2.")).sort())`
	tab.Open(root).Run(`Object.assign(localStorage, {"mouche.3.a.h": "newer", "mouche.1.b.h": "{cut", other: '{"ExpiresAt":"2001-01-01T00:00:00Z"}'})`)
	before := rig.Read[string](tab, dump)
	sample(tab, root, "d20")
	tab.Tap("a|Tous les combats", "button|Supprimer", "button|Vider", "#confirm")
	_, file := tab.Profile.Download(func() { tab.Tap(".banner button") })
	equal(t, "download", file, `{"mouche.1.b.h":"{cut","mouche.3.a.h":"newer"}`)
	equal(t, "storage", rig.Read[string](tab, dump), before)
}

func TestWrongFilesAreRefused(t *testing.T) {
	tab, root := start(t)
	tab.Open(root + "?view=fight")
	for cause, file := range map[string]string{"dépasse 5 Mo": strings.Repeat(" ", 5<<20+1), "pas du JSON": "nom;arme", "pas un combat": "{}"} {
		tab.Upload("#import", file)
		tab.See(".toast .bad|" + cause)
	}
	equal(t, "records", rig.Read[int](tab, "localStorage.length"), 0)
}

func TestAsksToKeepDataAndScreen(t *testing.T) {
	tab, root := start(t)
	tab.Inject(`asked = []; navigator.storage.persist = async () => asked.push("persist");
		navigator.wakeLock.request = async () => (asked.push("lock"), {release: () => asked.push("release")})`)
	sample(tab, root, "d20")
	tab.Tap("button|allumé", "[aria-pressed=true]|allumé")
	equal(t, "requests", rig.Read[string](tab, "asked.join()"), "persist,lock,release")
}

func TestTypedDiceAndOddsThatChange(t *testing.T) {
	tab, root := start(t)
	sample(tab, root, "margin")
	tab.Tap(cell(0, 0))
	tab.Fill("#f-dist", "10")
	tab.Fill("#f-mod", "-4")
	tab.Fill("#f-roll", "4")
	tab.Refresh()
	tab.Tap("#fire|Noter ce tir")
	tab.Expect("#hit-chance", "83,3 %")
	tab.Expect("#fire", "Encore à 100 %")
	tab.Tap("#next")
	tab.Expect(".log", "1Archère → Bandit 1Touché au torsejet 4, marge −1 · vrais dés")
	logged(t, tab, 1)
	tab.Tap(".who", "button|Distance saisie avec Bandit 1 : 10 m", "#done")
	tab.Expect(cell(0, 0), "83 %")
}
