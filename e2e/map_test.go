package e2e

import (
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"github.com/mouche/mouche/e2e/rig"
)

const stored = `JSON.stringify(Object.entries(localStorage).filter(([key]) => key.startsWith("mouche.")).sort())`

// across returns how far one token is to the right of another, in sight or not.
func across(tab *rig.Tab, left, right string) float64 {
	return rig.Read[float64](tab, rig.Find(token(right))+".getCTM().e - "+rig.Find(token(left))+".getCTM().e")
}

func TestFingersOnTheMap(t *testing.T) {
	tab, root := start(t)
	tab.Do(proto.EmulationSetTouchEmulationEnabled{Enabled: true})
	sampleMap(tab, root, "margin")
	apart := func() float64 { return across(tab, "Archère", "Rôdeur") }
	before, framed := rig.Read[string](tab, stored), apart()

	// A pinch that starts on a token, then a swipe on the ground.
	archer := tab.Spot(token("Archère"))
	tab.Pinch(archer, archer.Add(proto.Point{X: 60}))
	tab.See(".lens button:first-child:enabled")
	ground := tab.Spot(".lens").Add(proto.Point{X: -90, Y: 90})
	tab.Swipe(ground, ground.Add(proto.Point{Y: -30}), ground.Add(proto.Point{Y: -60}))
	if zoomed := apart(); zoomed < 1.3*framed {
		t.Errorf("two tokens were %.0f px apart, and are now %.0f", framed, zoomed)
	}
	equal(t, "storage", rig.Read[string](tab, stored), before)
	equal(t, "scroll", rig.Read[float64](tab, "scrollY"), 0)
	tab.Tap(".lens button|Cadrer")
	equal(t, "framed again", apart(), framed)

	archer = tab.Spot(token("Archère"))
	tab.Swipe(archer, archer.Add(proto.Point{Y: -20}), archer.Add(proto.Point{Y: -50}))
	tab.See("#undo|déplacement (Archère")
	equal(t, "where the token ends", tab.Spot(token("Archère")).Y-archer.Y > -52 && tab.Spot(token("Archère")).Y-archer.Y < -48, true)
	tab.Expect(token("Bandit 1"), "97 %")
}

func TestAMouseOnTheMap(t *testing.T) {
	tab, root := start(t)
	tab.Resize(1280, 800)
	sampleMap(tab, root, "margin")

	// The end of a drag is no tap, or it would put the shooter away.
	archer := tab.Spot(token("Archère"))
	tab.Drag(archer, archer.Add(proto.Point{X: 40}), archer.Add(proto.Point{X: 80}))
	tab.See("[data-token][aria-pressed=true]|Archère")
	tab.DoubleTap(token("Bandit 3"))
	tab.Expect("#diagram", "Otage")
	tab.DoubleTap("#fire")
	tab.See("#next")
	logged(t, tab, 1)

	// The hostage stands a metre from her captor, and each can be picked.
	for _, name := range []string{"Otage", "Bandit 3"} {
		tab.Tap(token(name))
		tab.Expect(".sheet h2", name)
	}

	before := across(tab, "Bandit 1", "Bandit 3")
	rig.Check(t, tab.Mouse.MoveTo(tab.Spot(token("Bandit 1"))))
	rig.Check(t, tab.Mouse.Scroll(0, 200, 1))
	rig.Until(t, "the wheel to zoom out", func() bool { return across(tab, "Bandit 1", "Bandit 3") < 0.8*before })
	equal(t, "scroll", rig.Read[float64](tab, "scrollY"), 0)
}

func TestBackClosesADialog(t *testing.T) {
	tab, root := start(t)
	sampleMap(tab, root, "d20")
	address := tab.Address()
	tab.Tap("#add")
	tab.Run("history.back()")
	tab.See("dialog:empty")
	tab.Await("location.href === " + rig.Quote(address))
	tab.See("#map")
}
