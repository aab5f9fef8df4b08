package e2e

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/mouche/mouche/e2e/rig"
)

// showing lists what a page shows and what its controls would do, short of what only a visit remembers.
const showing = `[...document.querySelectorAll("main :is(input:not([type=hidden]), select, button, p, h1, strong, b, #diagram, #diagram *)")]
	.filter(e => !e.closest(".toast, .tray, .board :is(.dock, .sheet, .modes, .plan, .roster), .history, .dice, .modifier, .crowd, .rolls"))
	.map(e => e.ownerSVGElement ? [...e.attributes].map(a => a.name + a.value).sort().join() :
		[e.tagName, e.name, e.tagName === "INPUT" && e.type === "text" ? e.value || e.placeholder : e.value, e.type === "radio" && e.checked, e.disabled, e.ariaPressed, e.textContent].join())`

// pick marks the nth control, counted round and round. It uses a field itself, and then returns what it has done.
const pick = `((n, text) => {
	document.querySelector("[data-picked]")?.removeAttribute("data-picked");
	document.querySelector(".toast .sign")?.click(); // it may cover the control
	const all = [...document.querySelectorAll("main :is(button:enabled, select, input:enabled:not([type=file]), a, summary, [data-token])")]
		.filter(e => e.checkVisibility() && !e.matches(".recompute") && !/^(export|send|dialog|pick-file|awake|volley|draft-effect|anyone|more)/.test(e.value))
		.filter(e => e.getAttribute("href") !== "?view=fight" && !e.closest(".player, .lens"));
	const e = all[n %% all.length];
	if (e.tagName === "SELECT") e.selectedIndex = n %% e.length;
	else if (e.type === "text") e.focus(), e.value = text;
	else return e.toggleAttribute("data-picked"), "";
	e.dispatchEvent(new Event("input", {bubbles: true}));
	e.blur();
	return e.name + "=" + e.value;
})(%d, "%d")`

// snapshot returns all that a tap can change, short of the place of the focus.
func snapshot(tab *rig.Tab) string {
	return tab.Address() + rig.Read[string](tab, `JSON.stringify(Object.entries(localStorage).sort()) + `+showing)
}

// The page redraws only what it believes has changed. After any controls, it must match a page drawn from nothing.
// Every other tap is a double one, whose second half must change nothing.
func TestRedrawnPagesMatchFreshOnes(t *testing.T) {
	for i, rules := range []string{"margin", "pool", "d20"} {
		t.Run(rules, func(t *testing.T) {
			tab, root := start(t)
			random := rand.New(rand.NewPCG(1, uint64(i)))
			for round := range 12 {
				switch round {
				case 0:
					tab.Open(root + "?skill=7&rules=" + rules)
				case 4:
					sample(tab, root, rules)
				}
				var steps []string
				for range 15 {
					steps = append(steps, poke(t, tab, random))
				}
				if round >= 4 && tab.Count(".board") == 0 {
					tab.Tap(goBack)
				}
				matchFresh(t, tab, steps)
			}
		})
	}
}

func poke(t *testing.T, tab *rig.Tab, random *rand.Rand) string {
	t.Helper()
	if typed := rig.Read[string](tab, fmt.Sprintf(pick, random.IntN(1e6), 1+random.IntN(5))); typed != "" {
		return typed
	}
	const picked = "[data-picked]"
	control := rig.Read[string](tab, rig.Find(picked)+".outerHTML")
	// A stepper and a pool's faces take bursts, and what has no action is the browser's own affair.
	if random.IntN(2) == 0 || tab.Count(picked+":is(input, [value^=step], [value^=face], [value^=count], [value^=reorder])") > 0 {
		tab.Tap(picked)
		return control
	}
	var between string
	tab.DoubleTapAround(picked, func() {
		// The server's answer to Invite is the first tap's doing, and must not be taken for the second's.
		tab.Await(`!document.querySelector("#invite.waiting") && !document.querySelector("dialog").textContent.includes("Ouverture")`)
		between = snapshot(tab)
	})
	if after := snapshot(tab); after != between {
		t.Fatalf("the second tap on %s acts (-before +after):\n%s", control, cmp.Diff(between, after))
	}
	return "twice " + control
}

// One shot of a fight is drawn over the last, whoever made it and whether or not it is in the log.
func TestAFightsShotKeepsNothingOfTheLast(t *testing.T) {
	first, other, back := cell(0, 0), cell(2, 3), goBack
	for _, rules := range []string{"margin", "pool", "d20"} {
		t.Run(rules, func(t *testing.T) {
			tab, root := start(t)
			sample(tab, root, rules)
			for _, steps := range [][]string{{first, back, other}, {"#fire", "#next", first}, {back, ".log a"}, {"#next", other}} {
				tab.Tap(steps...)
				matchFresh(t, tab, steps)
			}
		})
	}
}

func matchFresh(t *testing.T, tab *rig.Tab, steps []string) {
	t.Helper()
	redrawn := rig.Read[[]string](tab, showing)
	tab.Refresh()
	if diff := cmp.Diff(rig.Read[[]string](tab, showing), redrawn); diff != "" {
		t.Fatalf("after %q (-fresh +redrawn):\n%s", steps, diff)
	}
}
