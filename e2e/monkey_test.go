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
	.filter(e => !e.closest(".toast, .tray, #undo, .dice, .modifier, .crowd"))
	.map(e => e.ownerSVGElement ? [...e.attributes].map(a => a.name + a.value).sort().join() :
		[e.tagName, e.name, e.tagName === "INPUT" && e.type === "text" ? e.value || e.placeholder : e.value, e.checked, e.disabled, e.ariaPressed, e.textContent].join())`

// poke uses the nth control, counted round and round.
const poke = `((n, text) => {
	const all = [...document.querySelectorAll("main :is(button:enabled, select, input:not([type=hidden], [type=file]), a, [data-do])")]
		.filter(e => !/^(export|send|dialog|pick|awake|volley|delete-fight)/.test(e.value) && e.getAttribute("href") !== "?view=fight");
	const e = all[n %% all.length];
	if (e.tagName === "SELECT") e.selectedIndex = n %% e.length;
	else if (e.type === "text") e.value = text;
	else return e.dispatchEvent(new MouseEvent("click", {bubbles: true, cancelable: true})), e.outerHTML;
	e.dispatchEvent(new Event("input", {bubbles: true}));
	e.dispatchEvent(new Event("change", {bubbles: true}));
	return e.name + "=" + e.value;
})(%d, "%d")`

// The page redraws only what it believes has changed. After any controls, it must match a page drawn from nothing.
func TestRedrawnPagesMatchFreshOnes(t *testing.T) {
	for i, rules := range []string{"margin", "pool", "d20"} {
		t.Run(rules, func(t *testing.T) {
			tab, root := start(t)
			random := rand.New(rand.NewPCG(1, uint64(i)))
			for round := range 12 {
				switch round {
				case 0:
					tab.Open(root + "?skill=7&rules=" + rules)
				case 6:
					sample(tab, root, rules)
				}
				var steps []string
				for range 15 {
					steps = append(steps, rig.Read[string](tab, fmt.Sprintf(poke, random.IntN(1e6), 1+random.IntN(5))))
				}
				if round >= 6 && tab.Count(".board") == 0 {
					tab.Tap(".bar > a.sign")
				}
				matchFresh(t, tab, steps)
			}
		})
	}
}

// One shot of a fight is drawn over the last, whoever made it and whether or not it is in the log.
func TestAFightsShotKeepsNothingOfTheLast(t *testing.T) {
	first, other, back := cell(0, 0), cell(2, 3), ".bar > a.sign"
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
