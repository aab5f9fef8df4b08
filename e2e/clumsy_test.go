package e2e

import (
	"testing"

	"github.com/mouche/mouche/e2e/rig"
)

func TestADoubleTapActsOnce(t *testing.T) {
	tab, root := start(t)
	sample(tab, root, "d20")
	tab.Tap(cell(0, 0))
	tab.DoubleTap("#fire")
	tab.DoubleTap("#next")
	logged(t, tab, 1)
	equal(t, "volleys being set up", tab.Count(".dock #fire"), 0)
	tab.DoubleTap(".again")
	tab.DoubleTap("#round")
	tab.Expect("#round", "Tour 2")
	tab.Tap(".who")
	tab.DoubleTap("#done")
	tab.Tap("button|Salve")
	tab.DoubleTap("button|Annuler")
	logged(t, tab, 2)

	tab.Tap(cell(0, 0))
	ticket := tab.Address() + "&draft=roll%3D20&ticket=a.b.c.d"
	tab.Open(ticket).Tap("#share")
	tab.Open(tab.Text("#address")).DoubleTap("button|Ajouter au journal")
	tab.Tap("#next")
	logged(t, tab, 3)
	tab.DoubleTap("#undo")
	logged(t, tab, 2)

	tab.Tap(goBack, `[value="new pool true"]`, goBack)
	tab.DoubleTap("[value^=bin-fight]")
	equal(t, "fights left", tab.Count(":not(.casts) > .list a"), 1)
}

func TestADoubleTapAppliesOneLineOfAdvice(t *testing.T) {
	tab, root := start(t)
	tab.Open(root + "?skill=2&mod=-2:Nuit&mod=-1:Pluie&dist=45&rules=margin").DoubleTap(".advice button")
	equal(t, "address", tab.Address(), root+"?skill=2&mod=-2:Nuit&mod=-1:Pluie&dist=20&rules=margin")
	tab.Run("history.back()")
	tab.Await(`document.querySelector("#f-dist").value === "45"`)
}

func TestSteppersAndFacesTakeBursts(t *testing.T) {
	tab, root := start(t)
	tab.Open(root + "?aptitude=2&roll=45&rules=pool").DoubleTap(`[value="step skill 0 1"]`)
	tab.DoubleTap(`[value="face roll 6"]`)
	equal(t, "address", tab.Address(), root+"?aptitude=2&skill=2&roll=4566&rules=pool")
}

func TestTwoTabsShowTheSameValues(t *testing.T) {
	a, root := start(t)
	sample(a, root, "margin")
	a.Tap(cell(0, 0))
	a.Fill("#f-skill", "6")
	b := a.Profile.NewTab().Open(a.Address())
	b.Fill("#f-skill", "14")
	a.Await(`document.querySelector("#f-skill").value === "14"`)

	b.Tap(goBack, row(4)+".sign:last-child")
	a.See(".faults|Bandit 1 est hors de combat")
	a.See("#fire:disabled")
}

func TestAReloadKeepsWhatTheLinkLeavesOut(t *testing.T) {
	tab, root := start(t)
	tab.Open(root+"?skill=6&mod=-2:Nuit&rules=d20").Tap(".chips button", "[name=attack][value=melee]")
	tab.Refresh()
	equal(t, "address", tab.Address(), root+"?attack=melee&rules=d20")
	tab.Tap(".chips button", "[name=attack][value=ranged]")
	equal(t, "address", tab.Address(), root+"?skill=6&mod=-2:Nuit&rules=d20")
}

func TestDonePointsAtTheValueInError(t *testing.T) {
	tab, root := start(t)
	sample(tab, root, "margin")
	tab.Tap(".who")
	tab.Fill("#f-skill", "45")
	tab.Tap("#done")
	equal(t, "focus", rig.Read[string](tab, "document.activeElement.id"), "f-skill")
}
