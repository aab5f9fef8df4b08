package e2e

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/mouche/mouche/e2e/rig"
)

// iPhoneKeyboard stands in for a keyboard that shrinks only the visual viewport.
const iPhoneKeyboard = `{
	let covered = 0;
	Object.defineProperty(visualViewport, "height", {get: () => innerHeight - covered});
	window.raiseKeyboard = height => { covered = height; visualViewport.dispatchEvent(new Event("resize")) };
}`

func edgeOf(tab *rig.Tab, selector, side string) float64 {
	return rig.Read[float64](tab, rig.Find(selector)+".getBoundingClientRect()."+side)
}

func TestTheOddsStayAboveTheKeyboard(t *testing.T) {
	const room = 290
	for phone, raise := range map[string]func(*rig.Tab){
		"iPhone":  func(tab *rig.Tab) { tab.Run("raiseKeyboard(640 - 290)") },
		"Android": func(tab *rig.Tab) { tab.Resize(360, room) },
	} {
		t.Run(phone, func(t *testing.T) {
			tab, root := start(t)
			tab.Inject(iPhoneKeyboard)
			tab.Open(root).Tap("#fire", "#hand")
			tab.Fill("#f-base", "12")
			raise(tab)
			tab.See("[data-keyboard]")
			for _, selector := range []string{"#hit-chance", "#fire"} {
				if top, bottom := edgeOf(tab, selector, "top"), edgeOf(tab, selector, "bottom"); top < 0 || bottom > room {
					t.Errorf("%s lies from %.0f to %.0f", selector, top, bottom)
				}
			}
			if top, bottom := edgeOf(tab, "#f-base", "top"), edgeOf(tab, "#f-base", "bottom"); top < 0 || bottom > edgeOf(tab, ".dock", "top") {
				t.Errorf("the field is hidden, from %.0f to %.0f", top, bottom)
			}
			tab.Run("raiseKeyboard(0)")
			tab.Resize(360, 640)
			tab.See("html:not([data-keyboard])")
			equal(t, "the dock's foot", edgeOf(tab, ".dock", "bottom"), 640)
		})
	}
}

func TestNothingLiesUnderTheNotch(t *testing.T) {
	type insets struct {
		Top    int `json:"top"`
		Right  int `json:"right"`
		Bottom int `json:"bottom"`
		Left   int `json:"left"`
	}
	// What is outside the safe area, at the top of the page or at its end, or under the dock there.
	const unsafe = `(inset => {
		const faults = [], dock = document.querySelector(".dock");
		const things = [...document.querySelectorAll("button, a, input, h1, h2, p, footer span")]
			.filter(e => e.checkVisibility() && e.clientWidth > 1 && !e.closest(".tags"));
		const check = (e, wrong) => wrong(e.getBoundingClientRect()) && faults.push(e.outerHTML.slice(0, 80));
		scrollTo(0, 0);
		things.forEach(e => check(e, box => box.top < inset.top || box.left < inset.left || box.right > innerWidth - inset.right + 1));
		scrollTo(0, 1e5);
		things.filter(e => !e.closest("dialog")).forEach(e => check(e, box => box.bottom > innerHeight - inset.bottom));
		if (dock) things.filter(e => e.closest("footer")).forEach(e => check(e, box => box.bottom > dock.getBoundingClientRect().top));
		return faults;
	})`
	tab, root := start(t)
	for size, inset := range map[[2]int]insets{{390, 844}: {Top: 47, Bottom: 34}, {844, 390}: {Right: 47, Bottom: 21, Left: 47}} {
		tab.Resize(size[0], size[1])
		_, err := tab.Call(t.Context(), string(tab.SessionID), "Emulation.setSafeAreaInsetsOverride", map[string]insets{"insets": inset})
		rig.Check(t, err)
		argument, err := json.Marshal(inset)
		rig.Check(t, err)
		check := func(screen string) {
			if faults := rig.Read[[]string](tab, unsafe+"("+string(argument)+")"); len(faults) > 0 {
				t.Errorf("%s at %v:\n%s", screen, size, strings.Join(faults, "\n"))
			}
		}
		tab.Open(root + crowded).Tap("#fire")
		check("a shot")
		tab.Tap("#share")
		check("a dialog")
		sampleMap(tab, root, "margin")
		tab.Tap("[data-token]|Archère", "[data-token]|Bandit 2", "#fire")
		check("the map")
	}
}

func TestALongBurstSparesSafarisHistory(t *testing.T) {
	tab, root := start(t)
	tab.Inject(`{
		const replace = history.replaceState.bind(history);
		window.changes = [];
		history.replaceState = (...entry) => { changes.push(performance.now()); replace(...entry) };
	}`)
	tab.Open(root + example)
	tab.Run(`for (let i = 0; i < 150; i++) document.querySelector('[value="step dist 0 1"]').click()`)
	equal(t, "address", tab.Address(), root+"?skill=9&mod=-2&dist=175&rules=margin")
	equal(t, "over 100 changes in 30 s", rig.Read[bool](tab, "changes.some((at, i) => at - changes[i - 100] < 30_000)"), false)

	tab.Leave(func() {
		tab.Run(`document.querySelector('[value="step dist 0 1"]').click(); setTimeout(() => location.reload())`)
	})
	tab.See("[data-ready]")
	tab.Expect("#f-dist", "176")
}

func TestOnlyAWakeLockThatHoldsIsShown(t *testing.T) {
	const awake = `[value="awake"]`
	tab, root := start(t)
	tab.Inject(`navigator.wakeLock.request = async () => (window.lock = {release() {}})`)
	sampleMap(tab, root, "d20")
	tab.Tap(awake)
	tab.Await("window.lock?.onrelease")
	tab.See(awake + "[aria-pressed=true]")
	tab.Run("lock.onrelease()")
	tab.See(awake + "[aria-pressed=false]")

	// An app installed on iOS 18.3.
	tab.Inject(`navigator.standalone = true; delete window.Iterator; Object.defineProperty(navigator, "maxTouchPoints", {value: 5})`)
	tab.Refresh()
	equal(t, "switches", tab.Count(awake), 0)
}
