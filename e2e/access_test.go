package e2e

import (
	"os"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"github.com/mouche/mouche/e2e/rig"
)

// tour shows every view and dialog in turn.
func tour(tab *rig.Tab, root, lang string, look func(view string)) {
	for _, query := range []string{
		"skill=9&mod=-2:Nuit&dist=25&roll=7&rules=margin",
		"skill=5&dist=25&aim=head&by=3:1.1:4:5:human:Otage&by=8:1.5:8:7:horse&roll=9&dir=3&depth=4&exposure=2&rules=margin",
		"dist=loin&by=13&rules=margin", "dist=900&target=dragon&rules=margin",
		"aptitude=3&skill=2&bonus=1&range=L&dist=40&cover=full&roll=456312&rules=pool",
		"dex=15&sense=14&skill=6&defence=4&aim=head&aiming=confirm&roll=3&rules=d20",
		"shooter=Noé&ticket=a.b.c.d&aptitude=3&successes=2&rules=pool",
		"skill=9", "view=rules", "view=fight#fight=cut",
	} {
		tab.Open(root + "?lang=" + lang + "&" + query)
		look(query)
	}
	tab.Open(root + "?lang=" + lang + "&open=shooter&open=target&mod=-2:Nuit&by=3:1:4:5:human&rules=margin").Tap(".chips button")
	look("both forms open")
	tab.Open(root+"?lang="+lang+"&view=shot").Tap("#hand", `[value="dialog save-character"]`)
	tab.Fill("#typed", "Éclaireuse")
	for _, tap := range []string{"dialog .primary", "#fire", ".rolls summary", ".readings summary", ".player a"} {
		tab.Tap(tap)
		look("a character, after " + tap)
	}
	tab.Open(root + "?lang=" + lang + "&view=fight")
	for _, tap := range []string{
		`[value="new d20 false"]`, "#enlist", goBack, `[value="new pool true"]`, `[data-token][data-side="0"]`, `[data-token][data-side="1"]`, "#fire", "#next",
		".lines [value^=draft-effect]", "dialog .primary", ".sheet [value^=hide]", ".sheet [value^=out]", `[value="group true"]`, `[value="dialog march"]`, "dialog .sign",
		"[value^=picking]", goBack, `[value="new margin true"]`, "#add", "dialog .tick", "#enlist", `[value="grid true"]`, ".anyone", cell(0, 2), "[for=open-target]", goBack, cell(0, 0), "#fire", "#share", "dialog .sign", "#next", "[value=volley]", cell(1, 1), "#fire",
		".who", "[value^=add-weapon]", "[value=bin-combatant]", ".log a", "[value^=strike]", "#next",
		`[value="dialog empty-combatants"]`, "dialog .sign", goBack, "[value^=bin-fight]", `[value="dialog paste"]`,
	} {
		tab.Tap(tap)
		look("the fight, after " + tap)
	}
}

// tourTable goes on to a live table, which a second tab hosts.
func tourTable(tab *rig.Tab, root, lang string, look func(view string)) {
	tab.Open(root+"?lang="+lang+"&view=fight").Tap(`[value="new pool true"]`, "#invite")
	tab.See("#invite-link")
	look("the invitation")
	invitation, fight := tab.Text("#invite-link"), tab.Address()
	tab.Profile.NewTab().Open(fight).See("#invite.on")
	tab.Open(invitation)
	for _, tap := range []string{"[data-seat]:enabled", `.guest:not(:has(.seating)) [data-token][data-side="1"]`, "#adjust:enabled", "dialog .primary", "#fire", ".guest:has([data-entry]) .head a", "#done"} {
		tab.See(tap)
		look("a player, before " + tap)
		tab.Tap(tap)
	}
	tab.Open(invitation + "&watch=1").See("#verdict strong")
	look("a television")
}

func TestAxe(t *testing.T) {
	axe, err := os.ReadFile("../.tools/axe.min.js")
	if err != nil {
		t.Fatal("./build.sh test fetches axe-core: ", err)
	}
	for lang, width := range map[string]int{"fr": 360, "en": 1280} {
		t.Run(lang, func(t *testing.T) {
			tab, root := start(t)
			tab.Inject(string(axe))
			tab.Resize(width, 800)
			seen := map[string]bool{}
			look := func(view string) {
				for _, theme := range []string{"light", "dark"} {
					tab.Prefer("prefers-color-scheme", theme)
					for _, fault := range rig.Read[[]string](tab, `axe.run({resultTypes: ["violations"]}).then(r => r.violations.map(
						v => [v.id, v.nodes.length, v.nodes[0].target, v.nodes[0].failureSummary].join(" ").replace(/\s+/g, " ")))`) {
						if !seen[fault] { // one slip shows on every view after it
							seen[fault] = true
							t.Errorf("%s, %s: %s", view, theme, fault)
						}
					}
				}
			}
			tour(tab, root, lang, look)
			tourTable(tab, root, lang, look)
		})
	}
}

