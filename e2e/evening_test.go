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

func token(name string) string { return "[data-token]|" + name }

func enterEveryone(tab *rig.Tab) []string {
	everyone := []string{"Éloïse", "Noé", "Anaïs", "Côme"}
	tab.Tap(`[value="new margin false"]`)
	tab.Fill("#f-name", "Le pont d'Aubépine")
	for i, name := range everyone {
		tab.Tap("#add", "dialog button|+ Personnage")
		tab.See("#f-name:focus")
		tab.Write(name)
		tab.Fill("#f-skill", strconv.Itoa(6+i))
		tab.Tap("#done")
	}
	tab.Tap("#add", "dialog button|+ Adversaire")
	tab.Fill("#f-name", "Bandit 1")
	tab.Fill("#f-skill", "5")
	tab.Tap("button|Dupliquer", "button|Dupliquer", "button|Dupliquer", "button|Dupliquer", "#done")
	return append(everyone, "Bandit 1", "Bandit 2", "Bandit 3", "Bandit 4", "Bandit 5")
}

// TestGameEvening plays four characters and five enemies over six rounds, on the map, with movement in each.
func TestGameEvening(t *testing.T) {
	t.Parallel()
	root, stop := rig.Serve(t, site(t))
	tab := rig.NewProfile(t).NewTab().Open(root)
	tab.Tap(".views a|Combat")
	everyone := enterEveryone(tab)
	tab.Taps = 0
	moves := 0
	round := func(n int, shoot func(who, foe string)) {
		t.Helper()
		tab.Expect("#round", "Tour "+strconv.Itoa(n))
		// The bandits close in or back off, and a character steps aside.
		before := tab.Taps
		if n%2 == 1 {
			tab.Tap(".modes button|Déplacer un groupe", ".lines button|Bandit ×5", ".lines button|Avancer de 5 m")
			tab.Expect("#undo", "déplacement (5 combattants")
		} else {
			from := tab.Spot(token(everyone[n/2]))
			tab.Drag(from, from.Add(proto.Point{Y: 10}), from.Add(proto.Point{X: 5, Y: 20}))
			tab.Expect("#undo", "déplacement ("+everyone[n/2])
			tab.Tap(token(everyone[n/2]))
			tab.Taps++
		}
		moves += tab.Taps - before
		for i, who := range everyone {
			foe := everyone[i%4]
			if i < 4 {
				foe = everyone[4+i]
			}
			before := tab.Taps
			if shoot(token(who), token(foe)); tab.Taps-before > 3 {
				t.Fatalf("a shot of round %d took %d taps", n, tab.Taps-before)
			}
		}
		logged(t, tab, 9*n)
		tab.Tap("#round")
	}
	fire := func(who, foe string) { tab.Tap(who, foe, "#fire") }

	round(1, fire)
	tab.Expect(".log small", "dés de l’appli")
	round(2, fire)

	// Physical dice: a 0 is a hit for everyone here.
	tab.Tap(token("Noé"), token("Bandit 1"), "#hand", token("Noé"))
	round(3, func(who, foe string) { tab.Tap(who, foe, `[value="begin roll 0"]`) })
	tab.Expect(".log a", "27Bandit 5 → ÉloïseTouché")
	tab.Expect(".log small", "jet 0, marge +5 · vrais dés")

	// A forgotten modifier, then a shot taken back.
	tab.Tap(".log a")
	tab.Fill("#f-mod", "-20")
	tab.Tap("#next")
	tab.Expect(".log a", "Ratéjet 0, marge −15 · vrais dés · corrigé")
	fire(token("Noé"), token("Bandit 1"))
	tab.Tap("#undo", ".toast .sign", token("Noé"))
	logged(t, tab, 27)

	// Night falls, and the characters fire together.
	tab.Tap(".arena button|± Scène", "dialog button|Valeur, moins")
	tab.Fill("#typed", "Nuit")
	tab.Tap("dialog .primary")
	round(4, func(who, foe string) {
		switch who {
		case token("Éloïse"):
			tab.Tap(".modes button|Salve", who, foe)
		case token("Noé"), token("Anaïs"):
			tab.Tap(who, foe)
		case token("Côme"):
			tab.Tap(who, foe)
			tab.Expect("#verdict", "de toucher au moins une fois en 4 tirs")
			tab.Tap("#fire")
		default:
			fire(who, foe)
		}
	})

	// Two tabs take turns.
	other := tab.Profile.NewTab().Open(tab.Address())
	shots := 36
	round(5, func(who, foe string) {
		shots++
		[]*rig.Tab{tab, other}[shots%2].Tap(who, foe, "#fire")
		for _, each := range []*rig.Tab{tab, other} {
			each.See(".log i|" + strconv.Itoa(shots))
		}
	})
	rig.Check(t, other.Close())

	tab.See("[data-offline-ready]")
	stop()
	tab.Refresh()
	round(6, fire)
	t.Logf("54 attacks and 6 rounds of movement took %d gestures, %d of them to move, and 15 in the second tab", tab.Taps, moves)
	if tab.Taps+15 > 4*54 {
		t.Errorf("%d gestures", tab.Taps)
	}

	tab.Tap(".log a|Noé → Bandit 2")
	tab.Expect(".chips button", "−2")
	tab.Tap("#next", "button|Copier", "dialog button|Tout le journal")
	tab.See(".toast|Copié")
	tab.Tap("dialog .sign")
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
