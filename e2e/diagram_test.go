package e2e

import (
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"github.com/mouche/mouche/e2e/rig"
)

func TestAimByTapAndByKeyboard(t *testing.T) {
	tab, root := start(t)
	tab.Open(root + example).Tap(`#diagram use[href$="-head"]`)
	tab.Expect("#f-aim", "head")
	tab.Expect(".odds small", "27,8 % à la tête")
	tab.Tap(`#diagram use[href$="-head"]`)
	tab.Expect("#f-aim", "centre")

	tab.Open(root + "?dex=14&rules=d20").Run(`document.querySelector(".parts button").focus()`)
	tab.Press(input.Enter)
	tab.Expect("#f-aim", "rightarm")
	tab.Expect("#hit-chance", "25 %")
}

func TestDragBystanders(t *testing.T) {
	tab, root := start(t)
	const handle = `circle[data-ink=reach][data-handle="0"]`
	tab.Open(root + "?skill=5&dist=25&by=3:1.1:4:5:human:Otage&rules=margin")
	// The frame follows the scene, so the target is wherever its circles are.
	measure := func() (from, centre proto.Point) {
		from = tab.Spot(handle)
		at := rig.Read[[]float64](tab, `(box => [box.x + box.width / 2, box.y + box.height / 2])(document.querySelector("#diagram circle").getBoundingClientRect())`)
		return from, proto.Point{X: at[0], Y: at[1]}
	}
	from, centre := measure()
	away := from.X - centre.X
	tab.Drag(from, centre.Add(proto.Point{X: 20, Y: 40}), centre.Add(proto.Point{X: -away}))
	if address := tab.Address(); !strings.Contains(address, "by=9:1.1:4:5:human:Otage") {
		t.Fatalf("the mouse led to %s", address)
	}
	tab.Do(proto.EmulationSetTouchEmulationEnabled{Enabled: true})
	from, centre = measure()
	tab.Swipe(from, centre.Add(proto.Point{X: -30, Y: -50}), centre.Add(proto.Point{Y: from.X - centre.X}))
	tab.Await(`location.search.includes("by=12:1.1:4:5:human:Otage")`)
}

func TestAMissAmongBystandersWithPhysicalDice(t *testing.T) {
	tab, root := start(t)
	tab.Open(root+crowded).Tap(`[value="begin roll 8"]`, `[value="enter dir 3"]`, `[value="enter depth 5"]`)
	tab.Expect(".dock .ask", "Otage, jet de Chance")
	tab.Tap(`[value="enter luckroll 3"]`, `[value="enter luckroll 5"]`, `[value="enter luckroll 2"]`, `[value="enter luckroll 9"]`)
	tab.Refresh()
	tab.Expect("#verdict", "Raté, mais touche Garde")
	tab.Expect(".outcome", "Égalité, on relance : Otage (5 − 2 = +3), Garde (7 − 9 = −2).")
}

func TestAdviceAppliesInOneTap(t *testing.T) {
	tab, root := start(t)
	tab.Open(root + "?aptitude=3&skill=2&bonus=1&range=L&dist=40&move=running&rules=pool")
	promised := tab.Text(".advice button|s’arrête")
	tab.Tap(".advice button|s’arrête")
	equal(t, "advice", promised, "Attendre que la cible s’arrête"+tab.Text("#hit-chance"))
	tab.See("[name=move][value=still]:checked")
}
