package e2e

import (
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"github.com/mouche/mouche/e2e/rig"
)

func TestWorkedExamplesRollAndReplayElsewhere(t *testing.T) {
	tab, root := start(t)
	friend := rig.NewProfile(t).NewTab()
	tab.Open(root)
	for _, c := range [][3]string{{"Verbe", "83,3 %", "5/6"}, {"California", "37,8 %", "109/288"}, {"d20", "60 %", "3/5"}} {
		tab.Tap(".games a|" + c[0])
		tab.Expect(`#hit-chance[data-exact="`+c[2]+`"]`, c[1])
		tab.Expect("#verdict", "")
		tab.Tap("#fire")
		tab.See("#verdict strong")
		friend.Open(tab.Address())
		for _, part := range []string{"#hit-chance", "#verdict", ".outcome", "#diagram"} {
			equal(t, part, friend.Text(part), tab.Text(part))
		}
	}
}

func TestOddsFollowEachKey(t *testing.T) {
	tab, root := start(t)
	tab.Open(root).Fill("#f-dist", "3")
	tab.Expect("#hit-chance", "100 %")
	tab.Write("0,")
	tab.Expect("#f-dist", "30,")
	tab.Expect("#hit-chance", "83,3 %")
	tab.Write("5 m")
	tab.Expect("#hit-chance", "58,3 %")
	equal(t, "address", tab.Address(), root+"?skill=9&mod=-2&dist=30.5&rules=margin")

	tab.Write("x")
	tab.Expect("#hit-chance", "—")
	tab.Expect("#f-dist-error", "de 0 à 10000 m")
	tab.Fill("#f-dist", "51")
	tab.Expect(".faults", "au-delà de 50 m")
	tab.See("#fire:disabled")
	tab.Press(input.ArrowDown, input.Enter)
	tab.Expect("#f-dist", "50")
	tab.Expect("#verdict", "")

	tab.Tap(".games a|d20", ".games a|Verbe")
	tab.Expect("#f-dist", "50")
	tab.Tap(".lang")
	tab.Expect("#hit-chance", "27.8%")
	tab.Refresh()
	tab.Expect("html[lang=en] #fire", "Shoot")
}

func TestPhysicalDice(t *testing.T) {
	tab, root := start(t)
	tab.Open(root).Tap(`[value="begin roll 7"]`)
	tab.Expect(".dock .ask", "lancez 1d10")
	tab.Tap(`[value="enter loc 3"]`)
	tab.Expect("#verdict", "Touché au bras droit")
	tab.Fill("#f-mod", "-3")
	tab.Expect("#verdict", "Raté")
	tab.Expect("#f-roll", "7")

	tab.Tap(".games a|California")
	tab.Fill("#f-roll", "4 5 6 3 1 2")
	tab.Expect("#verdict", "Raté 4 réussites")
	tab.Fill("#f-courage", "1")
	tab.Expect(".dock .ask", "Lancez encore 1 dé")
	tab.Tap(`[value="face roll 6"]`)
	tab.Expect("#verdict", "Touché 6 réussites")

	tab.Tap(".games a|d20", `[value="begin roll 12"]`, `[value="enter loc 4"]`)
	tab.Expect("#verdict", "Touché à la jambe droite")
}

func TestCutLinkShowsNoOdds(t *testing.T) {
	tab, root := start(t)
	tab.Open(root+"?skill=9&mod=-2&di#50%").Expect("[role=alert]", "Ce lien est incomplet")
	equal(t, "odds", tab.Count("#hit-chance"), 0)
	tab.Tap("a|Préparer un tir")
	tab.Expect("#hit-chance", "83,3 %")
}

func TestWithoutScripts(t *testing.T) {
	tab, root := start(t)
	tab.Do(proto.EmulationSetScriptExecutionDisabled{Value: true})
	tab.Visit(root+crowded).Fill("#f-dist", "35")
	tab.Leave(func() { tab.Press(input.Enter) })
	tab.Expect("#hit-chance", "58,3 %")
	tab.Expect("#verdict", "")
	tab.Leave(func() { tab.Tap(`[value="step skill 0 1"]`) })
	tab.Expect("#hit-chance", "72,2 %")
	tab.Leave(func() { tab.Tap(".chips button") })
	tab.Expect("#hit-chance", "91,7 %")
	tab.Leave(func() { tab.Tap(".chips button") })
	tab.Expect("#hit-chance", "72,2 %")
	equal(t, "the form stays open", rig.Read[bool](tab, `document.querySelector("#f-skill").checkVisibility()`), true)
	tab.Leave(func() { tab.Tap("#fire") })
	verdict, address := tab.Text("#verdict strong"), tab.Address()
	equal(t, "the app's presence", tab.Count("[data-ready]"), 0)
	if !strings.Contains(address, "Otage&by=4:1.3:8:7:human:Garde&roll=") {
		t.Errorf("the roll led to %s", address)
	}
	tab.Profile.NewTab().Open(address).Expect("#verdict strong", verdict)
}

func TestBackReturnsToTheShot(t *testing.T) {
	tab, root := start(t)
	tab.Open(root).Fill("#f-skill", "5")
	tab.Tap(".views a|Règles")
	tab.Expect(".reading", "Notre lecture")
	tab.Run("history.back()")
	tab.See("#f-skill")
	tab.Expect("#f-skill", "5")
}

func TestAShotFitsASmallPhone(t *testing.T) {
	tab, root := start(t)
	tab.Resize(360, 640)
	tab.Open(root)
	// room is the height between the top of an element and the dock.
	room := func(selector string) float64 {
		return rig.Read[float64](tab, `document.querySelector(".dock").getBoundingClientRect().top - `+rig.Find(selector)+`.getBoundingClientRect().top`)
	}
	for _, hand := range []string{"the app's dice", "real dice"} {
		for _, name := range []string{"California", "d20", "Fer"} {
			tab.Tap(".games a|" + name)
			equal(t, name+" scrolls", rig.Read[float64](tab, "scrollY"), 0)
			if height := room("#diagram"); height < 240 {
				t.Errorf("%s, with %s, shows %.0f px of its diagram", name, hand, height)
			}
		}
		tab.Tap("#hand")
	}
	for game, controls := range map[string][]string{"California": {"#f-courage", "#f-extra"}, "d20": {"#f-mod"}, "Fer": {"#f-mod", "button|Ajouter une cible"}} {
		for _, control := range controls {
			tab.Open(root + "?view=shot").Tap(".games a|" + game)
			tab.Tap("#" + rig.Read[string](tab, rig.Find(control)+`.closest(".party").querySelector("input").id`))
			if height := room(control); height < 44 {
				t.Errorf("%s hides %s under the dock", game, control)
			}
		}
	}
}
