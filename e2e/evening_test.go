package e2e

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"github.com/mouche/mouche/e2e/rig"
)

// row selects a shooter of the grid, counting the four characters and then the five opponents from 0.
func row(n int) string {
	side := min(n/4, 1)
	return fmt.Sprintf(".grid > :nth-child(%d) .shooter:nth-child(%d) ", side+1, n-4*side+1)
}

func cell(shooter, foe int) string {
	return row(shooter) + fmt.Sprintf(".cells > :nth-child(%d)", foe+1)
}

const goBack = ".head a.sign"

func logged(t *testing.T, tab *rig.Tab, want int) {
	t.Helper()
	equal(t, "last line of the log", tab.Text(".log i"), strconv.Itoa(want))
}

func enterEveryone(tab *rig.Tab) {
	tab.Tap(`[value="new margin false"]`)
	tab.Fill("#f-name", "Le pont d'Aubépine")
	for i, name := range []string{"Éloïse", "Noé", "Anaïs", "Côme"} {
		tab.Tap("button|Ajouter un personnage")
		tab.See("#f-name:focus")
		tab.Write(name)
		tab.Fill("#f-skill", strconv.Itoa(6+i))
		tab.Tap("#done")
	}
	tab.Tap("button|Ajouter un adversaire")
	tab.Fill("#f-name", "Bandit")
	tab.Fill("#f-skill", "5")
	tab.Fill("#f-dist", "25")
	tab.Tap("button|Dupliquer", "button|Dupliquer", "button|Dupliquer", "button|Dupliquer", "#done")
	tab.Expect(row(8)+".who", "Bandit 5")
}

// TestGameEvening plays four characters and five enemies over six rounds.
func TestGameEvening(t *testing.T) {
	t.Parallel()
	root, stop := rig.Serve(t, site(t))
	tab := rig.NewProfile(t).NewTab().Open(root)
	tab.Tap(".views a|Combat")
	enterEveryone(tab)
	tab.Taps = 0
	round := func(n, mostTaps int, shoot func(shooter int)) {
		t.Helper()
		tab.Expect("#round", "Tour "+strconv.Itoa(n))
		for shooter := range 9 {
			before := tab.Taps
			if shoot(shooter); tab.Taps-before > mostTaps {
				t.Fatalf("a shot of round %d took %d taps", n, tab.Taps-before)
			}
		}
		logged(t, tab, 9*n)
		tab.Tap("#round")
	}
	repeat := func(shooter int) { tab.Tap(row(shooter) + ".again") }

	round(1, 3, func(shooter int) { tab.Tap(cell(shooter, shooter%4), "#fire", "#next") })
	tab.Expect(".log small", "dés de l’appli")
	round(2, 1, repeat)

	// Physical dice: a 0 is a hit for everyone here.
	round(3, 3, func(shooter int) { tab.Tap(cell(shooter, 0), `[value="begin roll 0"]`, "#next") })
	tab.Expect(".log a", "27Bandit 5 → ÉloïseTouché à l’abdomenvrais dés")

	// A forgotten modifier, then a shot taken back.
	tab.Tap(".log a")
	tab.Fill("#f-mod", "-6")
	tab.Tap("#next")
	tab.Expect(".log a", "Ratévrais dés · corrigé")
	repeat(0)
	tab.Tap("#undo", ".toast .sign")
	logged(t, tab, 27)

	// Night falls, and the characters fire together.
	tab.Expect(cell(1, 1), "83,3 %")
	tab.Fill("#f-mod", "-2")
	tab.Expect(cell(1, 1), "58,3 %")
	tab.Tap("button|Salve", cell(0, 1), cell(1, 1), cell(2, 1), cell(3, 1))
	tab.Expect("#verdict", "98,9 % de toucher au moins une fois en 4 tirs") // 1 − (21 × 15 × 10 × 6) / 36⁴
	tab.Tap("#fire")
	round(4, 1, func(shooter int) {
		if shooter >= 4 {
			repeat(shooter)
		}
	})

	// Two tabs take turns.
	other := tab.Profile.NewTab().Open(tab.Address())
	round(5, 1, func(shooter int) {
		[]*rig.Tab{tab, other}[shooter%2].Tap(row(shooter) + ".again")
		for _, each := range []*rig.Tab{tab, other} {
			each.See(".log i|" + strconv.Itoa(37+shooter))
		}
	})
	rig.Check(t, other.Close())

	tab.See("[data-offline-ready]")
	stop()
	tab.Refresh()
	round(6, 1, repeat)
	t.Logf("54 attacks took %d taps, and 4 in the second tab", tab.Taps)
	if tab.Taps > 3*54 {
		t.Errorf("%d taps", tab.Taps)
	}

	tab.Tap(".log a|Éloïse → Bandit 2")
	tab.Expect(".chips button", "−2")
	tab.Tap("#next", "button|Copier")
	tab.See(".toast|Copié")
	log := tab.Clipboard()
	equal(t, "lines of the log", strings.Count(log, " → "), 54)

	export := func() { tab.Tap("button|Exporter") }
	name, file := tab.Profile.Download(export)
	equal(t, "file", name, "mouche-le-pont-d-aubépine.json")
	tab.Do(proto.StorageClearDataForOrigin{Origin: strings.TrimSuffix(root, "/"), StorageTypes: "local_storage"})
	tab.Refresh()
	equal(t, "fights after the wipe", tab.Count(":not(.casts) > .list a"), 0)
	tab.Upload("#import", file)
	tab.See(".log")
	logged(t, tab, 54)
	_, again := tab.Profile.Download(export)
	equal(t, "the file, exported again", again, file)
}