func TestNothingScrollsSideways(t *testing.T) {
	tab, root := start(t)
	tour(tab, root, "fr", func(view string) {
		// A narrow phone, a phone on its side, a laptop at 200 %, the least width for two columns and for three, then an ordinary phone.
		for _, size := range [][2]int{{320, 568}, {667, 340}, {640, 360}, {736, 1024}, {1120, 700}, {360, 640}} {
			tab.Resize(size[0], size[1])
			if rig.Read[bool](tab, `[...document.querySelectorAll("html, .card, .dock, .dock .button")].some(e => e.scrollWidth > e.clientWidth)`) {
				t.Errorf("%s overflows at %v", view, size)
			}
			if rig.Read[bool](tab, `document.querySelector("#share").offsetTop > 20`) {
				t.Errorf("%s wraps its header at %v", view, size)
			}
		}
		for _, hidden := range rig.Read[[]string](tab, `[...document.querySelectorAll("#hit-chance, #fire, .verdict")]
			.filter(e => (box => box.top < 0 || box.bottom > innerHeight)(e.getBoundingClientRect())).map(e => e.outerHTML)`) {
			t.Errorf("%s has %s off screen", view, hidden)
		}
	})
}

// reach presses Tab until an element has the focus, which must show at each step.
func reach(t *testing.T, tab *rig.Tab, selector string) {
	t.Helper()
	for range 300 {
		if rig.Read[bool](tab, "document.activeElement === "+rig.Find(selector)) {
			return
		}
		// Backwards where that is the way, as anyone would.
		if rig.Read[bool](tab, "!!(document.activeElement.compareDocumentPosition("+rig.Find(selector)+") & 2)") {
			tab.PressShifted(input.Tab)
		} else {
			tab.Press(input.Tab)
		}
		if fault := rig.Read[string](tab, `(e => {
			const box = e.getBoundingClientRect(), top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
			return e === document.body || getComputedStyle(e).outlineStyle !== "none" && e.contains(top) ? "" : e.outerHTML;
		})(document.activeElement)`); fault != "" {
			t.Fatalf("the focus does not show on %s", fault)
		}
	}
	t.Fatalf("Tab never reaches %s", selector)
}

func TestByKeyboardAlone(t *testing.T) {
	tab, root := start(t)
	use := func(selectors ...string) {
		t.Helper()
		for _, selector := range selectors {
			reach(t, tab, selector)
			tab.Press(input.Enter)
		}
	}
	// As on a busy machine, frames come well after the next key. What the page has left for the frame must not then move
	// the focus, or scroll it out of sight.
	tab.Inject(`{ const frame = requestAnimationFrame; requestAnimationFrame = (step) => setTimeout(() => frame(step), 60) }`)
	tab.Open(root)
	reach(t, tab, "#f-dist")
	tab.Write("30,5")
	use(".parts button|Tête", "#fire")
	if address := tab.Address(); !strings.Contains(address, "dist=30.5&aim=head&roll=") {
		t.Fatalf("the keys led to %s", address)
	}

	use(".views a|Combat", `[value="new d20 true"]`, `[value="grid true"]`, cell(1, 2))
	tab.See("#fire:focus")
	tab.Press(input.Enter)
	use("#next")
	tab.See(cell(1, 2) + ":focus")
	use(row(1) + ".again")
	logged(t, tab, 2)

	// A whole round on the map: each moves, then shoots.
	use("#round", `[value="grid false"]`)
	for i, who := range []string{"Archère", "Bretteur", "Éclaireuse", "Soldat", "Bandit 1", "Bandit 2", "Bandit 3", "Cheffe", "Brute"} {
		reach(t, tab, token(who))
		tab.Press(input.ArrowLeft, input.ArrowUp)
		tab.Expect("#undo", "déplacement ("+who)
		use(token([]string{"Brute", "Soldat"}[min(i/4, 1)]))
		tab.See("#fire:focus")
		tab.Press(input.Enter)
		logged(t, tab, 3+i)
		tab.See("#next:focus")
	}
}

func TestEachResultIsAnnouncedOnce(t *testing.T) {
	tab, root := start(t)
	tab.Open(root + "?dex=1&basechance=0&rules=d20").Run(`heard = [];
		for (const region of document.querySelectorAll("[role=status], [role=alert], [aria-live]"))
			new MutationObserver(() => heard.push(region.textContent)).observe(region, {subtree: true, childList: true, characterData: true})`)
	tab.Tap("#fire", "#fire", "#fire")
	heard := rig.Read[[]string](tab, "heard")
	equal(t, "announcements", len(heard), 3)
	for _, text := range heard {
		equal(t, "verdicts in "+text, strings.Count(text, "Raté"), 1)
	}
}

func TestReducedMotion(t *testing.T) {
	tab, root := start(t)
	tab.Prefer("prefers-reduced-motion", "reduce")
	tab.Open(root).Tap("#fire")
	equal(t, "animations", rig.Read[int](tab, "document.getAnimations().length"), 0)
}
